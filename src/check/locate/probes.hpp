#pragma once

#include <future>
#include <memory>
#include <optional>

#include "run/probes/probed_source.hpp"

namespace upsolve::check {

/// A program's source, and a probed copy that is built while other work goes on.
class Probes {
 public:
  /// Without clues it lists no edits.
  Probes(const run::Program& program, std::optional<run::Clues> clues, const Deadline& deadline);

  /// Null in a language that has no probes. Ask it for copies only once the first is there.
  run::ProbedSource* source() const { return source_.get(); }

  // These wait for the copy, and throw Interrupted.
  const std::optional<run::Program>& copy() const { return made_.get().copy; }
  const std::vector<run::Edit>& edits() const { return made_.get().edits; }
  /// If the edits are few, the copy holds them all, which saves a build.
  bool holds_the_edits() const { return made_.get().holds_the_edits; }

 private:
  struct Made {
    std::vector<run::Edit> edits;
    std::optional<run::Program> copy;
    bool holds_the_edits = false;
  };

  Made make(const std::optional<run::Clues>& clues, const Deadline& deadline);

  std::unique_ptr<run::ProbedSource> source_;
  std::shared_future<Made> made_;
};

}  // namespace upsolve::check
