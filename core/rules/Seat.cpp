#include "core/rules/Seat.h"

namespace lan {

std::vector<Seat> firstSeats(int count)
{
    std::vector<Seat> seats;
    seats.reserve(std::size_t(count));
    for (int index = 0; index < count; ++index)
        seats.emplace_back(index);
    return seats;
}

} // namespace lan
