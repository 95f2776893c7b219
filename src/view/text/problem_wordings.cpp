// What is said about a problem's parts.

#include <array>

#include "view/text/wording.hpp"

namespace upsolve::view {
namespace {

constexpr auto kProblemWordings = std::to_array<Wording>({
    {"verbatim", "{0}"},
    {"line", "line {0}"},
    {"line-of", "line {0} of {1}"},
    {"short-input", "the input \"{0}\""},
    {"long-input", "an input of {0:value} that starts \"{1}\""},
});

}  // namespace

std::span<const Wording> problem_wordings() { return kProblemWordings; }

}  // namespace upsolve::view
