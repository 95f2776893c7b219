#pragma once

#include <string>

#include "model/explanation.hpp"
#include "view/text/style.hpp"

namespace upsolve::view {

enum class Steps {
  summary,  ///< All of a short explanation, and a few screens of a long one.
  all,
};

/// The legend, the steps and the answer for a terminal, in at most 100 columns.
std::string terminal_explanation(const model::Explanation& explanation, Steps steps,
                                 const Style& style);

}  // namespace upsolve::view
