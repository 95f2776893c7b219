// upsolve's side of a reverse validator. That is the problem's own code, so it runs in the sandbox,
// once for each request. It keeps no state, so what its study found is kept here and sent each
// time.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/input.hpp"
#include "reverse_validator/protocol.hpp"
#include "run/helper_program.hpp"

namespace upsolve::inputs {

/// Whether the program is a validator in C++ that uses testlib.
bool is_a_testlib_validator(const run::Source& source);

/// The validator with upsolve's header and archive in place of testlib.h, so that it runs
/// backwards.
run::Source as_a_reverse_validator(run::Source validator);

/// Once the study is over, any thread may use it. Whatever takes a deadline throws Interrupted.
class ReverseValidator {
 public:
  ReverseValidator(std::shared_ptr<run::HelperProgram> program, std::vector<std::string> arguments)
      : program_(std::move(program)), arguments_(std::move(arguments)) {}

  /// Learns from the legal examples and from experiments. Returns false if the program failed.
  bool study(std::vector<std::string> examples, const Deadline& deadline);
  /// Keeps later draws within ranges such as "n=1..8". Throws UserError.
  void narrow(std::span<const std::string> narrowings);

  /// Runs one request. If the program fails, the reply has no inputs and its fault says why.
  reverse_validator::Reply ask(reverse_validator::Request request, const Deadline& deadline) const;
  reverse_validator::Reply read(std::string text, const Deadline& deadline) const;

  /// Makes an Input of a text, with the named counts among its measurements.
  model::Input input_of(std::string text, const std::vector<reverse_validator::Span>& spans) const;
  bool is_within_narrowings(const reverse_validator::Legal& input) const;

  const std::vector<reverse_validator::FieldSummary>& fields() const { return fields_; }
  /// Whether the validator leaves something open that only more examples can settle.
  bool needs_examples() const { return needs_examples_; }
  const run::Program& program() const { return program_->program(); }
  const model::Message& name() const { return program_->name(); }

 private:
  std::shared_ptr<run::HelperProgram> program_;
  std::vector<std::string> arguments_;
  std::string knowledge_;
  std::vector<reverse_validator::FieldSummary> fields_;
  std::vector<reverse_validator::Narrowing> narrowings_;
  bool needs_examples_ = false;
};

}  // namespace upsolve::inputs
