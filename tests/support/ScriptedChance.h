#pragma once

#include "core/rules/Chance.h"

#include <deque>
#include <stdexcept>

namespace lan::test {

/// Gives the draws that a test scripted, and seeded ones after them.
class ScriptedChance final : public Chance
{
public:
    explicit ScriptedChance(std::uint64_t seed = 1) : m_rest(seed) {}

    void script(std::initializer_list<int> draws) { m_script.insert(m_script.end(), draws); }
    void scriptDice(std::initializer_list<int> faces)
    {
        for (const int face : faces)
            m_script.push_back(face - 1);
    }

    int below(int bound) override
    {
        if (m_script.empty())
            return m_rest.below(bound);
        const int draw = m_script.front();
        m_script.pop_front();
        if (draw >= bound)
            throw std::logic_error("the scripted draw is out of range");
        return draw;
    }

private:
    std::deque<int> m_script;
    SeededChance m_rest;
};

} // namespace lan::test
