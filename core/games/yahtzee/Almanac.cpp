#include "core/games/yahtzee/Almanac.h"

#include "core/games/yahtzee/Solver.h"

#include <list>
#include <mutex>

namespace lan::yahtzee {
namespace {

/// Each takes 3 to 5 MB.
constexpr std::size_t mostSolutionsKept = 8;

struct Solution {
    Options options;
    std::once_flag solved;
    std::shared_ptr<const Prospects> prospects;
};

std::shared_ptr<Solution> solutionSlot(const Options &options)
{
    static std::mutex mutex;
    static std::list<std::shared_ptr<Solution>> latest;
    const std::scoped_lock lock(mutex);
    const auto found = std::ranges::find(latest, options, &Solution::options);
    if (found != latest.end()) {
        latest.splice(latest.begin(), latest, found);
    } else {
        latest.push_front(std::make_shared<Solution>());
        latest.front()->options = options;
        if (latest.size() > mostSolutionsKept)
            latest.pop_back();
    }
    return latest.front();
}

} // namespace

std::shared_ptr<const Prospects> prospectsFor(const Options &options)
{
    if (options == Options() && !builtInProspects().empty())
        return std::make_shared<const Prospects>(builtInProspects());
    // Solved outside the list's lock, so that tables with other settings need not wait.
    const auto slot = solutionSlot(options);
    std::call_once(slot->solved,
                   [&] { slot->prospects = std::make_shared<const Prospects>(solve(options)); });
    return slot->prospects;
}

} // namespace lan::yahtzee
