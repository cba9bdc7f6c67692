#pragma once

#include "core/rules/Bot.h"

#include <QJsonObject>

#include <vector>

namespace lan {

/// What a player has chosen for a new table.
struct GameChoice {
    QString gameType;
    QJsonObject settings;
    std::vector<Level> bots;
    bool startsAtOnce = false;

    QJsonObject asRequest() const
    {
        return {{"gameType", gameType}, {"configOverrides", QJsonObject{{"settings", settings}}}};
    }
};

} // namespace lan
