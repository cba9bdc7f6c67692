#pragma once

#include "core/match/Match.h"

namespace lan {

using Catalogue = std::vector<const GameModule *>;

/// Generated from the list in CMakeLists.txt; only programs and tests link it.
const Catalogue &allGames();

Result<const GameModule *> findGame(const Catalogue &catalogue, const QString &key);

/// A page of the manual as Markdown; a game's page is named by its key. Empty if there is none.
QString manualPage(const QString &key);

} // namespace lan
