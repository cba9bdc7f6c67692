#include "core/json/JsonWriter.h"

// RapidJSON 1.1 adds to a null pointer to learn that an empty stack must grow.
#ifdef __clang__
#pragma clang attribute push(__attribute__((no_sanitize("pointer-overflow"))), apply_to = function)
#endif
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>
#ifdef __clang__
#pragma clang attribute pop
#endif

#include <QThreadStorage>

#include <algorithm>
#include <array>
#include <cmath>

namespace lan {
namespace {

/// The bytes that stand for themselves in a JSON string.
constexpr auto standsUnescaped = [] {
    std::array<bool, 256> table{};
    for (std::size_t byte = ' '; byte < table.size(); ++byte)
        table[byte] = byte != '"' && byte != '\\';
    return table;
}();

} // namespace

struct JsonWriter::Output {
    rapidjson::StringBuffer buffer{nullptr, 2048};
    rapidjson::Writer<rapidjson::StringBuffer> writer{buffer};

    /// Room for the next key or value. RapidJSON would copy it byte by byte.
    char *room(std::size_t size, rapidjson::Type type)
    {
        writer.RawValue("", 0, type);
        return buffer.Push(size);
    }

    char *roomInQuotes(std::size_t size)
    {
        char *quoted = room(size + 2, rapidjson::kStringType);
        quoted[0] = quoted[size + 1] = '"';
        return quoted + 1;
    }
};

/// An update nests several writers, and allocating their buffers costs more than filling them.
std::vector<std::unique_ptr<JsonWriter::Output>> &JsonWriter::spareOutputs()
{
    // With MinGW, a thread_local's destructor runs after its memory has been freed.
    static QThreadStorage<std::vector<std::unique_ptr<Output>>> spares;
    return spares.localData();
}

JsonWriter::JsonWriter()
{
    auto &spares = spareOutputs();
    m_output = spares.empty() ? std::make_unique<Output>() : std::move(spares.back());
    spares.resize(spares.empty() ? 0 : spares.size() - 1);
}

JsonWriter::~JsonWriter()
{
    constexpr std::size_t largestKept = 1 << 15;
    if (m_output->buffer.GetSize() > largestKept)
        return;
    m_output->buffer.Clear();
    m_output->writer.Reset(m_output->buffer);
    spareOutputs().push_back(std::move(m_output));
}

void JsonWriter::beginObject() { m_output->writer.StartObject(); }
void JsonWriter::endObject() { m_output->writer.EndObject(); }
void JsonWriter::beginArray() { m_output->writer.StartArray(); }
void JsonWriter::endArray() { m_output->writer.EndArray(); }
void JsonWriter::null() { m_output->writer.Null(); }
void JsonWriter::boolean(bool value) { m_output->writer.Bool(value); }
void JsonWriter::integer(std::int64_t value) { m_output->writer.Int64(value); }

void JsonWriter::key(std::string_view name) { string(name); }

void JsonWriter::number(double value)
{
    if (std::isfinite(value))
        m_output->writer.Double(value);
    else
        null();
}

void JsonWriter::string(std::string_view utf8)
{
    if (std::ranges::all_of(utf8, [](uchar byte) { return standsUnescaped[byte]; }))
        std::copy_n(utf8.data(), utf8.size(), m_output->roomInQuotes(utf8.size()));
    else
        m_output->writer.String(utf8.data(), rapidjson::SizeType(utf8.size()));
}

void JsonWriter::text(const QString &value)
{
    // Most texts are ids and names in ASCII, which need no conversion.
    std::array<char, 64> ascii;
    if (value.size() <= std::ssize(ascii)) {
        char16_t allBits = 0;
        char *next = ascii.data();
        for (const QChar unit : value) {
            allBits |= unit.unicode();
            *next++ = char(unit.unicode());
        }
        if (allBits < 0x80)
            return string({ascii.data(), std::size_t(value.size())});
    }
    const QByteArray utf8 = value.toUtf8();
    string({utf8.constData(), std::size_t(utf8.size())});
}

void JsonWriter::raw(QByteArrayView json)
{
    // Not std::ranges::copy, which GCC 12 does not turn into a memmove here.
    std::copy_n(json.data(), json.size(),
                m_output->room(std::size_t(json.size()), rapidjson::kObjectType));
}

QByteArray JsonWriter::bytes() const
{
    return {m_output->buffer.GetString(), qsizetype(m_output->buffer.GetSize())};
}

} // namespace lan
