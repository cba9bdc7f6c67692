#include "ui/kit/GameLook.h"

#include "core/rules/Overloaded.h"

#include <QCoreApplication>
#include <QLocale>

namespace lan {

QString Setting::describe(const QJsonValue &value) const
{
    return dispatch(
        control,
        [&](const Number &number) {
            return value.isNull() ? number.noneLabel : QLocale().toString(value.toInt());
        },
        [&](const Toggle &) {
            return value.toBool() ? QCoreApplication::translate("Setting", "yes")
                                  : QCoreApplication::translate("Setting", "no");
        },
        [&](const Choice &choice) {
            for (const auto &[option, words] : choice.labelledValues)
                if (option == value)
                    return words;
            return QCoreApplication::translate("Setting", "the host's own");
        });
}

const GameLook *findLook(const Looks &looks, const QString &key)
{
    const auto found =
        std::ranges::find(looks, key, [](const GameLook *look) { return look->game().info().key; });
    return found == looks.end() ? nullptr : *found;
}

} // namespace lan
