#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "model/input_source.hpp"
#include "run/helper_program.hpp"

namespace upsolve::inputs {

/// A user's program that prints an input for a seed. Any thread may use it.
class Generator {
 public:
  /// A program whose build may still be under way.
  struct Build {
    model::Message name;
    std::function<bool()> is_done;
    /// Waits for it. Null if it cannot be used.
    std::function<std::shared_ptr<run::HelperProgram>(const Deadline&)> get;
  };

  /// With `may_be_passed_over`, a fault of the program is only a warning.
  Generator(Build build, std::vector<std::string> arguments, bool may_be_passed_over)
      : build_(std::move(build)),
        arguments_(std::move(arguments)),
        may_be_passed_over_(may_be_passed_over) {}

  bool is_being_built() const { return !build_.is_done(); }
  bool can_be_used(const Deadline& deadline) const { return build_.get(deadline) != nullptr; }

  /// What it prints, with each line ended by one line feed, as a judge's inputs are. Needs a
  /// program that can be used. Throws ProblemError if it fails, and Interrupted.
  std::string output_for(std::uint64_t seed, const Deadline& deadline) const;
  /// Throws the fault, or keeps it for the warning.
  void blame(const model::ProblemError& fault);
  /// Learns from an output whether the program uses its seed. The first one is put to the test.
  void note(std::uint64_t seed, const std::string& output, const Deadline& deadline);
  /// Why no pass can rest on it: it has only failed, or its output does not follow from its seed
  /// alone. It is asked about its first seed again, since the clock has moved on. Throws
  /// Interrupted.
  std::optional<model::Message> failed_trial(const Deadline& deadline);
  /// On a program that misuses its seed, or that has failed.
  std::optional<model::Message> warning() const;
  bool may_be_passed_over() const { return may_be_passed_over_; }

  const model::Message& name() const { return build_.name; }

 private:
  std::optional<model::Message> misuse_of_the_seed() const;

  Build build_;
  std::vector<std::string> arguments_;
  bool may_be_passed_over_;
  mutable std::mutex mutex_;
  std::optional<model::Message> fault_;
  std::uint64_t first_seed_ = 0;
  std::string first_output_;
  int seeds_ = 0;
  bool varies_ = false;
  bool repeats_ = true;
};

/// What a program prints with these arguments and no seed. Throws ProblemError if it fails, or if
/// `rules` do not admit that, and Interrupted.
model::Input generated_test(run::HelperProgram& program, const std::vector<std::string>& arguments,
                            const model::InputSource& rules, const Deadline& deadline);

}  // namespace upsolve::inputs
