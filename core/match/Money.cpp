#include "core/match/Money.h"

#include "core/match/Language.h"

#include <QCoreApplication>

namespace lan {

QString moneyText(int amount)
{

    const QString pattern = amount < 0 ? QCoreApplication::translate("Money", "−$%1")
                                       : QCoreApplication::translate("Money", "$%1");
    return pattern.arg(spokenLocale().toString(std::abs(qint64(amount))));
}

} // namespace lan
