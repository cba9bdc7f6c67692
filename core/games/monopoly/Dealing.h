#pragma once

#include "core/games/monopoly/Moves.h"
#include "core/rules/Bot.h"

namespace lan::monopoly {

/// Whether a bot in `seat`, on either side of the trade, is better off with it.
bool likesTrade(const View &view, Seat seat, const Trade &trade, Level level);

/// The best deal that its partner should like too. A refused one is asked for again only some
/// rounds later, at a clearly better price, and at most twice.
std::optional<OfferTrade> proposeTrade(const View &view, Seat seat, Level level);

} // namespace lan::monopoly
