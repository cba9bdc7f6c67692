#pragma once

#include "core/games/risk/World.h"

#include <QPainterPath>

namespace lan::risk {

inline constexpr QSizeF mapSize(1000, 604);

/// The shapes of the world, in map units, as packaging/risk-map wrote them.
struct Atlas {
    struct Region {
        QPainterPath outline;
        QPointF counter;
    };
    struct Landmass {
        QPainterPath rim;    ///< A little wider than its territories.
        QPainterPath waters; ///< One shape around it and its islands.
    };
    /// The route across the Pacific is two of these, each running off its edge.
    struct Route {
        Territory from{};
        Territory to{};
        QPolygonF line;
    };

    std::array<Region, territoryCount> regions;
    std::array<Landmass, allContinents.size()> landmasses;
    std::vector<Route> routes;
    QPainterPath frontiers; ///< The land borders between continents.

    const Region &operator[](Territory territory) const
    {
        return regions.at(std::size_t(territory));
    }
    const Landmass &operator[](Continent continent) const
    {
        return landmasses.at(std::size_t(continent));
    }
};

const Atlas &atlas();

} // namespace lan::risk
