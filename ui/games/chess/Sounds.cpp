#include "ui/games/chess/ChessBoard.h"

namespace lan::chess {

Cues ChessBoard::cuesOf(const Event &event) const
{
    if (const auto *made = std::get_if<MoveMade>(&event)) {
        const Cue landing{made->capture ? Sound::Knock : Sound::Tap, 0.8};
        return made->check ? Cues{landing, {Sound::Setback, 1}} : Cues{landing};
    }
    if (isAnyOf<DrawOffered>(event))
        return {{Sound::Message}};
    return {};
}

} // namespace lan::chess
