#pragma once

#include "core/games/yahtzee/Prospects.h"

#include <cstddef>
#include <memory>
#include <mutex>
#include <vector>

namespace lan::yahtzee {

/// Keeps the solution of each set of house rules for as long as a table plays by them. Any thread
/// may use it.
class ProspectsCache
{
public:
    explicit ProspectsCache(std::size_t mostBytes) : m_mostBytes(mostBytes) {}
    /// The one that tables and bots use.
    static ProspectsCache &instance();

    /// A copy of the options. Their solution is freed with the last such copy.
    std::shared_ptr<const Options> retain(const Options &options);
    /// Valid for all that can follow `sheet`. The first caller for any options waits for the
    /// solver. A full cache drops nothing, since tables take turns and each would drop the next
    /// one's solution: it solves only the boxes that are still open, and does not keep them.
    std::shared_ptr<const Prospects> prospectsFor(const Options &options, const Sheet &sheet = {});

private:
    struct Entry;

    // These need the lock.
    std::shared_ptr<Entry> find(const Options &options);
    std::shared_ptr<Entry> add(const Options &options);
    std::size_t bytesReserved() const;

    /// Null if there is no room for its solution.
    std::shared_ptr<Entry> reserve(const Options &options);

    const std::size_t m_mostBytes;
    std::mutex m_mutex;
    std::vector<std::weak_ptr<Entry>> m_entries;
    /// The latest options that nobody retains: those of hints at another computer's table.
    std::shared_ptr<Entry> m_unretained;
};

} // namespace lan::yahtzee
