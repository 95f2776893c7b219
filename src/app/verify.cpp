#include "app/verify.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "app/check.hpp"
#include "app/verifying/verifier.hpp"
#include "diagnosis/instrument/branch_guide.hpp"
#include "inputs/reversed/reverse_validator.hpp"
#include "load/collections/catalogue.hpp"
#include "load/config.hpp"
#include "load/load_problem.hpp"
#include "problems/problems.hpp"
#include "support/stopwatch.hpp"

namespace upsolve::app {
namespace {

using model::message;

constexpr double kSecondsForEachSearch = 5;
constexpr std::int64_t kInputsForEachSearch = 1000;

upsolve::check::Options verifying_options(const VerifyRequest& request) {
  upsolve::check::Options options{.seed = request.seed.value_or(kDefaultSeed),
                                  .budget = request.budget,
                                  .inputs = request.runs,
                                  .jobs = static_cast<int>(request.jobs.value_or(usable_cores())),
                                  .sandbox = !request.no_sandbox};
  if (!request.budget && !request.runs) {
    options.budget = kSecondsForEachSearch;
    options.inputs = kInputsForEachSearch;
  }
  options.make_guide = diagnosis::instrumented_guide;
  return options;
}

/// Where there is no testlib.h, upsolve's own header stands in for it.
bool builds_without_testlib(const Verifier& verifier, const load::ProgramPart& validator) {
  if (!inputs::is_a_testlib_validator(validator.source)) return false;
  verifier.builds.start(load::Role::reverse_validator, validator);
  try {
    try {
      verifier.builds.get(load::Role::validator, validator, verifier.deadline);
      return false;
    } catch (const Unavailable&) {
      return verifier.builds.get(load::Role::reverse_validator, validator, verifier.deadline) !=
             nullptr;
    }
  } catch (const std::runtime_error&) {
    return false;
  }
}

void load_rules(Verifier& verifier) {
  const load::Parts& parts = verifier.parts;
  bool all_build = true;
  for (const load::ProgramPart& part : parts.validators)
    all_build &= builds_without_testlib(verifier, part) ||
                 verifier.built(load::Role::validator, part) != nullptr;
  const bool has_a_format =
      parts.has_a_format() || problems::find(verifier.request.name) != nullptr;
  if (!has_a_format && (parts.validators.empty() || !all_build || parts.lacks_a_validator))
    return verifier.note(message("legality-is-untested"));
  verifier.rules =
      load::load_problem(verifier.request, verifier.deadline, load::Purpose::validating).inputs;
}

/// Whether the problem has answers to judge by, and inputs that they are for.
bool can_judge(const Verifier& verifier, const check::Problem& problem) {
  const auto has_an_answer = [&](const model::Test& test) {
    return problem.oracle->answer(test.input, model::Oracle::Effort::insist, verifier.deadline)
        .has_value();
  };
  if (!problem.oracle->answers_new_inputs() && !problem.checker->is_interactive())
    return std::ranges::any_of(problem.tests, has_an_answer);
  if (!verifier.parts.references.empty() && !problem.checker->is_interactive())
    return verifier.result.judged > 0;
  return verifier.result.drawn > 0 || !problem.tests.empty() || !problem.generated_tests.empty() ||
         !verifier.parts.generators.empty();
}

void verify_parts(Verifier verifier) {
  for (const model::Message& warning : verifier.parts.warnings) {
    if (warning.id == "part-is-missing" || warning.id == "part-leads-outside") {
      verifier.find("missing-part", warning);
    } else {
      verifier.note(warning);
    }
  }
  load_rules(verifier);
  verify_inputs(verifier);
  verifier.on_step(message("building-parts"));
  const check::Problem problem = load::load_problem(verifier.request, verifier.deadline);
  verify_drawing(verifier, *problem.inputs);
  verify_references(verifier, problem);
  verifier.result.checkable = can_judge(verifier, problem);
  if (verifier.result.checkable) {
    verify_wrong_programs(verifier, problem);
  } else {
    verifier.find("cannot-be-checked", message("nothing-is-judged"));
  }
}

void keep_what_was_added(load::GatheredParts& parts) {
  for (auto* programs : {&parts.references, &parts.generators, &parts.rejected}) {
    std::erase_if(*programs, [&](const load::ProgramPart& part) {
      return !parts.asked_for.contains(part.name);
    });
  }
  std::erase_if(parts.tests, [](const load::TestPart& test) { return test.generator.has_value(); });
}

/// None, with a finding, for a name that is no one problem's.
std::optional<load::GatheredParts> parts_named(const load::ProblemRequest& request,
                                               VerifyResult& result) {
  model::Message cause;
  try {
    return load::gather_parts(request);
  } catch (const load::UnknownProblem& error) {
    cause = model::cause_of(error);
    if (const auto advice = load::Catalogue().advice_on(request.name))
      cause = message("unknown-with-advice", cause, *advice);
  } catch (const model::ProblemError& error) {
    if (error.cause().id != "id-is-ambiguous") throw;
    cause = error.cause();
  }
  result.unknown = true;
  result.verification.findings.push_back({"unknown-problem", cause});
  return std::nullopt;
}

}  // namespace

load::HelperBuilds::Helper Verifier::built(load::Role role, const load::ProgramPart& part) const {
  on_step(message("building-part", part.source.path.filename().string()));
  try {
    return builds.get(role, part, deadline);
  } catch (const UserError& error) {
    find("does-not-build", model::cause_of(error));
  } catch (const Unavailable& error) {
    note(message("helper-passed-over", load::name_of(role, part), model::cause_of(error)));
    lacks_a_tool = true;
  }
  return nullptr;
}

std::vector<std::string> problems_to_verify(const VerifyRequest& request) {
  if (request.problems.empty()) throw model::ProblemError(message("nothing-to-verify"));
  const load::Catalogue catalogue;
  std::vector<std::string> all;
  std::set<std::string> seen;
  const auto add = [&](const std::string& name) {
    if (seen.insert(name).second) all.push_back(name);
  };
  for (const std::string& word : request.problems) {
    if (const auto members = catalogue.problems_of(word)) {
      for (const model::ListedProblem& problem : *members) add(problem.id);
    } else {
      add(word);
    }
  }
  if (!request.sample || *request.sample >= std::ssize(all)) return all;
  std::vector<std::size_t> places(all.size());
  std::iota(places.begin(), places.end(), 0);
  Random(request.seed.value_or(kDefaultSeed)).shuffle(places);
  places.resize(*request.sample);
  std::ranges::sort(places);
  std::vector<std::string> chosen;
  chosen.reserve(places.size());
  for (const std::size_t place : places) chosen.push_back(all[place]);
  return chosen;
}

VerifyResult verify(const std::string& problem, const VerifyRequest& request,
                    const std::stop_token& stop, const OnVerifyStep& on_step) {
  const Stopwatch watch;
  const Deadline deadline(stop);
  load::ProblemRequest loading{.name = problem, .no_sandbox = request.no_sandbox};
  loading.additions = request.additions;
  loading.include_folders = request.include_folders;
  load::add_configured_folders(loading);
  upsolve::check::Options options = verifying_options(request);
  options.stop = stop;

  VerifyResult result{{.problem = problem}};
  model::Verification& verification = result.verification;
  bool lacks_a_tool = false;
  try {
    if (std::optional<load::GatheredParts> parts = parts_named(loading, result)) {
      if (request.additions) keep_what_was_added(*parts);
      if (parts->listed) {
        verification.problem = parts->listed->id;
        verification.collection = parts->listed->collection;
      }
      load::HelperBuilds builds(!request.no_sandbox, parts->scratch);
      verify_parts(
          {loading, *parts, builds, options, deadline, on_step, verification, lacks_a_tool});
    }
  } catch (const std::exception& error) {
    deadline.enforce();
    lacks_a_tool |= dynamic_cast<const Unavailable*>(&error) != nullptr;
    verification.checkable = false;
    verification.findings.push_back({"cannot-be-checked", model::cause_of(error)});
  }
  result.unavailable = lacks_a_tool && !verification.checkable;
  verification.seconds = watch.seconds();
  return result;
}

}  // namespace upsolve::app
