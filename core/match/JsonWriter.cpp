#include "core/match/JsonWriter.h"

// RapidJSON 1.1 adds to a null pointer to learn that an empty stack must grow.
#ifdef __clang__
#pragma clang attribute push(__attribute__((no_sanitize("pointer-overflow"))), apply_to = function)
#endif
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>
#ifdef __clang__
#pragma clang attribute pop
#endif

#include <cmath>

namespace lan {

struct JsonWriter::Output {
    rapidjson::StringBuffer buffer{nullptr, 2048};
    rapidjson::Writer<rapidjson::StringBuffer> writer{buffer};
};

JsonWriter::JsonWriter() : m_output(std::make_unique<Output>()) {}
JsonWriter::~JsonWriter() = default;

void JsonWriter::beginObject() { m_output->writer.StartObject(); }
void JsonWriter::endObject() { m_output->writer.EndObject(); }
void JsonWriter::beginArray() { m_output->writer.StartArray(); }
void JsonWriter::endArray() { m_output->writer.EndArray(); }
void JsonWriter::key(std::string_view name) { string(name); }
void JsonWriter::null() { m_output->writer.Null(); }
void JsonWriter::boolean(bool value) { m_output->writer.Bool(value); }
void JsonWriter::integer(std::int64_t value) { m_output->writer.Int64(value); }

void JsonWriter::number(double value)
{
    if (std::isfinite(value))
        m_output->writer.Double(value);
    else
        null();
}

void JsonWriter::string(std::string_view utf8)
{
    m_output->writer.String(utf8.empty() ? "" : utf8.data(), rapidjson::SizeType(utf8.size()));
}

void JsonWriter::text(const QString &value)
{
    const QByteArray utf8 = value.toUtf8();
    string({utf8.constData(), std::size_t(utf8.size())});
}

void JsonWriter::raw(QByteArrayView json)
{
    m_output->writer.RawValue(json.data(), std::size_t(json.size()), rapidjson::kObjectType);
}

QByteArray JsonWriter::bytes() const
{
    return {m_output->buffer.GetString(), qsizetype(m_output->buffer.GetSize())};
}

} // namespace lan
