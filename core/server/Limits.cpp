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

} // namespace lan::limits
