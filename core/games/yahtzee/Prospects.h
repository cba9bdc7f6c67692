#pragma once

#include "core/games/yahtzee/Types.h"

#include <cstdint>
#include <span>
#include <vector>

namespace lan::yahtzee {

/// All that matters to the rest of a game about a sheet, apart from its upper subtotal. Filling
/// a box always leads to a lower `index()`.
struct Stage {
    static constexpr std::size_t count = 3U << (categoryCount - 1);

    enum class YahtzeeBox { Zero, Scored, Open };

    unsigned otherOpenBoxes = 0; ///< One bit for each box but the Yahtzee box.
    YahtzeeBox yahtzeeBox = YahtzeeBox::Zero;

    static Stage of(const Sheet &sheet);
    static Stage at(std::size_t index) { return {unsigned(index / 3), YahtzeeBox(index % 3)}; }
    std::size_t index() const { return std::size_t(otherOpenBoxes) * 3 + std::size_t(yahtzeeBox); }

    Stage after(Category box, int points) const;
    /// A sheet at this stage, with nothing in its upper boxes.
    Sheet sheet() const;
};

/// The points that perfect solitaire play can still expect, from the start of any turn.
class Prospects
{
public:
    /// Packed values count in these parts of a point, which suits the default settings.
    static constexpr int packedPerPoint = 128;

    /// A row for each Stage, with an entry for each subtotal up to the threshold.
    static std::size_t valueCount(const Options &options)
    {
        return Stage::count * std::size_t(options.upperBonusThreshold + 1);
    }

    Prospects(const Options &options, std::vector<float> values);
    /// For the default settings. The values are not copied.
    explicit Prospects(std::span<const std::uint16_t> packed);

    /// An upper bonus that is already earned is not counted.
    double from(Stage stage, int subtotal) const;
    double from(const Sheet &sheet) const;

    std::vector<std::uint16_t> packed() const;

private:
    int m_threshold;
    std::vector<float> m_values;
    std::span<const std::uint16_t> m_packed;
};

/// The packed Prospects of the default settings, which the build computes. A cross build that
/// cannot run its own programs has none.
std::span<const std::uint16_t> builtInProspects();

} // namespace lan::yahtzee
