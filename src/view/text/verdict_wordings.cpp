// Why a check is inconclusive, and what to do about it.

#include <array>

#include "view/text/wording.hpp"

namespace upsolve::view {
namespace {

constexpr auto kVerdictWordings = std::to_array<Wording>({
    {"over-the-limit",
     "it took {0:.2f} s on an input of {1:value}; the time limit is {2} s, though the judge may be "
     "faster than this machine"},
});

}  // namespace

std::span<const Wording> verdict_wordings() { return kVerdictWordings; }

}  // namespace upsolve::view
