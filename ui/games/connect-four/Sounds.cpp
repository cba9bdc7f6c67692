#include "ui/games/connect-four/ConnectFourBoard.h"

namespace lan::connectfour {

Cues ConnectFourBoard::cuesOf(const Event &event) const
{
    if (isAnyOf<PieceDropped>(event))
        return {{Sound::Drop, 0.55}};
    return {};
}

} // namespace lan::connectfour
