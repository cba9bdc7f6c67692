#pragma once

#include <cstdint>
#include <iterator>
#include <utility>
#include <vector>

namespace lan {

/// The only source of randomness for rules and bots.
class Chance
{
public:
    virtual ~Chance() = default;

    /// A uniform whole number from 0 to bound - 1. The bound is positive.
    virtual int below(int bound) = 0;

    int die() { return below(6) + 1; }
    bool percent(int likelihood) { return below(100) < likelihood; }

    /// One element of a container that is not empty.
    template <class Container>
    auto pick(const Container &items)
    {
        return items[std::size_t(below(int(std::size(items))))];
    }

    /// Unlike std::shuffle, gives the same order with every standard library.
    template <class Container>
    void shuffle(Container &items)
    {
        for (auto count = std::size_t(std::size(items)); count > 1; --count)
            std::swap(items[count - 1], items[std::size_t(below(int(count)))]);
    }
};

/// The same draws for the same seed, on every platform.
class SeededChance final : public Chance
{
public:
    explicit SeededChance(std::uint64_t seed) : m_state(seed) {}
    int below(int bound) override;

private:
    std::uint32_t nextBits();

    std::uint64_t m_state;
};

/// Passes on another source's draws and keeps them.
class RecordedChance final : public Chance
{
public:
    explicit RecordedChance(Chance &source) : m_source(source) {}
    int below(int bound) override;
    const std::vector<int> &draws() const { return m_draws; }

private:
    Chance &m_source;
    std::vector<int> m_draws;
};

} // namespace lan
