#include "core/games/yahtzee/Prospects.h"

#include "core/games/yahtzee/Scoring.h"

#include <cmath>

namespace lan::yahtzee {
namespace {

/// Chance takes the bit that the Yahtzee box does not need.
unsigned bitOf(Category box) { return 1U << unsigned(std::min(box, Category::Yahtzee)); }

} // namespace

Stage Stage::of(const Sheet &sheet)
{
    Stage stage = at(count - 1);
    for (const Category box : allCategories)
        if (const auto points = sheet[box])
            stage = stage.after(box, *points);
    return stage;
}

Stage Stage::after(Category box, int points) const
{
    if (box == Category::Yahtzee)
        return {otherOpenBoxes, points > 0 ? YahtzeeBox::Scored : YahtzeeBox::Zero};
    return {otherOpenBoxes & ~bitOf(box), yahtzeeBox};
}

Sheet Stage::sheet() const
{
    Sheet sample;
    for (const Category box : allCategories)
        if (box != Category::Yahtzee && (otherOpenBoxes & bitOf(box)) == 0)
            sample[box] = 0;
    if (yahtzeeBox != YahtzeeBox::Open)
        sample[Category::Yahtzee] = yahtzeeBox == YahtzeeBox::Scored ? 1 : 0;
    return sample;
}

Prospects::Prospects(const Options &options, std::vector<float> values)
    : m_threshold(options.upperBonusThreshold), m_values(std::move(values))
{
}

Prospects::Prospects(std::span<const std::uint16_t> packed)
    : m_threshold(Options().upperBonusThreshold), m_packed(packed)
{
}

double Prospects::from(Stage stage, int subtotal) const
{
    const std::size_t index =
        stage.index() * std::size_t(m_threshold + 1) + std::size_t(std::min(subtotal, m_threshold));
    return m_packed.empty() ? m_values[index] : double(m_packed[index]) / packedPerPoint;
}

double Prospects::from(const Sheet &sheet) const
{
    return from(Stage::of(sheet), upperSubtotal(sheet));
}

std::vector<std::uint16_t> Prospects::packed() const
{
    std::vector<std::uint16_t> all(m_packed.begin(), m_packed.end());
    all.reserve(m_values.size());
    for (const float value : m_values)
        all.push_back(std::uint16_t(std::lround(value * packedPerPoint)));
    return all;
}

} // namespace lan::yahtzee
