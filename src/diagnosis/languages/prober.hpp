// What the diagnosis knows of one language: how to spell its edits, how to instrument a program,
// and how to rewrite one for an experiment. A language without a Prober gets no edits.
//
// An instrumented build takes three arguments: the number of the mutant to run or 0 for none, a
// Probe as a letter, and the milliseconds after which it gives up. It reports on standard error, in
// lines such as "@upsolve 12 13", which means that line 13 ran after line 12.
//
// In place of the number, Python's also takes a list such as "7:12,9:30", and makes those runs one
// after the other in one process: mutant 7 on the first 12 bytes of the input, and so on. The
// output of each is followed by a zero byte, "@upsolve" and its status, 0 or 1.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "diagnosis/source/edit.hpp"
#include "diagnosis/source/outline.hpp"
#include "run/build/variant.hpp"
#include "run/text_search.hpp"

namespace upsolve::diagnosis {

using run::following;
using run::mentions;
using run::replaced;
using run::up_to;
using run::Variant;

/// Rewrites a whole program so that one kind of mistake is gone, or so that it shows. None where
/// that would change nothing. It may edit the code, so it gets a copy.
using Experiment = std::optional<Variant> (*)(Code&);

/// An edit that puts code around an expression. In this text and the other patterns here, $ stands
/// for the expression and # for a second value.
struct Wrapper {
  std::string_view text;
  int cost = 0;
};

/// The patterns from which a mutant schema is written.
struct SchemaSyntax {
  std::string_view probe;      ///< An expression that is true, and notes that line $ runs.
  std::string_view chosen;     ///< The variable that holds the number of the chosen mutant.
  std::string_view step;       ///< Gives all mutants of a loop's step one type, as `?:` needs.
  std::string_view all_steps;  ///< Makes the choice among those mutants a legal step.
};

struct Prober {
  enum class Dialect { c, java, python };

  Dialect dialect = Dialect::c;
  Outline (*outline)(const Code&) = nullptr;

  /// Each entry lists names or operators that are written in place of each other by mistake.
  std::vector<std::string_view> confusions;
  std::vector<Wrapper> number_wrappers;
  std::vector<Wrapper> other_wrappers;       ///< These are tried on texts and on printed values.
  std::array<std::string_view, 2> extremes;  ///< The larger and the smaller of $ and #.
  Wrapper negation;
  std::array<std::string_view, 2> truths;
  std::string_view empty_statement;
  std::string_view unused_body;  ///< Stands for the body of a function that nothing calls.
  std::string_view print_a_text;
  /// How to sort $, for each start of a variable's kind.
  std::vector<std::pair<std::string_view, Wrapper>> sorts;
  /// Kinds of variable, between spaces, and the length of such a variable, $.
  std::vector<std::pair<std::string_view, std::string_view>> lengths;
  std::array<std::string_view, 2> infinities;
  std::string_view wide_integer;  ///< The 64-bit type. Python needs none.
  std::string_view decimals;      ///< Prints $ with # decimal places.
  std::string_view padded;        ///< Prints $ as # characters, with zeros in front.

  SchemaSyntax schema;  ///< Python needs none, since it compiles the chosen mutant at run time.
  /// Adds the code that reads the three arguments and reports. `text` is the mutant schema, or in
  /// Python the source itself.
  Variant (*with_runtime)(std::string_view text, std::span<const Edit> edits,
                          const run::Program& program) = nullptr;

  // An experiment is null where the language cannot have that mistake.
  Experiment wider_integers = nullptr;
  Experiment exact_arithmetic = nullptr;
  Experiment fast_input_and_output = nullptr;
  Experiment memory_of_zeros = nullptr;
  Experiment memory_of_garbage = nullptr;

  bool is_c() const { return dialect == Dialect::c; }
  bool is_java() const { return dialect == Dialect::java; }
  bool is_python() const { return dialect == Dialect::python; }
};

const Prober& c_prober();
const Prober& java_prober();
const Prober& python_prober();

/// Takes a language's id. Null for a language in which faults cannot be located.
inline const Prober* prober_of(std::string_view language) {
  if (language == "c" || language == "cpp") return &c_prober();
  if (language == "python" || language == "pypy") return &python_prober();
  return language == "java" ? &java_prober() : nullptr;
}

}  // namespace upsolve::diagnosis
