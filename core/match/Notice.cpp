#include "core/match/Notice.h"

#include <QCoreApplication>

namespace lan {

QString describe(const Notice &notice)
{
    const QString &name = notice.username;
    switch (notice.kind) {
    case Notice::Kind::GameStarted:
        return QCoreApplication::translate("Notice", "The game begins.");
    case Notice::Kind::PlayerJoined:
        return QCoreApplication::translate("Notice", "%1 is at the table.").arg(name);
    case Notice::Kind::PlayerLeft:
        return QCoreApplication::translate("Notice", "%1 left the table.").arg(name);
    case Notice::Kind::PlayerDisconnected:
        return QCoreApplication::translate("Notice", "%1 is away.").arg(name);
    case Notice::Kind::SpectatorJoined:
        return QCoreApplication::translate("Notice", "%1 is watching.").arg(name);
    case Notice::Kind::SpectatorLeft:
        return QCoreApplication::translate("Notice", "%1 stopped watching.").arg(name);
    case Notice::Kind::TurnSkipped:
        return QCoreApplication::translate("Notice", "%1 is away and was skipped.").arg(name);
    case Notice::Kind::BotTookOver:
        return QCoreApplication::translate("Notice", "A bot plays until %1 is back.").arg(name);
    case Notice::Kind::GamePaused:
        return QCoreApplication::translate("Notice", "%1 saved and paused the game.").arg(name);
    case Notice::Kind::GameResumed:
        return QCoreApplication::translate("Notice", "The game goes on.");
    case Notice::Kind::NextGameOffered:
        return QCoreApplication::translate("Notice", "%1 wants to play on.").arg(name);
    case Notice::Kind::SeatGiven:
        return QCoreApplication::translate("Notice", "%1 takes over a seat.").arg(name);
    case Notice::Kind::MoveUndone:
        return QCoreApplication::translate("Notice", "%1 took back a move.").arg(name);
    case Notice::Kind::StorageFailed:
        return QCoreApplication::translate(
            "Notice", "The host's disk is full or cannot be written to. Play goes on once it can.");
    case Notice::Kind::TableFailed:
        return QCoreApplication::translate(
            "Notice",
            "The game is paused, because of a fault in the program. Its moves so far are saved.");
    case Notice::Kind::EngineFailed:
        return QCoreApplication::translate(
                   "Notice", "The engine has stopped answering. The built-in bot plays on for %1.")
            .arg(name);
    }
    return {};
}

} // namespace lan
