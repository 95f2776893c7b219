// What the search and the diagnosis say.

#include <array>

#include "view/text/wording.hpp"

namespace upsolve::view {
namespace {

constexpr auto kCheckWordings = std::to_array<Wording>({
    {"undefined-behaviour", "Undefined behaviour on this input, {0}."},
    {"undefined-behaviour-in-a-pass",
     "undefined behaviour, {0} (on {1}); the answers were right here, but may not be on the judge"},
    {"other-layout",
     "the words are right, but on {0}, {1}; Baekjoon and other judges that compare lines reject "
     "that, and so does --compare lines"},
    {"other-integer",
     "the tolerance accepted the integer {0} on {1}; a judge may want integers exact"},
});

}  // namespace

std::span<const Wording> check_wordings() { return kCheckWordings; }

}  // namespace upsolve::view
