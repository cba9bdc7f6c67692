#include "core/match/Money.h"

#include <QCoreApplication>
#include <QLocale>

namespace lan {

QString moneyText(int amount)
{
    // The C locale groups no digits, which makes large sums hard to read.
    const QLocale locale = QLocale() == QLocale::c() ? QLocale(QLocale::English) : QLocale();
    const QString pattern = amount < 0 ? QCoreApplication::translate("Money", "−$%1")
                                       : QCoreApplication::translate("Money", "$%1");
    return pattern.arg(locale.toString(std::abs(qint64(amount))));
}

} // namespace lan
