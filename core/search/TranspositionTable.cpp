#include "core/search/TranspositionTable.h"

#include <algorithm>
#include <bit>

namespace lan::search {

TranspositionTable::TranspositionTable(std::int64_t nodes)
    : m_entries(std::bit_ceil(std::size_t(std::clamp<std::int64_t>(nodes / 4, 1 << 8, 1 << 18))))
{
}

} // namespace lan::search
