#include "load/gather_parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <iterator>
#include <utility>

#include "load/collections/catalogue.hpp"
#include "load/judge_rules.hpp"
#include "load/load_problem.hpp"
#include "load/packages/layouts.hpp"
#include "load/statements/statement_file.hpp"
#include "problems/problems.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::load {
namespace {

namespace fs = std::filesystem;

GatheredParts parts_of_the_named_problem(const ProblemRequest& request) {
  std::optional<fs::path> solution;
  if (request.solution) solution = *request.solution;
  if (request.name.empty()) {
    if (gives_inputs(request) || (!solution && gives_a_part(request))) return {};
    if (!solution) throw UserError("PROBLEM is required, or flags that give its parts");
    return {read_parts(solution->has_parent_path() ? solution->parent_path() : ".", solution)};
  }
  if (const problems::BuiltIn* built_in = problems::find(request.name)) {
    if (!built_in->aliases.front().starts_with("boj:")) return {};
    return {{.rules = rules_of_baekjoon()}};
  }
  if (names_a_format(request.name))
    return {{.title = fs::path(request.name).stem(), .format = request.name}};
  std::optional<Parts> at_the_path;
  if (names_a_folder_or_zip(request.name)) {
    at_the_path = read_parts(request.name, solution);
    // A learner's folder 1753 may hold nothing but the solution to that problem.
    if (has_inputs(*at_the_path) || gives_inputs(request) || request.input)
      return {std::move(*at_the_path)};
  }
  if (std::optional<model::ListedProblem> listed = Catalogue().find(request.name)) {
    GatheredParts parts{read_parts_shown_as(listed->folder, listed->id, solution)};
    parts.listed = std::move(listed);
    return parts;
  }
  if (at_the_path) return {std::move(*at_the_path)};
  if (in_lower_case(fs::path(request.name).extension()) == ".pdf")
    throw UserError(tr("{} is a PDF, which upsolve cannot read; paste its text into a .txt file",
                       request.name));
  if (!names_a_statement(request.name)) throw UnknownProblem(request.name);
  GatheredParts parts{
      {.title = fs::path(request.name).stem(), .statement_file = statement_named(request.name)}};
  parts.needs_its_statement = true;
  return parts;
}

/// What the user gives takes the place of every group's own rule.
void for_each_group(Parts& parts, const std::function<void(model::TestGroup&)>& change) {
  std::ranges::for_each(parts.groups, change);
  for (TestPart& test : parts.tests) change(test.group);
}

/// The programs of `given` take the place of those with the same job.
void replace_programs(GatheredParts& parts, Parts given) {
  // With no validator and few examples, only the collection can show that a brute force is wrong.
  const bool has_a_second_opinion = parts.listed && is_of_leetcode(*parts.listed) &&
                                    !given.references.empty() && !parts.references.empty();
  for (const auto list : {&Parts::references, &Parts::generators, &Parts::validators}) {
    for (const ProgramPart& part : given.*list) parts.asked_for.insert(part.name);
    if (list == &Parts::references && has_a_second_opinion)
      given.references.push_back(parts.references.front());
    if (!(given.*list).empty()) parts.*list = given.*list;
  }
  for (const auto judge : {&Parts::checker, &Parts::interactor}) {
    if (const std::optional<ProgramPart>& part = given.*judge) {
      parts.asked_for.insert(part->name);
      parts.*judge = part;
    }
  }
  if (!given.validators.empty()) parts.lacks_a_validator = false;
  if (given.checker)
    for_each_group(parts, [](model::TestGroup& group) { group.checker_arguments.reset(); });
}

/// The user's parts take the place of the problem's, but the tests of both are used.
void lay_over(GatheredParts& parts, Parts own) {
  const bool gives_a_statement = own.statement_file && !own.statement_file->is_a_guess;
  parts.needs_its_statement = gives_a_statement || (parts.statement_file && !has_inputs(parts));
  if (gives_a_statement) {
    parts.statement_file = own.statement_file;
    parts.statement.clear();
  }
  if (own.format) parts.format = own.format;
  if (own.megabytes) parts.megabytes = own.megabytes;
  if (own.seconds) {
    parts.seconds = own.seconds;
    parts.rules.derived_time.reset();
  }
  const model::Comparison& wanted = own.rules.comparison;
  model::Comparison& comparison = parts.rules.comparison;
  const bool changes_the_mode =
      wanted.mode != model::Comparison::Mode::automatic && wanted.mode != comparison.mode;
  if (changes_the_mode || wanted.tolerance || wanted.ignore_case) {
    if (changes_the_mode) comparison.mode = wanted.mode;
    if (wanted.tolerance) comparison.tolerance = wanted.tolerance;
    comparison.ignore_case |= wanted.ignore_case;
    parts.states_its_comparison = true;
    parts.allows_many_answers = false;
    for_each_group(parts, [](model::TestGroup& group) { group.comparison.reset(); });
  }
  parts.needs_an_interactor |= own.needs_an_interactor;
  std::ranges::move(own.tests, std::back_inserter(parts.tests));
  std::ranges::move(own.stray_inputs, std::back_inserter(parts.stray_inputs));
  replace_programs(parts, std::move(own));
}

/// A folder that is not yet a whole problem gets the rest from a collection that has its URL.
GatheredParts with_its_collection(GatheredParts own, const ProblemRequest& request) {
  const bool is_whole = !own.validators.empty() || own.interactor ||
                        (!own.references.empty() && (own.format || own.has_accepted_solutions));
  if (is_whole || own.url.empty() || own.listed || own.is_package) return own;
  const std::vector<model::ListedProblem> found = Catalogue().matches(own.url);
  if (found.empty() || found.front().folder.empty()) return own;
  GatheredParts parts{
      read_parts_shown_as(found.front().folder, found.front().id, request.solution)};
  parts.listed = found.front();
  lay_over(parts, std::move(own));
  return parts;
}

/// A word that names no file is a command, unless it looks like a mistyped file name.
ProgramPart program_named(const std::string& words) {
  std::error_code missing;
  const bool is_command = !fs::exists(words, missing) && (words.find(' ') != words.npos ||
                                                          words.find_first_of("./") == words.npos);
  ProgramPart part{words, {words}};
  if (is_command) part.source.command = words;
  part.source.sees_neighbours = true;
  part.source.root = "/";
  return part;
}

Parts programs_of_the_flags(const ProblemRequest& request) {
  Parts given;
  std::ranges::transform(request.references, std::back_inserter(given.references), program_named);
  std::ranges::transform(request.generators, std::back_inserter(given.generators), program_named);
  std::ranges::transform(request.validators, std::back_inserter(given.validators), program_named);
  if (request.checker) given.checker = program_named(*request.checker);
  if (request.interactor) given.interactor = program_named(*request.interactor);
  return given;
}

void refuse_contradictions(const ProblemRequest& request) {
  if (const problems::BuiltIn* built_in = problems::find(request.name)) {
    if (!request.references.empty() || request.checker || request.tolerance) {
      throw UserError(
          tr("{} is built in and has its own answers; leave out --reference, --checker and "
             "--tolerance",
             built_in->name));
    }
    if (request.interactor)
      throw UserError(built_in->name + " is not interactive; leave out --interactor");
  }
  const auto refuse_beside_a_judge = [&](bool given, std::string_view flag) {
    if (!given || !(request.checker || request.interactor)) return;
    throw UserError(fmt::format("{} does all the comparing; leave out {}",
                                request.checker ? "a checker" : "an interactor", flag));
  };
  refuse_beside_a_judge(request.tolerance.has_value(), "--tolerance");
  refuse_beside_a_judge(request.compare.has_value(), "--compare");
  refuse_beside_a_judge(request.ignore_case, "--ignore-case");
  refuse_beside_a_judge(request.any_order.has_value(), "--any-order");
}

/// Where a folder leaves open which problem it is, or how outputs are judged, any verdict could be
/// wrong. So those warnings are errors, unless a flag has settled the matter.
void settle_conflicts(const ProblemRequest& request, Parts& parts) {
  if (request.checker || request.interactor) {
    std::erase_if(parts.warnings,
                  [](const model::Message& warning) { return warning.id == "part-has-a-rival"; });
  }
  for (const model::Message& warning : parts.warnings) {
    if (is_listed(warning.id, "several-problems several-formats several-cph-problems") ||
        warning.id == "part-has-a-rival")
      throw model::ProblemError(warning);
  }
}

void settle_stray_inputs(Parts& parts) {
  const bool can_tell =
      parts.format || parts.interactor || (!parts.validators.empty() && !parts.lacks_a_validator);
  for (const TestPart& test : std::exchange(parts.stray_inputs, {})) {
    if (can_tell) {
      parts.tests.push_back(test);
    } else {
      parts.warnings.push_back(model::message("input-is-stray", test.name));
    }
  }
}

/// A reference may be the user's brute force, so the standard streams do for it too.
void apply_rules_to_helpers(Parts& parts) {
  const model::JudgeRules& rules = parts.rules;
  const bool has_files =
      std::ranges::any_of(parts.tests, [](const TestPart& test) { return !test.files.empty(); });
  const auto apply = [&](ProgramPart& solution) {
    solution.source.helper_megabytes =
        std::max(rules.helper_megabytes, parts.megabytes.value_or(0));
    solution.source.working_files = {.input = rules.input_file,
                                     .output = rules.output_file,
                                     .allows_streams = true,
                                     .come_with_tests = has_files};
  };
  std::ranges::for_each(parts.references, apply);
  std::ranges::for_each(parts.rejected, apply);
  for (std::optional<ProgramPart>& solution : parts.timed_solutions)
    if (solution) apply(*solution);
  for (std::optional<ProgramPart>* judge : {&parts.checker, &parts.interactor})
    if (*judge) (*judge)->source.helper_megabytes = rules.helper_megabytes;
}

void apply_comparison(const ProblemRequest& request, Parts& parts) {
  if (!gives_a_comparison(request)) return;
  model::Comparison& comparison = parts.rules.comparison;
  if (request.compare) {
    const auto mode = model::mode_named(*request.compare);
    if (!mode) {
      throw UserError(
          fmt::format("--compare is \"{}\"; choose auto, words, lines, baekjoon, exact or values",
                      *request.compare));
    }
    comparison.mode = *mode;
  }
  comparison.ignore_case |= request.ignore_case;
  if (request.any_order) {
    const auto order = model::any_order_named(*request.any_order);
    if (!order)
      throw UserError(
          fmt::format("--any-order is \"{}\"; choose outer, all or none", *request.any_order));
    if (comparison.mode != model::Comparison::Mode::values)
      throw UserError("--any-order is for a function's result; judge a program with a --checker");
    comparison.any_order = *order;
  }
  if (request.tolerance) comparison.tolerance = request.tolerance;
  parts.checker.reset();
  parts.allows_many_answers = false;
  for_each_group(parts, [](model::TestGroup& group) { group.comparison.reset(); });
}

}  // namespace

void add_include_folders(const ProblemRequest& request, ProgramPart& part) {
  std::ranges::copy(request.include_folders, std::back_inserter(part.source.include_folders));
}

void add_include_folders(const ProblemRequest& request, Parts& parts) {
  const auto add_if_present = [&](std::optional<ProgramPart>& part) {
    if (part) add_include_folders(request, *part);
  };
  for (auto* list : {&parts.validators, &parts.generators, &parts.references, &parts.rejected})
    for (ProgramPart& part : *list) add_include_folders(request, part);
  add_if_present(parts.checker);
  add_if_present(parts.interactor);
  std::ranges::for_each(parts.timed_solutions, add_if_present);
  std::ranges::for_each(parts.tests, add_if_present, &TestPart::generator);
}

ProgramPart program_required_by(const std::filesystem::path& format, const std::string& name,
                                const ProblemRequest& request) {
  const std::string path = format.parent_path() / name;
  ProgramPart part{path, {.path = path, .sees_neighbours = true, .root = "/"}};
  add_include_folders(request, part);
  return part;
}

void describe_as_listed(const GatheredParts& parts, model::Description& description) {
  description.name = parts.listed->id;
  description.url = parts.url;
  description.collection = parts.listed->collection;
  description.folder = parts.listed->folder;
}

GatheredParts gather_parts(const ProblemRequest& request, bool is_for_a_check) {
  refuse_contradictions(request);
  GatheredParts parts = parts_of_the_named_problem(request);
  if (!gives_a_part(request)) parts = with_its_collection(std::move(parts), request);
  if (request.additions) lay_over(parts, read_parts(*request.additions));
  replace_programs(parts, programs_of_the_flags(request));
  settle_conflicts(request, parts);
  if (request.tests) {
    parts.tests = tests_in(*request.tests);
  } else if (!request.input) {
    settle_stray_inputs(parts);
  }
  parts.tests_asked_for = request.tests.has_value();
  parts.function = signature_in_the_sources(parts, request);
  add_statement(parts, is_for_a_check);
  settle_the_function(parts, request);
  if (request.time_limit) parts.rules.derived_time.reset();
  apply_comparison(request, parts);
  apply_rules_to_helpers(parts);
  add_include_folders(request, parts);
  return parts;
}

}  // namespace upsolve::load
