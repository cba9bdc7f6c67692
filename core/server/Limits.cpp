#include "core/server/Limits.h"

#include <QCoreApplication>

namespace lan::limits {

Error tooManyConnections()
{
    return {
        "too-many-connections",
        QCoreApplication::translate("Limits", "This host has reached its limit of %1 connections.")
            .arg(connections),
        Error::Kind::TooMany};
}

Error messageTooLarge()
{
    return {"too-large",
            QCoreApplication::translate("Limits", "A message is limited to %1 KiB.")
                .arg(messageBytes / 1024),
            Error::Kind::TooLarge};
}

} // namespace lan::limits
