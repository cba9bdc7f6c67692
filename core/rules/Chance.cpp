#include "core/rules/Chance.h"

namespace lan {

// SplitMix64 (Steele, Lea and Flood, 2014).
std::uint32_t SeededChance::nextBits()
{
    m_state += 0x9e3779b97f4a7c15U;
    std::uint64_t bits = m_state;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return std::uint32_t((bits ^ (bits >> 31U)) >> 32U);
}

int SeededChance::below(int bound)
{
    const auto range = std::uint32_t(bound);
    // Draws below this would make the small results more likely.
    const std::uint32_t unevenShare = (0U - range) % range;
    std::uint32_t bits = nextBits();
    while (bits < unevenShare)
        bits = nextBits();
    return int(bits % range);
}

int RecordedChance::below(int bound)
{
    m_draws.push_back(m_source.below(bound));
    return m_draws.back();
}

} // namespace lan
