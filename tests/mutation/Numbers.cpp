#include "tests/mutation/Numbers.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

#include <span>

namespace lan::mutation {
namespace {

void collectNumbers(const QJsonValue &json, JsonPath &path, std::vector<Number> &found)
{
    if (json.isDouble())
        found.push_back({path, json.toInteger()});
    const QJsonArray array = json.toArray();
    for (qsizetype index = 0; index < array.size(); ++index) {
        path.emplace_back(index);
        collectNumbers(array[index], path, found);
        path.pop_back();
    }
    const QJsonObject object = json.toObject();
    for (auto member = object.begin(); member != object.end(); ++member) {
        path.emplace_back(member.key());
        collectNumbers(member.value(), path, found);
        path.pop_back();
    }
}

QJsonValue replaced(const QJsonValue &json, std::span<const JsonPath::value_type> path,
                    qint64 value)
{
    if (path.empty())
        return value;
    if (const auto *key = std::get_if<QString>(&path.front())) {
        QJsonObject object = json.toObject();
        object.insert(*key, replaced(object.value(*key), path.subspan(1), value));
        return object;
    }
    QJsonArray array = json.toArray();
    const qsizetype index = std::get<qsizetype>(path.front());
    array.replace(index, replaced(array.at(index), path.subspan(1), value));
    return array;
}

} // namespace

QString Number::field() const
{
    QString text;
    for (const auto &step : path) {
        if (const auto *key = std::get_if<QString>(&step))
            text += (text.isEmpty() ? "" : ".") + *key;
        else
            text += QString("[%1]").arg(std::get<qsizetype>(step));
    }
    return text;
}

QString Number::kind() const
{
    QStringList keys;
    for (const auto &step : path)
        if (const auto *key = std::get_if<QString>(&step))
            keys << *key;
    return keys.first() + ' ' + keys.last();
}

std::vector<Number> numbersIn(const QJsonValue &json)
{
    JsonPath path;
    std::vector<Number> found;
    collectNumbers(json, path, found);
    return found;
}

QJsonValue withNumber(const QJsonValue &json, const JsonPath &path, qint64 value)
{
    return replaced(json, path, value);
}

} // namespace lan::mutation
