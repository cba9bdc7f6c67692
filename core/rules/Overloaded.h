#pragma once

#include <utility>
#include <variant>

namespace lan {

template <class... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};
template <class... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

/// Calls the handler for the variant's alternative. Without a catch-all handler, a new
/// alternative fails to compile until it is handled.
template <class Variant, class... Handlers>
decltype(auto) dispatch(Variant &&variant, Handlers &&...handlers)
{
    return std::visit(Overloaded{std::forward<Handlers>(handlers)...},
                      std::forward<Variant>(variant));
}

} // namespace lan
