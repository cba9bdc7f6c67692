#pragma once

#include "core/match/TableCodec.h"

namespace lan {

struct ChatLine {
    QString username;
    QString text;
    qint64 timestamp = 0;
    bool fromSpectator = false;
};

struct TurnWarning {
    QString username;
    qint64 deadline = 0; ///< Unix time in ms.
};

/// A connection at a table, in any protocol. It must not call back into the table from these.
class Watcher
{
public:
    virtual ~Watcher() = default;

    /// The whole state, on arriving.
    virtual void welcomed(const TableMoment &moment, Viewer viewer) = 0;
    virtual void changed(const TableMoment &moment, const Change &change, Viewer viewer) = 0;
    virtual void chatted(const ChatLine &line) = 0;
    virtual void emoted(const QString &username, const QString &emote) = 0;
    virtual void warned(const TurnWarning &warning) = 0;
    virtual void saved(const QString &savedBy) = 0;
    /// It is no longer at the table, and hears no more of it.
    virtual void dismissed(const Error &reason) = 0;
};

} // namespace lan
