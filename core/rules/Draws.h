#pragma once

#include "core/rules/Seat.h"

/// Agreeing on a draw, in a game for two. Either player may offer at any time. The offer stands
/// until the other accepts it, declines it or moves.
namespace lan {

struct OfferDraw {
    friend bool operator==(const OfferDraw &, const OfferDraw &) = default;
};
struct AcceptDraw {
    friend bool operator==(const AcceptDraw &, const AcceptDraw &) = default;
};
struct DeclineDraw {
    friend bool operator==(const DeclineDraw &, const DeclineDraw &) = default;
};

struct DrawOffered {
    Seat seat;
};
struct DrawDeclined {
    Seat seat; ///< Who declined.
};

/// `view` has `drawOfferedBy`, an optional seat.
bool isOfferedDraw(const auto &view, Seat seat) { return view.drawOfferedBy == seat.opponent(); }

} // namespace lan
