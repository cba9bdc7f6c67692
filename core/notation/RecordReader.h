#pragma once

#include "core/match/Catalogue.h"
#include "core/notation/Record.h"

#include <functional>

namespace lan {

inline constexpr qint64 largestImport = qint64(64) << 20;

/// One game of a file, read as far as it goes.
struct RecordEntry {
    int number = 0; ///< From 1.
    int line = 0;   ///< Where it starts, from 1.
    Record record;  ///< With a fault, only the tags are of use.
    /// These name the game, the line and the cause.
    std::optional<QString> fault;
    QStringList warnings;
};

/// The bytes of a file that a player wants to open, or why they cannot be had.
Result<QByteArray> readImport(const QString &path);

/// Text in UTF-8, Windows-1252 or UTF-16, and the game whose notation it is in.
class RecordReader
{
public:
    /// The content decides the game, and else the suffix of `fileName`, which may be empty. A
    /// bare FEN is a game without moves. It is an error if the text holds no game at all.
    static Result<RecordReader> open(const Catalogue &games, const QByteArray &bytes,
                                     const QString &fileName);

    const GameModule &game() const { return *m_game; }
    /// Reads every game in turn, until `visit` returns false. A bad game does not stop it.
    /// `visit` also learns what share of the text has been read, from 0 to 1.
    void read(const std::function<bool(RecordEntry, double)> &visit) const;

private:
    RecordReader(const GameModule &game, QByteArray text) : m_game(&game), m_text(std::move(text))
    {
    }

    const GameModule *m_game;
    QByteArray m_text;
};

} // namespace lan
