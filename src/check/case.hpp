#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "format/generate/draw.hpp"
#include "format/model/input.hpp"
#include "model/problem.hpp"

namespace upsolve::check {

/// A legal input with its right answer.
struct Case {
  format::Input input;
  std::string expected;
  bool answered = true;  ///< Otherwise nothing knows the answer, and only the run itself is judged.
  bool timed = false;    ///< It runs in a fresh process, whose time counts.
  std::string test;      ///< The name of the user's test file that it is, if any.
  format::Tally tally;   ///< Of the draws that led up to it.
  std::optional<std::string> as_saved;  ///< An answer file's own bytes, which are right too.
  bool generated = false;               ///< It came from the user's generator.
  bool largest = false;                 ///< It was drawn at the largest size.
  double started = 0;                   ///< When the work on it began, in seconds of search.
};

/// None if the input breaks the problem's guarantee. A user's reference is too dear to ask about
/// every candidate, so there the case has no answer until `consult`.
std::optional<Case> solved(const model::Problem& problem, format::Input input,
                           const Deadline& deadline = {});

/// The same for an input that is known to keep the guarantee.
Case case_of(const model::Problem& problem, format::Input input);

/// Asks the user's reference, if there is one and the case needs it.
void consult(const model::Problem& problem, Case& asked, model::Reference::Effort effort,
             const Deadline& deadline);

/// None if the draw breaks the problem's guarantee. Throws format::FormatError if it finds no
/// input.
std::optional<Case> drawn(const model::Problem& problem, Random& random, const format::Plan& plan,
                          const Deadline& deadline = {}, format::Tally* tally = nullptr);
std::optional<Case> shaped(const model::Problem& problem, Random& random, const model::Shape& shape,
                           std::int64_t size);

/// How large an answer is: the sum of its numbers.
double score(const Case& solved_case);

/// Answers of one class tell much the same: each small answer is a class, and large ones are
/// grouped by their leading bits.
std::int64_t answer_class(const Case& solved_case);

/// Changes values, but no size, to raise the answer. It stops at `goal`, or after `steps` changes.
Case climb(const model::Problem& problem, Case start, Random& random, std::int64_t steps,
           double goal);

}  // namespace upsolve::check
