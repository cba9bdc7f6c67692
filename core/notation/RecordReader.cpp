#include "core/notation/RecordReader.h"

#include "core/notation/Scanner.h"

#include <QFileInfo>
#include <QStringDecoder>

namespace lan {
namespace {

/// Far more than real games of the largest size, and few enough to keep in memory.
constexpr int mostGames = 1'000'000;

class ReaderWords
{
    Q_DECLARE_TR_FUNCTIONS(RecordReader)
};

Error importTooLarge()
{
    return {
        "file-too-large",
        ReaderWords::tr("The file is larger than the limit of %1 MiB.").arg(largestImport >> 20),
        Error::Kind::TooLarge};
}

std::string_view viewOf(const QByteArray &bytes)
{
    return {bytes.constData(), std::size_t(bytes.size())};
}

/// In 8 bits, with lines that end in `\n`.
QByteArray plainTextOf(QByteArray bytes)
{
    if (const auto encoding = QStringConverter::encodingForData(bytes))
        bytes = *encoding == QStringConverter::Utf8
                    ? bytes.sliced(3)
                    : QString(QStringDecoder(*encoding)(bytes)).toUtf8();
    if (bytes.contains('\r'))
        bytes.replace("\r\n", "\n").replace('\r', '\n');
    return bytes;
}

bool isWrittenIn(const Notation &notation, const ScannedGame &game)
{
    if (!game.moves.empty())
        return notation.looksLikeMove(game.moves.front());
    const std::string *fen = findTag(game.tags, "FEN");
    return fen && notation.looksLikeFen(*fen);
}

QString placed(int number, int line, const QString &cause)
{
    return ReaderWords::tr("Game %1, line %2: %3")
        .arg(QString::number(number), QString::number(line), cause);
}

int lineOf(const Reading::Fault &fault, const ScannedGame &game)
{
    if (fault.move)
        return game.moveLines.at(*fault.move);
    const auto tag = std::ranges::find(game.tags, fault.tag, &Tag::name);
    return tag == game.tags.end() ? game.line
                                  : game.tagLines.at(std::size_t(tag - game.tags.begin()));
}

RecordEntry entryFor(ScannedGame game, int number, const Notation &notation)
{
    RecordEntry entry{number, game.line};
    Reading reading = game.fault ? Reading() : notation.read(game.tags, game.moves);
    if (game.fault)
        entry.fault = placed(number, game.fault->line, game.fault->cause);
    else if (reading.fault)
        entry.fault = placed(number, lineOf(*reading.fault, game), reading.fault->cause);

    const std::string *tag = findTag(game.tags, "Result");
    const std::string_view tagged = tag ? resultSpelled(*tag) : std::string_view();
    const auto isKnown = [](std::string_view result) { return result.size() > 1; };
    if (isKnown(game.result) && isKnown(tagged) && game.result != tagged)
        reading.warnings << ReaderWords::tr(
            "The Result tag differs from the result after the moves, which is the one taken.");
    for (const QString &warning : std::as_const(reading.warnings))
        entry.warnings << placed(number, game.line, warning);

    const std::string_view result = isKnown(game.result) ? game.result : tagged;
    entry.record = {std::move(game.tags), std::move(reading.transcript),
                    std::string(isKnown(result) ? result : "*")};
    return entry;
}

} // namespace

Result<QByteArray> readImport(const QString &path)
{
    QFile file(path);
    const auto unreadable = [&](const QString &cause) {
        return Error{"unreadable-file", ReaderWords::tr("%1 cannot be read: %2").arg(path, cause)};
    };
    if (QFileInfo(path).isDir())
        return unreadable(ReaderWords::tr("It is a folder."));
    if (!file.open(QIODevice::ReadOnly))
        return unreadable(file.errorString());
    if (file.size() > largestImport)
        return importTooLarge();
    // In pieces, since a pipe does not tell its size.
    QByteArray bytes;
    bytes.reserve(file.size());
    for (QByteArray piece; !(piece = file.read(1 << 20)).isEmpty();)
        if (bytes.append(piece).size() > largestImport)
            return importTooLarge();
    if (file.error() != QFile::NoError)
        return unreadable(file.errorString());
    return bytes;
}

Result<RecordReader> RecordReader::open(const Catalogue &games, const QByteArray &bytes,
                                        const QString &fileName)
{
    if (bytes.size() > largestImport)
        return importTooLarge();
    const QByteArray text = plainTextOf(bytes);
    Catalogue written;
    std::ranges::copy_if(games, std::back_inserter(written), &GameModule::notation);

    if (const QByteArray line = text.trimmed(); !line.contains('\n') && !line.contains('"'))
        for (const GameModule *game : written)
            if (game->notation()->looksLikeFen(viewOf(line)))
                return RecordReader(*game, "[FEN \"" + line + "\"]\n");

    constexpr int gamesToLookAt = 1000;
    Scanner scanner(viewOf(text));
    bool hasTags = false;
    for (int seen = 0; seen < gamesToLookAt; ++seen) {
        const auto scanned = scanner.next();
        if (!scanned)
            break;
        hasTags = hasTags || !scanned->tags.empty();
        for (const GameModule *game : written)
            if (isWrittenIn(*game->notation(), *scanned))
                return RecordReader(*game, text);
    }

    if (!hasTags || written.empty())
        return Error{"no-games", ReaderWords::tr("There is no game in PGN or PDN in it.")};
    const auto bySuffix = std::ranges::find_if(written, [&](const GameModule *game) {
        return fileName.endsWith('.' + game->notation()->format().suffix, Qt::CaseInsensitive);
    });
    return RecordReader(bySuffix == written.end() ? *written.front() : **bySuffix, text);
}

void RecordReader::read(const std::function<bool(RecordEntry, double)> &visit) const
{
    Scanner scanner(viewOf(m_text));
    for (int number = 1; auto game = scanner.next(); ++number) {
        if (number > mostGames)
            game->fault = {game->line,
                           ReaderWords::tr("The limit is %1 games a file. The rest is not read.")
                               .arg(mostGames)};
        if (!visit(entryFor(std::move(*game), number, *m_game->notation()), scanner.progress()) ||
            number > mostGames)
            return;
    }
}

} // namespace lan
