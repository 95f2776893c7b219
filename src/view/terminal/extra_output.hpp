#pragma once

#include <string>
#include <string_view>

#include "model/comparison.hpp"
#include "view/text/style.hpp"

namespace upsolve::view {

/// An output with carets under all that lies outside the answer, in at most 80 columns. A long one
/// is scrolled to the place where the answer and the extra text meet.
std::string extra_marked(std::string_view output, model::ByteRange answer, const Style& style);

/// The extra text alone.
std::string extra_text(std::string_view output, model::ByteRange answer);

}  // namespace upsolve::view
