#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "model/checker.hpp"
#include "model/description.hpp"
#include "model/input_source.hpp"
#include "model/mistake.hpp"
#include "model/oracle.hpp"
#include "model/test.hpp"
#include "run/helper_program.hpp"

namespace upsolve::check {

/// A program that gives the right answers.
struct Reference {
  std::shared_ptr<run::HelperProgram> program;
  /// Builds it under the sanitizers. Empty for a language that has none.
  std::function<run::Program(const Deadline&)> build_sanitized;
  /// It comes with a collection or a package, whose judge has accepted it.
  bool is_accepted = false;
};

/// What JudgeRules::derived_time is worked out from, and how far the checks so far have got.
struct AcceptedTimes {
  /// Each builds an accepted solution. Null for one that cannot run here.
  std::vector<std::function<std::shared_ptr<run::HelperProgram>(const Deadline&)>> solutions;
  std::vector<model::Test> tests;
  /// Some solution or test is left out, so the judge's limit may be longer.
  bool is_partial = false;
  std::set<std::pair<std::size_t, std::uint64_t>> timed;  ///< A solution, and an input's hash.
  std::optional<double> slowest;
};

/// The guarantees that nothing checks. Only the given tests are known to keep them.
struct Assumptions {
  std::vector<std::string> sentences;
  std::string statement;  ///< The file or URL that they were read from. Empty for a format file.
  /// The one that says that no upper bound was found, so that the largest size is unknown.
  std::optional<std::string> missing_bound;
  /// Admits the inputs that keep what all samples share, such as distinct values. May be null.
  std::shared_ptr<const model::InputSource> like_the_samples;
};

/// All that a check needs to know. None of the three parts is null.
struct Problem {
  model::Description description;
  std::shared_ptr<const model::InputSource> inputs;
  std::shared_ptr<model::Oracle> oracle;
  std::shared_ptr<model::Checker> checker;
  std::vector<model::Test> tests;
  std::vector<model::Mistake<model::Input>> mistakes;
  /// On parts that could not be used so far. Every report repeats them.
  std::function<std::vector<model::Message>()> warnings = [] {
    return std::vector<model::Message>();
  };
  std::vector<model::GeneratedTest> generated_tests;
  model::Listing listing = model::Listing::nothing;
  std::optional<model::Message> parts;  ///< Which were used, and which missing one would help most.
  std::vector<std::string> programs;    ///< The paths of its helper programs.
  std::vector<Reference> references;    ///< Those that answer every input, the most trusted first.
  /// Small tests with answers, to try a reference on. Smallest first.
  std::vector<model::Test> samples;
  bool has_only_tests = false;     ///< Nothing makes new inputs.
  bool lacks_its_checker = false;  ///< Many answers are right, but only a comparison judges.
  Assumptions assumptions;
  /// Why a statement's samples are all that there is to try. They then earn no pass.
  std::optional<model::Message> lacks_a_format;
  /// The groups that admit a new input, where groups differ in how they judge. Throws Interrupted.
  std::function<std::vector<model::TestGroup>(const model::Input&, const Deadline&)>
      groups_admitting;
  std::shared_ptr<AcceptedTimes> accepted_times;  ///< Null unless the time limit is derived.
  /// A package's own solutions by their paths, with the id of the language that it gives them. That
  /// is empty for one that may be in Python 2, as a user's is not.
  std::map<std::string, std::string> languages_of_solutions;
  /// Whether a helper program is being built, or waits for its turn.
  std::function<bool()> is_building = [] { return false; };
};

}  // namespace upsolve::check
