#pragma once

#include <future>
#include <memory>
#include <optional>

#include "run/probes/probed_source.hpp"

namespace upsolve::check {

/// A program's source, and a probed copy that is built while other work goes on.
class Probes {
 public:
  Probes(const run::Program& program, const Deadline& deadline)
      : source_(run::ProbedSource::of(program)),
        copy_(std::async(std::launch::async, [this, deadline] {
          std::vector<run::Edit> none;
          return source_ ? source_->with_probes(none, deadline) : std::nullopt;
        })) {}

  /// Null in a language that has no probes. Ask it for edits only once the copy is there.
  run::ProbedSource* source() const { return source_.get(); }
  /// Waits for it. Throws Interrupted.
  const std::optional<run::Program>& copy() const { return copy_.get(); }

 private:
  std::unique_ptr<run::ProbedSource> source_;
  std::shared_future<std::optional<run::Program>> copy_;
};

}  // namespace upsolve::check
