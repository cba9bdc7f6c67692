#pragma once

#include "core/match/TableCodec.h"
#include "core/notation/Record.h"

#include <QCoreApplication>

namespace lan {

/// A game's moves and who made them. It gives each position in the form that a host would send,
/// so the game's own board can show it.
class Scoresheet
{
    Q_DECLARE_TR_FUNCTIONS(Scoresheet)

public:
    // `game` has a notation.
    static Scoresheet ofTable(const GameModule &game, const Update &latest);
    static Result<Scoresheet> ofRecord(const GameModule &game, const Record &record);

    const Transcript &transcript() const { return m_transcript; }
    int moveCount() const { return int(m_transcript.moves.size()); }

    /// With the events of the last of these moves.
    Result<Update> after(int moves, Viewer viewer) const;
    /// The settings of a table that plays on after so many moves, or why none can.
    Result<QJsonObject> settingsAfter(int moves) const;

private:
    Scoresheet(const GameModule &game, TableInfo table, const QJsonObject &config,
               Transcript transcript);

    const GameModule *m_game;
    TableInfo m_table;
    QByteArray m_config;
    Transcript m_transcript;
};

/// The last of so many moves, with its number: "12. Nf3" or "12… Nf6".
QString numberedMove(const Transcript &transcript, int moves);

/// A tag's text as one line of a length that can be shown.
QString tagLine(const Record &record, std::string_view tagName);

} // namespace lan
