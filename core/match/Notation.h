#pragma once

#include "core/match/Match.h"

#include <array>
#include <span>

namespace lan {

/// A game's moves in its standard notation.
struct Transcript {
    std::string fen; ///< Empty for the usual start.
    /// One for each turn, in export form. The game's settings `fen` and `moves` take these two, so
    /// that a table can play on from any move.
    std::vector<std::string> moves;
    /// How many moves of either side count as made before the first: odd if the second seat
    /// begins. Move `i` has the number `(firstPly + i) / 2 + 1`.
    int firstPly = 0;

    friend bool operator==(const Transcript &, const Transcript &) = default;
};

/// A pair in the head of a record, in UTF-8.
struct Tag {
    std::string name;
    std::string value;

    friend bool operator==(const Tag &, const Tag &) = default;
};

/// Null if there is no such tag.
const std::string *findTag(std::span<const Tag> tags, std::string_view name);

/// What a game made of the tags and moves of one record.
struct Reading {
    struct Fault {
        std::optional<std::size_t> move; ///< Which one; empty for a fault in the tags.
        std::string tag;                 ///< The name of that tag.
        QString cause;                   ///< A whole sentence.
    };

    Transcript transcript;
    QStringList warnings;
    std::optional<Fault> fault;
};

/// How a game for two is written down. The layout of files is in core/notation.
class Notation
{
public:
    struct Format {
        QString name;   ///< "PGN"
        QString suffix; ///< "pgn"
        QByteArray mediaType;
        /// The tags that name the players, by seat. The result 1-0 is a win of the first seat.
        std::array<std::string, 2> playerTags;
    };

    virtual ~Notation() = default;

    virtual Format format() const = 0;
    /// Whether a move or a FEN has this notation's shape, for text that comes without a file name.
    virtual bool looksLikeMove(std::string_view word) const = 0;
    virtual bool looksLikeFen(std::string_view text) const = 0;

    /// Checks a main line as people write it, without numbers, comments and `!?`. It reads the
    /// tags that set up the position or name a variant. A record may go on past a draw that was
    /// not claimed.
    virtual Reading read(std::span<const Tag> tags,
                         std::span<const std::string_view> moves) const = 0;

    /// The finished turns in a table's state, as a host sends it.
    virtual Transcript transcriptOf(const QJsonObject &state) const = 0;
    /// The tags that an export of that table adds to the usual seven and the position.
    virtual std::vector<Tag> tagsOf(const QJsonObject &state) const = 0;
    /// The game after so many moves, with the events of the last. It has no clocks.
    virtual Result<MatchPtr> replay(const Transcript &transcript, int moveCount) const = 0;

    /// Perft: how many lines of `depth` turns there are. An empty FEN is the usual start.
    virtual Result<std::uint64_t> countLines(const std::string &fen, int depth) const = 0;
};

} // namespace lan
