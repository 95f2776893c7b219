// What a language supplies so that a fault in its programs can be located.
//
// A probed copy takes three arguments: the number of the edit to make or 0, a Probe as a letter,
// and the milliseconds after which it gives up. It reports on standard error, in lines such as
// "@upsolve 12 13": line 13 ran after line 12.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "run/build/variant.hpp"
#include "run/probes/outline.hpp"

namespace upsolve::run {

/// An edit's number holds its unit, from 1, above its place in the copy. So the other units know
/// from one comparison that they are not meant.
constexpr int kBitsOfAPlace = 13;

/// A small change within one line.
struct Edit {
  enum class Kind {
    other,
    wider_type,
    gives_a_value,  ///< To a variable that had none.
    moves_a_line,
    reaches_a_line,  ///< That did not run, as `if` for `elif` does.
    changes_flow,    ///< Or what is assigned, which a compiler may object to elsewhere.
  };

  static constexpr int kRefused = -2;  ///< As a unit: the compiler will not have the edit.

  std::size_t offset = 0;
  std::size_t length = 0;
  std::string replacement;
  int line = 0;
  int cost = 0;   ///< The lower, the more often it is the fix.
  int unit = -1;  ///< -1 for an edit that needs a build of its own.
  Kind kind = Kind::other;

  int number_at(std::size_t place) const {
    return ((unit + 1) << kBitsOfAPlace) + static_cast<int>(place);
  }

  std::string applied_to(std::string_view source) const {
    return std::string(source).replace(offset, length, replacement);
  }
};

/// A failing input and its right output, whose words the program may have misspelt or left out.
struct Clues {
  std::string input;
  std::string answer;
  std::string output;  ///< What the program printed in its place.
};

/// A change to a whole program that takes away one kind of mistake.
enum class Experiment {
  wider_integers,
  exact_arithmetic,
  fast_input_and_output,
  memory_of_zeros,
  memory_of_garbage,
};

/// An expression around another, which stands for the $.
struct Wrapper {
  std::string_view text;
  int cost = 0;
};

/// How the statements of a language with braces are switched.
struct Switching {
  std::string_view probe;  ///< Is true, and notes the line that stands for its $.
  std::string_view edit;   ///< The number of the chosen edit.
  Wrapper step;            ///< Makes any two steps the same type.
  Wrapper all_steps;
  bool casts_values = false;
  /// Adds the code behind the probes to a source that has them.
  Variant (*complete)(std::string text, const Program& program) = nullptr;
};

struct Prober {
  Outline (*outline)(const Tokens&) = nullptr;
  /// Each holds names or operators that are written in place of each other by mistake.
  std::vector<std::string_view> confusions;
  std::vector<Wrapper> number_wrappers;
  std::vector<Wrapper> other_wrappers;
  /// The larger and the smaller of $ and #.
  std::array<std::string_view, 2> extremes;
  Wrapper negation;
  std::array<std::string_view, 2> truths;
  std::string_view empty_statement;
  std::string_view last_statement;  ///< Ends the program, at least from its main function.
  std::string_view wide_integer;    ///< Empty where integers have no limit.
  std::string_view decimals;        ///< A wrapper that prints # decimal places.
  std::string_view padded;          ///< One that prints # characters, with zeros in front.

  /// One of these two is set. The second is for a language that can compile as it runs.
  std::optional<Switching> switching;
  Variant (*with_edits)(std::string_view source, std::span<const Edit> edits) = nullptr;

  /// None where the experiment would change nothing.
  std::optional<Variant> (*copy_for)(Experiment, const Tokens&) = nullptr;
};

const Prober& c_prober();
const Prober& java_prober();
const Prober& python_prober();

}  // namespace upsolve::run
