#include "ui/games/yahtzee/DiceBoard.h"

namespace lan::yahtzee {

Cues DiceBoard::cuesOf(const Event &event) const
{
    if (isAnyOf<DiceRolled>(event))
        return {{Sound::Dice, 0.1}};
    if (isAnyOf<CategoryScored>(event))
        return {{Sound::Pencil}};
    return {};
}

} // namespace lan::yahtzee
