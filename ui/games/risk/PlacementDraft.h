#pragma once

#include "core/games/risk/Moves.h"

#include <optional>
#include <vector>

namespace lan::risk {

/// A turn's reinforcements, while the player can still change them. The host hears of them only
/// once they are confirmed.
class PlacementDraft
{
public:
    int total() const;
    int countOn(Territory territory) const;
    std::optional<PlaceReinforcement> last() const;

    // A change withdraws the confirmation.
    void add(PlaceReinforcement placement);
    /// Up to `count`, the latest first.
    void takeBack(Territory territory, int count);
    /// Takes back the latest armies that are beyond this number.
    void limitTo(int armies);

    void confirm() { m_isConfirmed = true; }
    bool isConfirmed() const { return m_isConfirmed; }
    /// All the armies for the territory that was chosen first.
    std::optional<PlaceReinforcement> next() const;
    /// Forgets what next() gives, because it has been sent.
    void dropNext();

private:
    std::vector<PlaceReinforcement> m_placements; ///< In the order in which they were made.
    bool m_isConfirmed = false;
};

} // namespace lan::risk
