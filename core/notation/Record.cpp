#include "core/notation/Record.h"

#include "core/match/TableCodec.h"

#include <QDateTime>

namespace lan {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 6> rosterBeforeResult{
    {{"Event", "?"},
     {"Site", "?"},
     {"Date", "????.??.??"},
     {"Round", "?"},
     {"White", "?"},
     {"Black", "?"}}};

void writeTag(std::string &out, std::string_view name, std::string_view value)
{
    out.append("[").append(name).append(" \"");
    for (const char letter : value) {
        if (letter == '"' || letter == '\\')
            out += '\\';
        out += std::uint8_t(letter) < ' ' ? ' ' : letter;
    }
    out += "\"]\n";
}

void writeTags(std::string &out, const Record &record)
{
    std::vector<const std::string *> written{findTag(record.tags, "Result")};
    for (const auto &[name, unknown] : rosterBeforeResult) {
        const std::string *value = written.emplace_back(findTag(record.tags, name));
        writeTag(out, name, value ? *value : unknown);
    }
    writeTag(out, "Result", record.result);

    // Readers look for the position under these exact names, with SetUp first.
    const std::string &fen = record.transcript.fen;
    if (!fen.empty()) {
        writeTag(out, "SetUp", "1");
        writeTag(out, "FEN", fen);
        written.push_back(findTag(record.tags, "SetUp"));
        written.push_back(findTag(record.tags, "FEN"));
    }
    for (const Tag &tag : record.tags)
        if (std::ranges::count(written, &tag.value) == 0)
            writeTag(out, tag.name, tag.value);
}

void writeMoves(std::string &out, const Record &record)
{
    constexpr std::size_t longestLine = 79;
    std::size_t lineStart = out.size();
    const auto put = [&](std::string_view word) {
        if (out.size() > lineStart) {
            const bool fits = out.size() - lineStart + 1 + word.size() <= longestLine;
            out += fits ? ' ' : '\n';
            lineStart = fits ? lineStart : out.size();
        }
        out += word;
    };
    const int firstPly = record.transcript.firstPly;
    int ply = firstPly;
    for (const std::string &move : record.transcript.moves) {
        if (ply % 2 == 0 || ply == firstPly)
            put(std::to_string(ply / 2 + 1) + (ply % 2 == 0 ? "." : "..."));
        put(move);
        ++ply;
    }
    put(record.result);
}

std::string resultOf(const Update &update)
{
    if (update.table.status != Status::Finished)
        return "*";
    if (update.outcome.winners.size() != 1)
        return "1/2-1/2";
    return update.outcome.wonBy(Seat(0)) ? "1-0" : "0-1";
}

} // namespace

QString Record::text(std::string_view tagName) const
{
    const std::string *value = findTag(tags, tagName);
    if (!value || value->find_first_not_of("?.- ") == std::string::npos)
        return {};
    return QString::fromStdString(*value);
}

Result<Record> recordOfTable(const Notation &notation, const QJsonObject &state, qint64 began)
{
    const auto update = decodeUpdate({{"state", state}});
    if (!update)
        return update.error();
    const QDate day = QDateTime::fromMSecsSinceEpoch(began).date();
    Record record{{{"Event", update->table.name.toStdString()},
                   {"Site", "LAN Games"},
                   {"Date", day.toString(Qt::ISODate).replace('-', '.').toStdString()},
                   {"Round", "-"}},
                  notation.transcriptOf(state),
                  resultOf(*update)};
    const auto playerTags = notation.format().playerTags;
    for (const Seat seat : firstSeats(std::min(update->table.players.size(), 2)))
        record.tags.push_back({playerTags.at(std::size_t(seat.index())),
                               update->table.players[seat].username.toStdString()});
    std::ranges::move(notation.tagsOf(state), std::back_inserter(record.tags));
    return record;
}

void writeRecord(std::string &out, const Record &record)
{
    writeTags(out, record);
    out += '\n';
    writeMoves(out, record);
    out += "\n\n";
}

} // namespace lan
