#include "core/notation/Scanner.h"

#include <QStringDecoder>

namespace lan {
namespace {

constexpr std::size_t mostTags = 1000;

bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }

bool isTagLetter(char letter)
{
    return isDigit(letter) || (letter >= 'A' && letter <= 'Z') ||
           (letter >= 'a' && letter <= 'z') ||
           std::string_view("_+#=:-").find(letter) != std::string_view::npos;
}

bool endsWord(char letter)
{
    switch (letter) {
    case '{':
    case '}':
    case '(':
    case ')':
    case '[':
    case ']':
    case ';':
    case '$':
        return true;
    default:
        return std::uint8_t(letter) <= ' ';
    }
}

/// Each value on its own, since files that were joined mix their encodings.
std::string asUtf8(std::string value)
{
    if (std::ranges::all_of(value, [](char letter) { return std::uint8_t(letter) < 0x80; }))
        return value;
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    if (const QString text = decoder(QByteArrayView(value)); !decoder.hasError())
        return value;
    // Where Windows-1252 differs from Latin-1.
    constexpr QStringView from0x80 = u"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    QString text = QString::fromLatin1(value.data(), qsizetype(value.size()));
    for (QChar &letter : text)
        if (letter.unicode() >= 0x80 && letter.unicode() < 0xa0)
            letter = from0x80[letter.unicode() - 0x80];
    return text.toStdString();
}

/// How much of the word is a move's number with its dots.
std::size_t numberLength(std::string_view word)
{
    constexpr std::string_view ellipsis = "…";
    const auto digits = std::size_t(std::ranges::find_if_not(word, isDigit) - word.begin());
    std::size_t length = digits;
    while (word.substr(length).starts_with('.') || word.substr(length).starts_with(ellipsis))
        length += word[length] == '.' ? 1 : ellipsis.size();
    return length > digits || digits == word.size() ? length : 0;
}

/// A judgement of the position, or a remark that belongs to the move before.
bool isRemark(std::string_view word)
{
    constexpr std::array<std::string_view, 8> signs{"e.p.", "ep", "N", "∞", "±", "∓", "⩲", "⩱"};
    // Two dashes are a passed turn, which must not be overlooked.
    return (word != "--" && word.find_first_not_of("+-=/!?#~,") == std::string_view::npos) ||
           std::ranges::count(signs, word) > 0;
}

} // namespace

std::string_view resultSpelled(std::string_view word)
{
    // Draughts also counts two points for a win.
    constexpr std::array<std::pair<std::string_view, std::string_view>, 15> spellings{
        {{"*", "*"},
         {"1-0", "1-0"},
         {"1–0", "1-0"},
         {"1:0", "1-0"},
         {"2-0", "1-0"},
         {"0-1", "0-1"},
         {"0–1", "0-1"},
         {"0:1", "0-1"},
         {"0-2", "0-1"},
         {"1/2-1/2", "1/2-1/2"},
         {"1/2–1/2", "1/2-1/2"},
         {"1/2", "1/2-1/2"},
         {"½-½", "1/2-1/2"},
         {"½–½", "1/2-1/2"},
         {"1-1", "1/2-1/2"}}};
    for (const auto &[spelling, result] : spellings)
        if (word == spelling)
            return result;
    return {};
}

std::optional<ScannedGame> Scanner::next()
{
    while (!atEnd()) {
        m_game = {};
        m_inMoves = false;
        m_openVariations = 0;
        for (skipBlanks(); !atEnd() && scanItem();)
            skipBlanks();
        if (m_openVariations > 0)
            fail(m_variationLine, tr("A variation opens with ( and is never closed."));
        if (!m_game.tags.empty() || !m_game.moves.empty() || m_game.fault)
            return std::move(m_game);
    }
    return std::nullopt;
}

std::size_t Scanner::blankLength() const
{
    const auto first = std::uint8_t(m_text[m_at]);
    if (first <= ' ')
        return 1;
    // A no-break space from a web page, and the byte order mark of a file that was appended.
    if (first >= 0x80)
        for (const std::string_view blank : {"\xc2\xa0", "\xef\xbb\xbf"})
            if (rest().starts_with(blank))
                return blank.size();
    return 0;
}

void Scanner::skipBlanks()
{
    while (!atEnd() && blankLength() > 0) {
        m_line += m_text[m_at] == '\n';
        m_at += blankLength();
    }
}

void Scanner::skipLine() { m_at = std::min(m_text.find('\n', m_at), m_text.size()); }

void Scanner::skipComment()
{
    const int firstLine = m_line;
    while (!atEnd()) {
        const char letter = m_text[m_at++];
        if (letter == '}')
            return;
        m_line += letter == '\n';
        // Else it would swallow the games that follow.
        if (letter == '\n' && rest().starts_with("[Event \""))
            break;
    }
    m_inMoves = true;
    fail(firstLine, tr("A comment opens with { and is never closed."));
}

bool Scanner::scanItem()
{
    const char first = m_text[m_at];
    if (first == '[')
        return !m_inMoves && scanTag();
    if (first == ';' || (first == '%' && atLineStart())) {
        skipLine();
    } else if (first == '{') {
        skipComment();
    } else if (first == '$') {
        do
            ++m_at;
        while (!atEnd() && isDigit(m_text[m_at]));
    } else if (first == '(') {
        m_variationLine = m_openVariations++ == 0 ? m_line : m_variationLine;
        m_inMoves = true;
        ++m_at;
    } else if (first == ')' && m_openVariations > 0) {
        --m_openVariations;
        ++m_at;
    } else if (endsWord(first)) {
        fail(m_line, tr("This %1 closes nothing.").arg(QLatin1Char(first)));
        ++m_at;
    } else {
        return scanWord();
    }
    return true;
}

bool Scanner::scanTag()
{
    const std::size_t start = m_at;
    const auto skipSpaces = [this] {
        m_at = std::min(m_text.find_first_not_of(" \t", m_at), m_text.size());
    };
    ++m_at;
    skipSpaces();
    const std::string_view name(rest().begin(), std::ranges::find_if_not(rest(), isTagLetter));
    // A second head, after one that had neither moves nor a result.
    if (!m_game.tags.empty() && m_line > m_game.tagLines.back() + 1 && findTag(m_game.tags, name)) {
        m_at = start;
        return false;
    }
    m_at += name.size();
    skipSpaces();

    m_game.line = m_game.line > 0 ? m_game.line : m_line;
    auto value = name.empty() ? std::nullopt : scanTagValue();
    if (!value) {
        fail(m_line, tr("A tag must look like [Name \"value\"], on one line."));
        skipLine();
    } else if (m_game.tags.size() >= mostTags) {
        fail(m_line, tr("The game has more than %1 tags.").arg(mostTags));
    } else {
        m_game.tags.push_back({std::string(name), asUtf8(std::move(*value))});
        m_game.tagLines.push_back(m_line);
    }
    return true;
}

std::optional<std::string> Scanner::scanTagValue()
{
    if (!rest().starts_with('"'))
        return std::nullopt;
    std::string value;
    for (++m_at; !atEnd() && m_text[m_at] != '\n'; ++m_at) {
        // Some programs escape nothing, so a quote ends the value only before the bracket.
        if (m_text[m_at] == '"') {
            const std::size_t after = m_text.find_first_not_of(" \t", m_at + 1);
            if (after != std::string_view::npos && m_text[after] == ']') {
                m_at = after + 1;
                return value;
            }
        } else if (rest().starts_with("\\\\") ||
                   (rest().starts_with("\\\"") && !rest().starts_with("\\\"]\n"))) {
            ++m_at;
        }
        value += std::uint8_t(m_text[m_at]) < ' ' ? ' ' : m_text[m_at];
    }
    return std::nullopt;
}

bool Scanner::scanWord()
{
    const std::size_t start = m_at;
    while (!atEnd() && !endsWord(m_text[m_at]) && blankLength() == 0)
        ++m_at;
    std::string_view word = m_text.substr(start, m_at - start);
    if (m_openVariations > 0)
        return true;
    m_inMoves = true;
    m_game.line = m_game.line > 0 ? m_game.line : m_line;

    word.remove_prefix(numberLength(word));
    if (word.empty())
        return true;
    if (word[0] < 'A') {
        m_game.result = resultSpelled(word);
        if (!m_game.result.empty())
            return false;
    }
    if (!isRemark(word)) {
        m_game.moves.push_back(word.substr(0, word.find_last_not_of("!?*,") + 1));
        m_game.moveLines.push_back(m_line);
    }
    return true;
}

void Scanner::fail(int line, const QString &cause)
{
    m_game.line = m_game.line > 0 ? m_game.line : line;
    if (!m_game.fault)
        m_game.fault = {line, cause};
}

} // namespace lan
