#pragma once

#include "core/games/life/Options.h"

namespace lan::life {

/// A square of the standard board, before it has an id and neighbours.
struct Episode {
    SquareType type;
    const char *label;
    const char *story;
    int amount = 0;
};

/// A piece of road without a fork.
using Stretch = std::vector<Episode>;

Stretch collegeStretch();
Stretch workStretch();
Stretch youthStretch();
Stretch familyStretch();
Stretch worldStretch();
Stretch primeStretch();
Stretch steadyStretch();
Stretch ventureStretch();
Stretch autumnStretch();
Stretch countrysideStretch();
Stretch estatesStretch();

} // namespace lan::life
