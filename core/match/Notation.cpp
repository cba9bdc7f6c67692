#include "core/match/Notation.h"

namespace lan {

const std::string *findTag(std::span<const Tag> tags, std::string_view name)
{
    const auto found = std::ranges::find(tags, name, &Tag::name);
    return found == tags.end() ? nullptr : &found->value;
}

} // namespace lan
