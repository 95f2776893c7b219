#include "check/locate/probes.hpp"

namespace upsolve::check {

Probes::Probes(const run::Program& program, std::optional<run::Clues> clues,
               const Deadline& deadline)
    : source_(run::ProbedSource::of(program)),
      made_(std::async(std::launch::async, &Probes::make, this, std::move(clues), deadline)) {}

Probes::Made Probes::make(const std::optional<run::Clues>& clues, const Deadline& deadline) {
  if (!source_) return {};
  if (clues) {
    std::vector<run::Edit> edits = source_->edits(*clues);
    if (edits.size() <= source_->edits_of_a_copy()) {
      if (auto copy = source_->with_probes(edits, deadline)) return {edits, copy, true};
    }
  }
  std::vector<run::Edit> none;
  Made made{.copy = source_->with_probes(none, deadline)};
  // The build has shown which statements can be switched.
  if (clues) made.edits = source_->edits(*clues);
  return made;
}

}  // namespace upsolve::check
