#include "core/games/battleship/Odds.h"

#include "core/games/battleship/Placement.h"

#include <cmath>

namespace lan::battleship {
namespace {

Cell cellOf(Square square) { return {square.y, square.x}; }

/// Importance sampling: ships are laid over the hits first and the others anywhere. A fleet's
/// weight is the number of choices on the way to it, which makes every fleet count the same.
class FleetSampler
{
public:
    explicit FleetSampler(const Chart &chart) : m_hits(chart.marked(Chart::Mark::Hit))
    {
        m_through.resize(m_hits.size());
        for (const int length : chart.afloat()) {
            for (const Berth &berth : chart.possibleBerths(length))
                m_candidates.push_back({berth, m_berthsOf.size(), 0});
            m_berthsOf.emplace_back();
        }
        for (Candidate &candidate : m_candidates) {
            m_berthsOf[candidate.ship].push_back(&candidate);
            for (std::size_t hit = 0; hit < m_hits.size(); ++hit)
                if (candidate.berth.covers(m_hits[hit]))
                    m_through[hit].push_back(&candidate);
        }
    }

    void draw(Chance &chance)
    {
        m_fleet.clear();
        double weight = 1;
        for (std::size_t hit = 0; hit < m_hits.size(); ++hit) {
            if (!isOpenWater({.origin = m_hits[hit]}))
                continue;
            m_fitting.clear();
            for (Candidate *candidate : m_through[hit])
                if (!isLaid(candidate->ship) && isOpenWater(candidate->berth))
                    m_fitting.push_back(candidate);
            if (m_fitting.empty())
                return;
            weight *= double(m_fitting.size());
            m_fleet.push_back(chance.pick(m_fitting));
        }
        for (std::size_t ship = 0; ship < m_berthsOf.size(); ++ship) {
            if (isLaid(ship))
                continue;
            Candidate *candidate = chance.pick(m_berthsOf[ship]);
            if (!isOpenWater(candidate->berth))
                return;
            weight *= double(m_berthsOf[ship].size());
            m_fleet.push_back(candidate);
        }
        for (Candidate *candidate : m_fleet)
            candidate->weight += weight;
    }

    Odds odds() const
    {
        Odds odds;
        for (const Candidate &candidate : m_candidates)
            if (candidate.weight > 0)
                for (const Square square : candidate.berth.squares())
                    odds[square] += candidate.weight;
        return odds;
    }

private:
    struct Candidate {
        Berth berth;
        std::size_t ship = 0;
        double weight = 0;
    };
    using Candidates = std::vector<Candidate *>;

    bool isLaid(std::size_t ship) const
    {
        return std::ranges::count(m_fleet, ship, &Candidate::ship) > 0;
    }
    bool isOpenWater(const Berth &berth) const
    {
        return std::ranges::none_of(
            m_fleet, [&](const Candidate *laid) { return laid->berth.overlaps(berth); });
    }

    std::vector<Square> m_hits;
    std::vector<Candidate> m_candidates;
    std::vector<Candidates> m_berthsOf; ///< By ship.
    std::vector<Candidates> m_through;  ///< By hit.
    Candidates m_fleet;
    Candidates m_fitting;
};

} // namespace

Chart::Chart(const View &view, Seat shooter)
    : m_options(view.options), m_marks(m_options->height, m_options->width, Mark::Unknown)
{
    const PlayerView &target = view.players[shooter.opponent()];
    for (const Shot &shot : target.shotsReceived)
        m_marks[cellOf(shot.square)] = shot.result == ShotResult::Miss ? Mark::Closed : Mark::Hit;
    for (const Ship &wreck : target.wrecks)
        for (const Square square : wreck.berth.squares())
            m_marks[cellOf(square)] = Mark::Closed;
    for (const ShipClass &ship : m_options->ships)
        if (!findShip(target.wrecks, ship.id))
            m_afloat.push_back(ship.length);
}

Chart::Mark Chart::at(Square square) const
{
    return m_options->contains(square) ? m_marks[cellOf(square)] : Mark::Closed;
}

std::vector<Square> Chart::marked(Mark mark) const
{
    std::vector<Square> squares = m_options->squares();
    std::erase_if(squares, [&](Square square) { return at(square) != mark; });
    return squares;
}

std::vector<Berth> Chart::possibleBerths(int length) const
{
    std::vector<Berth> berths = allBerths(*m_options, length);
    std::erase_if(berths, [&](const Berth &berth) {
        int hits = 0;
        for (int part = 0; part < length; ++part) {
            const Mark mark = at(berth.at(part));
            if (mark == Mark::Closed)
                return true;
            hits += mark == Mark::Hit;
        }
        return hits == length;
    });
    return berths;
}

Odds independentOdds(const Chart &chart)
{
    constexpr double weightOfHit = 50;
    Odds odds;
    for (const int length : chart.afloat()) {
        const std::vector<Berth> berths = chart.possibleBerths(length);
        for (const Berth &berth : berths) {
            const std::vector<Square> squares = berth.squares();
            const auto hits = std::ranges::count_if(
                squares, [&](Square square) { return chart.at(square) == Chart::Mark::Hit; });
            const double weight = std::pow(weightOfHit, double(hits)) / double(berths.size());
            for (const Square square : squares)
                odds[square] += weight;
        }
    }
    return odds;
}

Odds sampledOdds(const Chart &chart, int draws, Chance &chance)
{
    FleetSampler sampler(chart);
    for (int draw = 0; draw < draws; ++draw)
        sampler.draw(chance);
    return sampler.odds();
}

} // namespace lan::battleship
