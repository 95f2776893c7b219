#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "run/helper_program.hpp"

namespace upsolve::inputs {

/// A user's program that prints an input for a seed. Any thread may use it.
class Generator {
 public:
  explicit Generator(std::shared_ptr<run::HelperProgram> program) : program_(std::move(program)) {}

  /// Throws ProblemError if the program fails, and Interrupted.
  std::string output_for(std::uint64_t seed, const Deadline& deadline) const;
  /// Learns from an output whether the program uses its seed. The first one is put to the test.
  void note(std::uint64_t seed, const std::string& output, const Deadline& deadline);
  /// On a program that misuses its seed, or that has given nothing.
  std::optional<model::Message> warning() const;

  const model::Message& name() const { return program_->name(); }

 private:
  std::shared_ptr<run::HelperProgram> program_;
  mutable std::mutex mutex_;
  std::string first_output_;
  int seeds_ = 0;
  bool varies_ = false;
  bool repeats_ = true;
};

}  // namespace upsolve::inputs
