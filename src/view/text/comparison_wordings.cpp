// How an accepted output differs from the answer.

#include <array>

#include "view/text/wording.hpp"

namespace upsolve::view {
namespace {

constexpr auto kComparisonWordings = std::to_array<Wording>({
    {"layout-blank-line", "line {0} is blank where the answer has {1:word}"},
    {"layout-blank-answer", "line {0} has {1:word} where the answer is blank"},
    {"layout-word-count", "line {0} has {1:word} where the answer has {2}"},
    {"layout-leading-spaces", "line {0} has other leading spaces"},
    {"layout-inner-spaces", "line {0} has other spaces between its words"},
    {"integer-for-integer", "{0} for {1}"},
    {"answer-is-not-json",
     "the answer to {0} is {1}, but a function's result is one JSON value: a string has double "
     "quotes, and true, false and null are in lower case"},
});

}  // namespace

std::span<const Wording> comparison_wordings() { return kComparisonWordings; }

}  // namespace upsolve::view
