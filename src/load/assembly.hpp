// A problem while it is put together from its parts. Only load/ uses this.
#pragma once

#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include "inputs/generator/generator.hpp"
#include "inputs/validator/validator_program.hpp"
#include "judging/oracles.hpp"
#include "load/gather_parts.hpp"
#include "load/helper_builds.hpp"
#include "load/load_problem.hpp"
#include "load/parts_summary.hpp"
#include "load/test_files.hpp"

namespace upsolve::load {

using Helper = HelperBuilds::Helper;

struct Assembly {
  const ProblemRequest& request;
  Purpose purpose;
  const Deadline& deadline;
  const problems::BuiltIn* built_in;  ///< Null for any other problem.
  GatheredParts parts;
  std::shared_ptr<HelperBuilds> builds;

  check::Problem problem;
  PartsUsed used;
  bool draws = false;                      ///< From its validator.
  std::vector<model::Message> unanswered;  ///< The names of tests.
  std::vector<model::Test> all_tests;      ///< Also those that --input takes the place of.

  bool has_a_format() const { return built_in != nullptr || parts.has_a_format(); }
  /// Throws UserError.
  format::Format parse_format() const;
  void for_each_program(const std::function<void(Role, const ProgramPart&)>& visit) const;
  /// Waits for the build, and counts the part as used. Null for a folder's that cannot be used.
  Helper helper(Role role, const ProgramPart& part);
  std::shared_ptr<inputs::Generator> generator(const ProgramPart& part) const;
};

inputs::ValidatorProgram validator_program(Helper program, const ProgramPart& part);

/// Whether one testlib validator says what is legal.
bool can_be_drawn_from(const Assembly& made);
/// Null if that validator does not work with upsolve's own header.
std::shared_ptr<const model::InputSource> reversed_inputs(Assembly& made,
                                                          const std::vector<TestTexts>& tests);

// These come in this order.
void add_rules_and_tests(Assembly& made);
void add_generators(Assembly& made);
void add_checker(Assembly& made);
void add_oracle(Assembly& made);

}  // namespace upsolve::load
