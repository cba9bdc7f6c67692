#pragma once

#include "core/match/Notation.h"

#include <QCoreApplication>

namespace lan {

/// One game as it stands in the text, before any move is understood.
struct ScannedGame {
    struct Fault {
        int line = 0;
        QString cause;
    };

    int line = 0;
    std::vector<Tag> tags;
    std::vector<int> tagLines;
    std::vector<std::string_view> moves; ///< The main line. They point into the text.
    std::vector<int> moveLines;
    std::string_view result; ///< In export form; empty if the moves end without one.
    std::optional<Fault> fault;
};

/// In export form; empty for a word that is no result.
std::string_view resultSpelled(std::string_view word);

/// Cuts PGN or PDN into games. The two share their layout. Lines end in `\n`.
class Scanner
{
    Q_DECLARE_TR_FUNCTIONS(Scanner)

public:
    explicit Scanner(std::string_view text) : m_text(text) {}

    /// Empty at the end of the text.
    std::optional<ScannedGame> next();
    double progress() const { return m_text.empty() ? 1 : double(m_at) / double(m_text.size()); }

private:
    bool atEnd() const { return m_at >= m_text.size(); }
    bool atLineStart() const { return m_at == 0 || m_text[m_at - 1] == '\n'; }
    std::string_view rest() const { return m_text.substr(m_at); }
    std::size_t blankLength() const;
    void skipBlanks();
    void skipLine();
    void skipComment();
    /// These return false where the game ends.
    bool scanItem();
    bool scanTag();
    bool scanWord();
    std::optional<std::string> scanTagValue();
    void fail(int line, const QString &cause);

    std::string_view m_text;
    std::size_t m_at = 0;
    int m_line = 1;
    ScannedGame m_game;
    bool m_inMoves = false;
    int m_openVariations = 0;
    int m_variationLine = 0;
};

} // namespace lan
