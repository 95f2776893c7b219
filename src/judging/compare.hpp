#pragma once

// Comparing an output with the answer. Two texts are read as words and the gaps around them: the
// comparison's case and tolerance decide which words are the same, and its mode which gaps are.
// The mode `values` reads them as JSON instead (json_values.hpp).

#include <cstddef>
#include <optional>
#include <string_view>

#include "model/comparison.hpp"
#include "model/message.hpp"

namespace upsolve::judging {

bool is_within(double right, double given, model::Tolerance tolerance);

/// The comparison with the mode `automatic` settled for this answer, as the functions below need
/// it.
model::Comparison comparison_for(std::string_view answer, model::Comparison comparison);

/// Whether the comparison accepts the output. O(n) time.
bool matches(std::string_view expected, std::string_view actual,
             const model::Comparison& comparison);

/// The position of the first word that differs, itself or in the gap before it: the number of words
/// where only the last gap differs. None if the outputs match.
std::optional<std::size_t> first_difference(std::string_view expected, std::string_view actual,
                                            const model::Comparison& comparison = {});

/// Both sides for an output that matches, and neither for one that differs only in its layout.
model::Sides sides_with_answer(std::string_view expected, std::string_view actual,
                               const model::Comparison& comparison = {});

/// Where the expected words stand in an output that ends with them or, failing that, begins so.
std::optional<model::ByteRange> answer_within(std::string_view expected, std::string_view actual,
                                              const model::Comparison& comparison = {});

/// The widest difference between two reals, absolute or relative, that counts as rounding.
inline constexpr double kWidestRounding = 1e-4;

/// The one way in which an output that does not match is nearly the answer, if there is one.
model::NearMiss near_miss(std::string_view expected, std::string_view actual,
                          const model::Comparison& comparison);

/// For outputs whose words match, the first way in which they differ line by line, as a clause:
/// "line 1 has 6 words where the answer has 2". None if the mode `lines` accepts their layout.
std::optional<model::Message> layout_difference(std::string_view expected, std::string_view actual);

/// The first integer that the tolerance took for a different one: "100000051 for 100000001".
std::optional<model::Message> tolerated_integers(std::string_view expected, std::string_view actual,
                                                 const model::Comparison& comparison);

}  // namespace upsolve::judging
