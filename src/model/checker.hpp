#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/comparison.hpp"
#include "model/input.hpp"
#include "model/oracle.hpp"
#include "model/report.hpp"

namespace upsolve::model {

/// What a checker makes of the output of a run that ended normally.
struct Ruling {
  Verdict verdict = Verdict::passed;  ///< Or wrong_answer, or extra_output.
  Sides sides;                        ///< For extra output: where the answer stands.
  std::optional<Message> objection;   ///< A checker program's own words.
  std::vector<Message> doubts;        ///< Why a stricter judge might reject what passed.
  bool abstains = false;              ///< It could not tell, so the pass means nothing.
  bool partial = false;  ///< The wrong answer earned some points, but fewer than the answer gets.
};

/// Judges outputs, by the rules of the group that an input's details give. Any thread may call it.
class Checker {
 public:
  virtual ~Checker() = default;

  /// Gets an answer unless `needs_an_answer` is false. Throws ProblemError and Interrupted.
  virtual Ruling judge(const Input& input, const std::string& output,
                       const std::optional<Answer>& answer, const Deadline& deadline) = 0;
  /// Tries it on outputs that cannot be right, since a checker that accepts those may acquit no
  /// program. Throws ProblemError if it fails that trial, and Interrupted.
  virtual void require_to_reject_junk(const Input&, const std::optional<Answer>&, const Deadline&) {
  }
  /// False for a checker that may judge by the input alone, and may accept many outputs.
  virtual bool needs_an_answer() const = 0;
  /// True for a judging::Interactor, which takes part in each run and needs no answer.
  virtual bool is_interactive() const { return false; }
  /// The rule by which it compares, if it is that kind of checker.
  virtual std::optional<Comparison> comparison() const { return std::nullopt; }
  /// Fills in where and how an output differs from the answer. The counterexample's copy may be
  /// cut.
  virtual void mark(const TestGroup&, Verdict, std::string_view /*whole_output*/,
                    Counterexample&) const {}
};

}  // namespace upsolve::model
