// Decides whether a changed program is right. Among thousands of mutants, some pass the known
// inputs by chance. So a patch must pass every known input, and then at least a hundred new ones,
// many of them near a failure. A new input that refutes a patch joins the evidence, and stops the
// next such patch at once.
#pragma once

#include <memory>

#include "diagnosis/evidence/evidence.hpp"

namespace upsolve::diagnosis {

/// A changed program that passed: how many failing inputs it fixes, and how many new ones it
/// passed.
struct PassingPatch {
  std::int64_t failing = 0;
  std::int64_t fresh = 0;
};

/// It throws Interrupted at the evidence's deadline.
class PatchTester {
 public:
  explicit PatchTester(Evidence& evidence) : evidence_(evidence) {}

  /// Runs the program itself on new inputs, until the evidence has enough failing and passing runs
  /// or a moment has passed.
  void gather_more();
  /// Whether the inputs have more than one answer among them. Where every answer is "No", a patch
  /// that always prints "No" would pass, and that would show nothing.
  bool answers_differ() const;

  bool fixes_the_counterexample(const run::Program& patched) const;
  std::optional<PassingPatch> test(const run::Program& patched);
  /// It is not run again on the known inputs that it `has_passed`.
  std::optional<PassingPatch> test(CaseRunners& patched,
                                   const std::function<bool(const Tried&)>& has_passed = {});

 private:
  std::optional<model::Drawn> draw(const Deadline& deadline);
  /// Adds a few cases to fresh_. Returns false once the source has no more.
  bool draw_fresh(const Deadline& deadline);
  bool refutes(const Case& failed);
  double seconds_for(const Tried& known) const;

  Evidence& evidence_;
  std::unique_ptr<model::InputStream> stream_;
  Random random_{1};
  std::unordered_set<std::uint64_t> drawn_;
  std::vector<Case> fresh_;  ///< New cases with their answers. All patches share them.
  bool has_every_input_ = false;
  bool has_skipped_inputs_ = false;
};

}  // namespace upsolve::diagnosis
