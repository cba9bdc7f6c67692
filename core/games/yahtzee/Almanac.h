#pragma once

#include "core/games/yahtzee/Prospects.h"

namespace lan::yahtzee {

/// The packed Prospects of the default settings, which the build computes. A cross build that
/// cannot run its own programs has none.
std::span<const std::uint16_t> builtInProspects();

/// Other settings are solved by the first caller who needs them, and the latest few are kept.
/// Any thread may call it.
std::shared_ptr<const Prospects> prospectsFor(const Options &options);

} // namespace lan::yahtzee
