// What builds and runs say.

#include "view/text/wording.hpp"

namespace upsolve::view {

std::span<const Wording> run_wordings() { return {}; }

}  // namespace upsolve::view
