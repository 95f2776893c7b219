// Builds changed copies of a program. The user's file is never touched.
//
// An instrumented build reports the lines that run, and holds many mutants, of which an argument
// chooses one. Some edits do not compile, so a failed build is repeated without those that the
// compiler's errors point to.
#pragma once

#include <future>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "diagnosis/edits/edits.hpp"
#include "run/outcome.hpp"

namespace upsolve::diagnosis {

/// What a run of an instrumented build reports.
enum class Probe : char {
  nothing = 'n',
  branches = 'b',  ///< Each pair of lines that ran one after the other, once.
  samples = 's',   ///< The line that is running, every few milliseconds.
};

/// The arguments for a run of an instrumented build. Mutant 0 is the program as it is.
std::vector<std::string> probe_arguments(int mutant, Probe probe, double seconds);

/// The pairs of lines that a run reported. The second of each pair ran after the first.
std::vector<std::pair<int, int>> probe_reports(const run::Outcome& outcome);

/// Its builds throw Interrupted, and give none where the compiler refuses.
class Instrumenter {
 public:
  /// Starts the first instrumented build, which has no mutants, in the background. Null for a
  /// program that cannot be instrumented.
  static std::unique_ptr<Instrumenter> start(const run::Program& program, const Deadline& deadline,
                                             std::shared_ptr<run::WarmCompiler> compiler = nullptr);
  Instrumenter(run::Program program, const Prober& prober);
  /// The same for one of this program's mutants.
  std::unique_ptr<Instrumenter> start_on(const run::Program& mutant,
                                         const Deadline& deadline) const {
    return start(mutant, deadline, compiler_);
  }

  const Prober& prober() const { return prober_; }
  std::string_view source() const { return source_text(program_); }
  /// Whether the edit makes a whole condition always true or always false.
  bool forces_a_condition(const Edit& edit) const {
    return edit.unit >= 0 && outline_.units[edit.unit].kind == Unit::Kind::condition &&
           edit.length == code_.text(outline_.units[edit.unit].range).size() &&
           (edit.replacement == prober_.truths[0] || edit.replacement == prober_.truths[1]);
  }
  /// Waits for that build to end.
  const std::optional<run::Program>& first_build() const { return first_build_.get(); }
  /// The edits of the code on those lines, or of all code if none are given. The first build must
  /// have ended.
  std::vector<Edit> edits(const Clues& clues, const std::set<int>& lines_that_ran) const;
  /// The first and the last line of the unit that an edit is part of. None for code that
  /// gets no probe, such as a global's value.
  std::optional<std::pair<int, int>> lines_around(const Edit& edit) const;
  bool is_in_a_helper_class(const Edit& edit) const { return helper_lines_.contains(edit.line); }
  std::size_t most_mutants_in_a_build() const;

  /// A further instrumented build, in which `edits[k]` is chosen by its number_at(k). Edits that do
  /// not compile are marked as refused. The first build must have ended.
  std::optional<run::Program> instrumented(std::vector<Edit>& edits, const Deadline& deadline);
  // These two are built as the program itself was. Any thread may call them at any time.
  std::optional<run::Program> mutant(const Edit& edit, const Deadline& deadline) const;
  std::optional<run::Program> rewritten(Experiment experiment, const Deadline& deadline) const;

 private:
  run::BuiltVariant build(Variant variant, const Deadline& deadline) const {
    return build_variant(program_, std::move(variant), deadline, compiler_.get());
  }

  run::Program program_;
  const Prober& prober_;
  std::shared_ptr<run::WarmCompiler> compiler_;  ///< Null where there will be few builds.
  std::string used_source_;  ///< The source without the functions that nothing calls.
  Code code_;
  Outline outline_;
  std::set<int> helper_lines_;
  std::set<int> plain_units_;  ///< These units do not compile as part of a mutant schema.
  /// It uses the other members, so it must be last.
  std::shared_future<std::optional<run::Program>> first_build_;
};

}  // namespace upsolve::diagnosis
