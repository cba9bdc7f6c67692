#include "core/games/yahtzee/Handfuls.h"

#include <map>

namespace lan::yahtzee {

const Handfuls &Handfuls::all()
{
    static const Handfuls handfuls;
    return handfuls;
}

Handfuls::Handfuls()
{
    // Breadth first from the empty hand, so that a handful comes after all its parts.
    std::map<Dice, std::size_t> numbers{{Dice{}, 0}};
    for (std::size_t handful = 0; handful < firstRoll; ++handful) {
        for (int face = 1; face <= faceCount; ++face) {
            Dice faces = m_faces[handful];
            faces.front() = face;
            std::ranges::sort(faces);
            const std::size_t larger = numbers.try_emplace(faces, numbers.size()).first->second;
            m_faces[larger] = faces;
            m_larger[handful][std::size_t(face - 1)] = larger;
            m_smaller[larger].push_back(handful);
        }
    }
}

std::size_t Handfuls::numberOf(const Dice &dice, const Held &held) const
{
    std::size_t number = 0;
    for (std::size_t die = 0; die < dice.size(); ++die)
        if (held[die])
            number = m_larger[number][std::size_t(dice[die] - 1)];
    return number;
}

} // namespace lan::yahtzee
