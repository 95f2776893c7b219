#pragma once

// A difference that lies in spaces or line ends, which a report has to make visible.

#include <optional>
#include <string>
#include <string_view>

#include "model/report.hpp"
#include "support/translation.hpp"

namespace upsolve::view {

inline constexpr std::string_view kSpacingLegend =
    translatable("· is a space, → a tab, ␍ a carriage return and ↵ a line end.");

/// An output with a sign for each space, tab, carriage return and line end.
struct VisibleOutput {
  std::string text;
  model::ByteRange mark;  ///< What differs. Empty where the output ends there.
  std::string naming;     ///< The same in words, such as "a line end".
};

struct SpacingDifference {
  VisibleOutput expected;
  VisibleOutput actual;
  std::ptrdiff_t line = 0;  ///< Counted from 1.
};

/// None unless a wrong answer rests on spaces or line ends alone.
std::optional<SpacingDifference> visible_spacing(const model::Counterexample& found);

}  // namespace upsolve::view
