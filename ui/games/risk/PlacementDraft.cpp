#include "ui/games/risk/PlacementDraft.h"

#include <algorithm>

namespace lan::risk {

int PlacementDraft::total() const
{
    int armies = 0;
    for (const PlaceReinforcement &placement : m_placements)
        armies += placement.count;
    return armies;
}

int PlacementDraft::countOn(Territory territory) const
{
    int armies = 0;
    for (const PlaceReinforcement &placement : m_placements)
        armies += placement.territory == territory ? placement.count : 0;
    return armies;
}

std::optional<PlaceReinforcement> PlacementDraft::last() const
{
    return m_placements.empty() ? std::nullopt : std::optional(m_placements.back());
}

void PlacementDraft::add(PlaceReinforcement placement)
{
    m_isConfirmed = false;
    m_placements.push_back(placement);
}

void PlacementDraft::takeBack(Territory territory, int count)
{
    m_isConfirmed = false;
    for (auto placed = m_placements.rbegin(); placed != m_placements.rend(); ++placed) {
        const int taken = placed->territory == territory ? std::min(count, placed->count) : 0;
        placed->count -= taken;
        count -= taken;
    }
    std::erase_if(m_placements, [](const PlaceReinforcement &placed) { return placed.count == 0; });
}

void PlacementDraft::limitTo(int armies)
{
    while (!m_placements.empty() && total() > armies) {
        const PlaceReinforcement latest = m_placements.back();
        takeBack(latest.territory, std::min(latest.count, total() - armies));
    }
}

std::optional<PlaceReinforcement> PlacementDraft::next() const
{
    if (m_placements.empty())
        return {};
    const Territory territory = m_placements.front().territory;
    return PlaceReinforcement{territory, countOn(territory)};
}

void PlacementDraft::dropNext()
{
    if (const auto sent = next())
        std::erase_if(m_placements, [&](const PlaceReinforcement &placed) {
            return placed.territory == sent->territory;
        });
}

} // namespace lan::risk
