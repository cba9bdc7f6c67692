#pragma once

/// The setting `moves`: what was played before a table began.

#include "core/match/Decoder.h"
#include "core/match/Encoder.h"
#include "core/match/Words.h"

#include <QCoreApplication>

#include <string>
#include <vector>

namespace lan {

inline void startMovesField(Encoder &out, const std::vector<std::string> &moves)
{
    out("moves", moves);
}

/// Every step repeats them, and no drawing rule ends them. A table that is stored with more opens.
inline void startMovesField(Decoder &in, std::vector<std::string> &moves)
{
    constexpr int mostMoves = 5000;
    in("moves", moves);
    if (in.isStrict() && std::ssize(moves) > mostMoves)
        in.refuse(CommonWords::badConfig(
            "settings.moves",
            QCoreApplication::translate("StartMoves", "it takes at most %1 entries.")
                .arg(mostMoves)));
}

} // namespace lan
