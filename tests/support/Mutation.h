#pragma once

#include <QJsonArray>
#include <QJsonObject>

namespace lan::test {

/// How many values there are in this one, itself included.
inline int valuesIn(const QJsonValue &value)
{
    int count = 1;
    for (const auto &inner : value.toArray())
        count += valuesIn(inner);
    for (const auto &inner : value.toObject())
        count += valuesIn(inner);
    return count;
}

/// A copy in which one value, counted depth first from 0, is `change(value)`. Undefined removes it.
template <class Change>
QJsonValue withChanged(const QJsonValue &value, int index, const Change &change)
{
    if (index-- == 0)
        return change(value);
    const auto within = [&](auto container) {
        for (auto inner = container.begin(); inner != container.end(); ++inner) {
            const int count = valuesIn(*inner);
            if (index < count) {
                const QJsonValue changed = withChanged(*inner, index, change);
                if (changed.isUndefined())
                    container.erase(inner);
                else
                    *inner = changed;
                break;
            }
            index -= count;
        }
        return QJsonValue(container);
    };
    return value.isArray() ? within(value.toArray()) : within(value.toObject());
}

} // namespace lan::test
