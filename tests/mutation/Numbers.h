#pragma once

#include <QJsonValue>
#include <QString>

#include <variant>
#include <vector>

namespace lan::mutation {

using JsonPath = std::vector<std::variant<QString, qsizetype>>;

/// A number somewhere in a JSON value.
struct Number {
    JsonPath path;
    qint64 value = 0;

    /// As in messages: `players[1].money`.
    QString field() const;
    /// The first and the last key, which the same field of every player or square shares.
    QString kind() const;
};

std::vector<Number> numbersIn(const QJsonValue &json);
QJsonValue withNumber(const QJsonValue &json, const JsonPath &path, qint64 value);

} // namespace lan::mutation
