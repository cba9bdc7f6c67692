#include "core/games/yahtzee/Solver.h"

#include "core/games/yahtzee/Handfuls.h"
#include "core/games/yahtzee/Scoring.h"

namespace lan::yahtzee {
namespace {

/// One value for each of several upper subtotals in a row. They all take the same steps, which
/// the compiler turns into vector instructions.
struct Lanes {
    static constexpr int width = 8;
    std::array<double, width> values{};

    /// Written out and not looped over, so that the lanes stay in registers.
    template <class Function>
    static Lanes of(Function valueOf)
    {
        return [&]<std::size_t... Lane>(std::index_sequence<Lane...>) {
            return Lanes{{valueOf(Lane)...}};
        }(std::make_index_sequence<width>());
    }

    friend Lanes operator+(const Lanes &a, const Lanes &b)
    {
        return of([&](std::size_t lane) { return a.values[lane] + b.values[lane]; });
    }
    friend Lanes operator+(const Lanes &a, double b)
    {
        return of([&](std::size_t lane) { return a.values[lane] + b; });
    }
    friend Lanes operator/(const Lanes &a, int b)
    {
        return of([&](std::size_t lane) { return a.values[lane] * (1.0 / b); });
    }
    friend Lanes max(const Lanes &a, const Lanes &b)
    {
        return of([&](std::size_t lane) {
            return a.values[lane] > b.values[lane] ? a.values[lane] : b.values[lane];
        });
    }
};

/// A way to end a turn.
struct Ending {
    double gain = 0;        ///< Without the upper bonus, which depends on the subtotal.
    std::size_t sequel = 0; ///< See sequelOf.
};

/// What follows an entry depends only on its box and on a small number: the dice that an upper
/// box counts, or whether the Yahtzee box got points.
constexpr int sequelsPerBox = diceCount + 1;

std::size_t sequelOf(Category box, int points)
{
    const int kind =
        isUpper(box) ? points / faceOf(box) : int(box == Category::Yahtzee && points > 0);
    return std::size_t(box) * sequelsPerBox + std::size_t(kind);
}

bool canFollow(Stage later, Stage earlier)
{
    return (later.otherOpenBoxes & ~earlier.otherOpenBoxes) == 0 &&
           (earlier.yahtzeeBox == Stage::YahtzeeBox::Open ||
            later.yahtzeeBox == earlier.yahtzeeBox);
}

class Solver
{
public:
    explicit Solver(const Options &options)
        : m_options(options),
          m_threshold(options.upperBonusThreshold),
          m_values(Prospects::valueCount(options))
    {
        for (std::size_t roll = Handfuls::firstRoll; roll < Handfuls::count; ++roll) {
            for (const Category box : allCategories) {
                const int points = plainPoints(options, m_handfuls.diceOf(roll), box);
                m_plainEndings[roll][std::size_t(box)] = {double(points), sequelOf(box, points)};
            }
        }
    }

    Prospects run(Stage from) &&
    {
        for (std::size_t index = 0; index <= from.index(); ++index)
            if (const Stage stage = Stage::at(index); canFollow(stage, from))
                solveStage(stage);
        return {m_options, std::move(m_values)};
    }

private:
    float &valueAt(Stage stage, int subtotal)
    {
        return m_values[stage.index() * std::size_t(m_threshold + 1) +
                        std::size_t(std::min(subtotal, m_threshold))];
    }

    void solveStage(Stage stage)
    {
        const Sheet sheet = stage.sheet();
        if (sheet.openCount() == 0)
            return;
        listEndings(sheet);
        int reachable = 0;
        for (int face = 1; face <= faceCount; ++face)
            reachable += sheet.isOpen(upperBoxOf(face)) ? 0 : face * diceCount;

        for (int first = 0; first <= std::min(reachable, m_threshold); first += Lanes::width) {
            for (const Category box : allCategories)
                if (sheet.isOpen(box))
                    gatherSequels(stage, box, first);
            for (std::size_t roll = Handfuls::firstRoll; roll < Handfuls::count; ++roll) {
                Lanes best;
                for (const Ending &ending : m_endings[roll])
                    best = max(best, m_sequels[ending.sequel] + ending.gain);
                m_turn[roll] = best;
            }
            m_handfuls.lookAhead(m_turn, m_options.rollsPerTurn);
            for (int lane = 0; lane < Lanes::width && first + lane <= m_threshold; ++lane)
                valueAt(stage, first + lane) = float(m_turn.front().values[std::size_t(lane)]);
        }
    }

    void listEndings(const Sheet &sheet)
    {
        for (std::size_t roll = Handfuls::firstRoll; roll < Handfuls::count; ++roll) {
            std::vector<Ending> &endings = m_endings[roll];
            endings.clear();
            if (const Dice &dice = m_handfuls.diceOf(roll); isFiveAlike(dice)) {
                for (const Preview &entry : previews(m_options, sheet, dice))
                    endings.push_back({double(entry.points + entry.yahtzeeBonus),
                                       sequelOf(entry.category, entry.points)});
            } else {
                for (const Category box : allCategories)
                    if (sheet.isOpen(box))
                        endings.push_back(m_plainEndings[roll][std::size_t(box)]);
            }
        }
    }

    void gatherSequels(Stage stage, Category box, int firstSubtotal)
    {
        const int highestKind = isUpper(box) ? diceCount : int(box == Category::Yahtzee);
        for (int kind = 0; kind <= highestKind; ++kind) {
            const int points = isUpper(box) ? kind * faceOf(box) : kind;
            const Stage next = stage.after(box, points);
            Lanes &sequel = m_sequels[sequelOf(box, points)];
            for (int lane = 0; lane < Lanes::width; ++lane) {
                const int before = firstSubtotal + lane;
                const int after = before + (isUpper(box) ? points : 0);
                const bool earnsBonus = before < m_threshold && after >= m_threshold;
                sequel.values[std::size_t(lane)] =
                    valueAt(next, after) + double(earnsBonus ? m_options.upperBonus : 0);
            }
        }
    }

    const Handfuls &m_handfuls = Handfuls::all();
    Options m_options;
    int m_threshold;
    std::vector<float> m_values;
    Handfuls::Values<std::array<Ending, categoryCount>> m_plainEndings{};
    Handfuls::Values<std::vector<Ending>> m_endings;
    std::array<Lanes, std::size_t(categoryCount) * sequelsPerBox> m_sequels;
    Handfuls::Values<Lanes> m_turn;
};

} // namespace

Prospects solve(const Options &options, const Sheet &from)
{
    // Too large for the stack of a worker thread on some systems.
    const auto solver = std::make_unique<Solver>(options);
    return std::move(*solver).run(Stage::of(from));
}

} // namespace lan::yahtzee
