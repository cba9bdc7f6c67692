#include "core/games/battleship/Placement.h"

namespace lan::battleship {
namespace {

/// Goes through the squares in order: each free one starts a ship or stays water.
class Packer
{
public:
    explicit Packer(const Options &options) : m_options(options), m_waiting(options.ships)
    {
        std::ranges::stable_sort(m_waiting, std::greater(), &ShipClass::length);
    }

    std::optional<Fleet> pack()
    {
        int water = m_options.width * m_options.height;
        for (const ShipClass &ship : m_waiting)
            water -= ship.length;
        return fill(0, water) ? std::optional(m_fleet) : std::nullopt;
    }

private:
    bool fill(int index, int water)
    {
        if (m_waiting.empty())
            return true;
        if (water < 0 || --m_stepsLeft < 0)
            return false;
        const Square square{index % m_options.width, index / m_options.width};
        if (!isClear(m_fleet, {.origin = square}, {}))
            return fill(index + 1, water);

        for (std::size_t next = 0; next < m_waiting.size(); ++next) {
            const ShipClass ship = m_waiting[next];
            if (next > 0 && m_waiting[next - 1].length == ship.length)
                continue;
            for (const auto orientation : {Orientation::Horizontal, Orientation::Vertical}) {
                const Berth berth{square, orientation, ship.length};
                if (!m_options.contains(berth) || !isClear(m_fleet, berth, {}))
                    continue;
                m_fleet.push_back({ship.id, berth, {}});
                m_waiting.erase(m_waiting.begin() + std::ptrdiff_t(next));
                if (fill(index + 1, water))
                    return true;
                m_waiting.insert(m_waiting.begin() + std::ptrdiff_t(next), ship);
                m_fleet.pop_back();
            }
        }
        return fill(index + 1, water - 1);
    }

    const Options &m_options;
    std::vector<ShipClass> m_waiting;
    Fleet m_fleet;
    int m_stepsLeft = 200'000;
};

/// Starts afresh after a collision. Moving only the ship that collided would favour some layouts.
std::optional<Fleet> scatteredFleet(const Options &options, const Fleet &kept, Chance &chance)
{
    std::vector<std::pair<std::string, std::vector<Berth>>> missing;
    for (const ShipClass &ship : options.ships) {
        if (findShip(kept, ship.id))
            continue;
        auto berths = allBerths(options, ship.length);
        std::erase_if(berths, [&](const Berth &berth) { return !isClear(kept, berth, {}); });
        if (berths.empty())
            return std::nullopt;
        missing.emplace_back(ship.id, std::move(berths));
    }

    constexpr int tries = 2000;
    for (int attempt = 0; attempt < tries; ++attempt) {
        Fleet fleet = kept;
        for (const auto &[id, berths] : missing) {
            const Berth berth = chance.pick(berths);
            if (!isClear(fleet, berth, {}))
                break;
            fleet.push_back({id, berth, {}});
        }
        if (fleet.size() == options.ships.size())
            return fleet;
    }
    return std::nullopt;
}

/// Mirrors a legal layout, then moves one ship at a time to any berth that is clear.
Fleet stirredFleet(const Options &options, Fleet fleet, Chance &chance)
{
    const bool mirrorsX = chance.percent(50);
    const bool mirrorsY = chance.percent(50);
    for (Ship &ship : fleet) {
        const Square end = ship.berth.at(ship.berth.length - 1);
        if (mirrorsX)
            ship.berth.origin.x = options.width - 1 - end.x;
        if (mirrorsY)
            ship.berth.origin.y = options.height - 1 - end.y;
    }

    constexpr int rounds = 30;
    for (int round = 0; round < rounds; ++round) {
        for (Ship &ship : fleet) {
            auto berths = allBerths(options, ship.berth.length);
            std::erase_if(berths, [&](const Berth &to) { return !isClear(fleet, to, ship.id); });
            ship.berth = chance.pick(berths);
        }
    }
    return fleet;
}

} // namespace

std::vector<Berth> allBerths(const Options &options, int length)
{
    std::vector<Berth> berths;
    for (const Square origin : options.squares())
        for (const auto orientation : {Orientation::Horizontal, Orientation::Vertical})
            if (const Berth berth{origin, orientation, length}; options.contains(berth))
                berths.push_back(berth);
    return berths;
}

bool isClear(const Fleet &fleet, const Berth &berth, const std::string &movedId)
{
    return std::ranges::none_of(
        fleet, [&](const Ship &ship) { return ship.berth.overlaps(berth) && ship.id != movedId; });
}

std::optional<Fleet> packedFleet(const Options &options) { return Packer(options).pack(); }

Fleet randomFleet(const Options &options, const Fleet &kept, Chance &chance)
{
    if (auto fleet = scatteredFleet(options, kept, chance))
        return std::move(*fleet);
    if (!kept.empty())
        return randomFleet(options, {}, chance);
    return stirredFleet(options, packedFleet(options).value(), chance);
}

} // namespace lan::battleship
