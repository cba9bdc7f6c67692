#include "core/games/yahtzee/ProspectsCache.h"

#include "core/games/yahtzee/Solver.h"

namespace lan::yahtzee {

struct ProspectsCache::Entry {
    Options options;
    std::size_t bytesReserved = 0;
    std::once_flag solved;
    std::shared_ptr<const Prospects> prospects;
};

ProspectsCache &ProspectsCache::instance()
{
    // About 40 solutions.
    static ProspectsCache cache(std::size_t(128) << 20U);
    return cache;
}

std::shared_ptr<const Options> ProspectsCache::retain(const Options &options)
{
    const std::scoped_lock lock(m_mutex);
    const auto found = find(options);
    const auto entry = found ? found : add(options);
    return {entry, &entry->options};
}

std::shared_ptr<const Prospects> ProspectsCache::prospectsFor(const Options &options,
                                                              const Sheet &sheet)
{
    if (options == Options() && !builtInProspects().empty())
        return std::make_shared<const Prospects>(builtInProspects());
    const auto entry = reserve(options);
    if (!entry)
        return std::make_shared<const Prospects>(solve(options, sheet));
    // Solved outside the lock, so that tables with other settings need not wait.
    std::call_once(entry->solved,
                   [&] { entry->prospects = std::make_shared<const Prospects>(solve(options)); });
    return entry->prospects;
}

std::shared_ptr<ProspectsCache::Entry> ProspectsCache::find(const Options &options)
{
    for (const std::weak_ptr<Entry> &known : m_entries)
        if (auto entry = known.lock(); entry && entry->options == options)
            return entry;
    return nullptr;
}

std::shared_ptr<ProspectsCache::Entry> ProspectsCache::add(const Options &options)
{
    std::erase_if(m_entries, [](const std::weak_ptr<Entry> &known) { return known.expired(); });
    auto entry = std::make_shared<Entry>();
    entry->options = options;
    m_entries.push_back(entry);
    return entry;
}

std::size_t ProspectsCache::bytesReserved() const
{
    std::size_t bytes = 0;
    for (const std::weak_ptr<Entry> &known : m_entries)
        if (const auto entry = known.lock())
            bytes += entry->bytesReserved;
    return bytes;
}

std::shared_ptr<ProspectsCache::Entry> ProspectsCache::reserve(const Options &options)
{
    const std::scoped_lock lock(m_mutex);
    auto entry = find(options);
    if (!entry)
        entry = m_unretained = add(options);
    if (entry->bytesReserved == 0) {
        const std::size_t bytes = Prospects::valueCount(options) * sizeof(float);
        if (bytesReserved() + bytes > m_mostBytes)
            return nullptr;
        entry->bytesReserved = bytes;
    }
    return entry;
}

} // namespace lan::yahtzee
