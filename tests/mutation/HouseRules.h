#pragma once

#include <QJsonObject>
#include <QStringList>

#include <vector>

namespace lan::mutation {

/// The default config, and others that open further phases or stand at the ends of their ranges.
std::vector<QJsonObject> configsOf(const QString &game);
/// The phases that games with those configs must be seen in.
QStringList phasesOf(const QString &game);

} // namespace lan::mutation
