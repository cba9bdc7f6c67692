#include "core/rules/FieldCheck.h"

namespace lan {

void FieldCheck::append(std::string &path, std::string_view key)
{
    if (!path.empty())
        path += '.';
    path += key;
}

void FieldCheck::append(std::string &path, std::size_t index)
{
    path += '[' + std::to_string(index) + ']';
}

void FieldCheck::append(std::string &path, Seat seat) { append(path, std::size_t(seat.index())); }

} // namespace lan
