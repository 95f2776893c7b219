// Copies of a program for experiments. The user's file is never touched.
#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "run/outcome.hpp"
#include "run/probes/prober.hpp"

namespace upsolve::run {

/// What a run of a probed copy reports.
enum class Probe : char {
  nothing = 'n',
  branches = 'b',  ///< Each pair of lines that ran one after the other, once.
  samples = 's',   ///< The line that is running, every few milliseconds.
};

/// The arguments for a run of a probed copy. Edit 0 is none.
std::vector<std::string> probe_arguments(int edit, Probe probe, double seconds);

/// The lines of a report, each with the line that ran before it.
std::vector<std::pair<int, int>> probe_reports(const Outcome& outcome);

/// A program's source, read so that copies can be made. Its builds throw Interrupted.
class ProbedSource {
 public:
  /// Null in a language that has no probes.
  static std::unique_ptr<ProbedSource> of(const Program& program);
  ProbedSource(Program program, const Prober& prober);

  std::string_view text() const { return tokens_.source(); }
  /// The likeliest first.
  std::vector<Edit> edits(const Clues& clues) const;
  /// The first and the last line of the code that an edit is part of. None for code that gets no
  /// probe, such as a global's value.
  std::optional<std::pair<int, int>> probed_lines(const Edit& edit) const;
  /// Whether an edit runs in a probed copy as it would on its own. In C it does not: that copy is
  /// not optimised, and its undefined behaviour differs.
  bool probed_copies_are_faithful() const {
    return !prober_.switching || prober_.switching->casts_values;
  }
  /// How many edits one copy should hold.
  std::size_t edits_of_a_copy() const;

  /// A probed copy, in which `edits[k]` has its number_at(k). Those that the compiler refuses are
  /// marked so.
  std::optional<Program> with_probes(std::vector<Edit>& edits, const Deadline& deadline);
  /// Built as the program itself is. Any thread may ask for these.
  std::optional<Program> with_edit(const Edit& edit, const Deadline& deadline) const;
  std::optional<Program> copy_for(Experiment experiment, const Deadline& deadline) const;

 private:
  Program program_;
  const Prober& prober_;
  Tokens tokens_;
  Outline outline_;
  std::set<int> plain_units_;  ///< Those that the compiler will not have switched.
};

}  // namespace upsolve::run
