#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "judging/programs/dialogue_faults.hpp"
#include "judging/programs/grade.hpp"
#include "model/checker.hpp"
#include "run/dialogue.hpp"
#include "run/helper_program.hpp"

namespace upsolve::judging {

struct InteractorSetup {
  std::shared_ptr<run::HelperProgram> program;  ///< Built with BuildOptions::given_files.
  bool icpc = false;                            ///< ICPC's conventions, and otherwise testlib's.
  std::vector<std::string> arguments;           ///< After those of the convention.
  /// May be null. testlib's second stage, on what the interactor wrote to its OUTPUT file.
  std::shared_ptr<model::Checker> checker;
  /// The tests have answer files, so the interactor or the checker may be unable to do without.
  bool has_answers = false;
  double seconds = 10;  ///< Besides the solution's own limit.
};

/// A dialogue, judged.
struct Interaction {
  /// Passed, or a wrong answer. Where `outcome` is no success, that is the verdict instead.
  model::Ruling ruling;
  run::Outcome outcome;  ///< The solution's. An ending that a rejection caused counts as a success.
  std::string transcript;
  bool judged = false;
  bool deadlocked = false;
};

/// The Checker of an interactive problem. Any thread may call it.
class Interactor : public model::Checker {
 public:
  explicit Interactor(InteractorSetup setup) : setup_(std::move(setup)) {}

  /// The points that this program gets on an input are full marks, and what the interactor writes
  /// of it is the checker's answer where a test has none. Call it before any dialogue.
  void set_reference(run::Program reference) { reference_ = std::move(reference); }

  /// A dialogue that is not judged. Throws Interrupted.
  run::Dialogue talk(run::Runner& solution, const model::Limits& limits, const model::Input& input,
                     const std::optional<model::Answer>& answer, const Deadline& deadline) const;
  /// Throws ProblemError and Interrupted.
  Interaction conduct(run::Runner& solution, const model::Limits& limits, const model::Input& input,
                      const std::optional<model::Answer>& answer, const Deadline& deadline);

  /// Judges all that a solution said, as if it had said it without listening.
  model::Ruling judge(const model::Input& input, const std::string& output,
                      const std::optional<model::Answer>& answer,
                      const Deadline& deadline) override;
  void require_to_reject_junk(const model::Input& input, const std::optional<model::Answer>& answer,
                              const Deadline& deadline) override;
  bool needs_an_answer() const override { return false; }
  bool is_interactive() const override { return true; }

 private:
  run::Extras extras_for(const model::Input& input,
                         const std::optional<model::Answer>& answer) const;
  Pairing pair_with(run::Runner& solution, const model::Limits& limits, const model::Input& input,
                    const std::optional<model::Answer>& answer) const;
  Grade grade_in(const run::Outcome& ended) const;
  /// How the interactor ended with the reference. None if there is none, or if that failed.
  std::optional<run::Outcome> ending_with_the_reference(const model::Input& input,
                                                        const std::optional<model::Answer>& answer,
                                                        const Deadline& deadline) const;
  bool reference_gets_no_more(const Grade& given, const model::Input& input,
                              const std::optional<model::Answer>& answer,
                              const Deadline& deadline) const;
  /// Throws ProblemError, unless the lack of an answer may be the cause of the fault.
  std::nullopt_t blame(model::Message fault, const std::optional<model::Answer>& answer) const;

  // Each of these gives none where it takes an answer to tell, and there is none.
  std::optional<model::Ruling> rule_on_dialogue(const Pairing& pairing,
                                                const run::Dialogue& dialogue,
                                                const model::Input& input,
                                                const std::optional<model::Answer>& answer,
                                                const Deadline& deadline);
  std::optional<model::Ruling> rule(const run::Outcome& ended, std::string_view said,
                                    const model::Input& input,
                                    const std::optional<model::Answer>& answer,
                                    const Deadline& deadline);
  std::optional<model::Ruling> ask_checker(const std::string& written, const model::Input& input,
                                           std::optional<model::Answer> answer,
                                           const Deadline& deadline);
  void try_without_answer(const run::Dialogue& dialogue, const model::Input& input,
                          const Deadline& deadline);

  InteractorSetup setup_;
  std::optional<run::Program> reference_;
  std::atomic<int> tries_without_answer_ = 0;
  std::atomic<bool> interactor_needs_answers_ = false;
  std::atomic<bool> checker_needs_answers_ = false;
};

std::shared_ptr<model::Checker> interactor_checker(InteractorSetup setup);

/// Null unless the checker is interactive.
inline Interactor* as_interactor(model::Checker& checker) {
  return dynamic_cast<Interactor*>(&checker);
}

}  // namespace upsolve::judging
