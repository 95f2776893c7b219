#include "load/load_problem.hpp"

#include "load/assembly.hpp"
#include "load/test_files.hpp"
#include "problems/problems.hpp"
#include "support/files.hpp"
#include "support/shell_quoting.hpp"
#include "support/translation.hpp"

namespace upsolve::load {
namespace {

bool takes_no_input(const GatheredParts& parts) {
  return parts.tests.size() == 1 && parts.tests.front().input_text == "";
}

using model::message;

constexpr model::Limits kUsualLimits{.seconds = 2, .megabytes = 512};

std::vector<model::Mistake<model::Input>> mistakes_of(const problems::BuiltIn& built_in) {
  std::vector<model::Mistake<model::Input>> all;
  for (const problems::Mistake& mistake : built_in.mistakes) {
    all.push_back({mistake.id, mistake.hint});
    for (const problems::Variant& variant : mistake.variants) {
      all.back().variants.emplace_back([&variant](const model::Input& input) {
        return variant(input.structure<format::Input>());
      });
    }
  }
  return all;
}

void describe(Assembly& made) {
  model::Description& description = made.problem.description;
  const model::JudgeRules& rules = made.parts.rules;
  if (made.built_in != nullptr) {
    description = problems::describe(*made.built_in);
    made.problem.mistakes = mistakes_of(*made.built_in);
    model::Limits& base = description.limits.base;
    base = {made.parts.seconds.value_or(base.seconds),
            made.parts.megabytes.value_or(base.megabytes)};
  } else {
    description.name =
        made.request.name.empty() ? made.request.solution.value_or("problem") : made.request.name;
    description.title = made.parts.title;
    description.statement = made.parts.statement;
    if (made.parts.listed) describe_as_listed(made.parts, description);
    description.limits = {.base = {made.parts.seconds.value_or(kUsualLimits.seconds),
                                   made.parts.megabytes.value_or(kUsualLimits.megabytes)},
                          .time_is_stated = made.parts.seconds.has_value(),
                          .same_time_for_all = !rules.has_allowances && made.parts.seconds,
                          .same_memory_for_all = !rules.has_allowances && made.parts.megabytes};
    if (made.parts.format) description.format = read_file(*made.parts.format, kMostFormatBytes);
    if (made.parts.statement_format) description.format = made.parts.statement_format->text;
    if (made.parts.has_read_its_statement) {
      description.url = made.parts.url;
      made.used.names.push_back(message("the-statement", made.parts.statement_file->name));
    }
  }
  description.rules = rules;
  description.function = made.parts.function;
  description.guess = made.request.guess;
  for (const auto* solutions : {&made.parts.references, &made.parts.rejected}) {
    for (const ProgramPart& part : *solutions) {
      const run::Source& source = part.source;
      if (source.may_be_python2 || source.language)
        made.problem.languages_of_solutions[source.path] = source.language.value_or("");
    }
  }
  model::JudgeLimits& limits = description.limits;
  if (made.request.time_limit) {
    limits = {.base = {*made.request.time_limit, limits.base.megabytes},
              .same_time_for_all = true,
              .same_memory_for_all = limits.same_memory_for_all};
  }
  if (made.request.memory_limit) {
    limits.base.megabytes = *made.request.memory_limit;
    limits.same_memory_for_all = true;
  }
}

bool is_only_a_format(const Assembly& made) {
  return made.built_in != nullptr || names_a_format(made.request.name);
}

model::Message folder_in_words(const Assembly& made) {
  if (!made.request.name.empty()) return model::verbatim(made.request.name);
  const std::filesystem::path folder = std::filesystem::path(*made.request.solution).parent_path();
  return folder.empty() ? message("this-folder") : model::verbatim(folder.string());
}

void require_a_part(const Assembly& made) {
  if (made.used.names.empty() && !made.request.input)
    throw model::ProblemError(message("no-parts", folder_in_words(made)));
}

model::Message summary_of_parts(const Assembly& made) {
  PartsUsed used = made.used;
  used.url_to_fetch = made.parts.url_to_fetch;
  return summary_of(used);
}

/// Lists the parts and shows a statement's samples or else the smallest test, but builds nothing.
check::Problem with_a_description_alone(Assembly& made) {
  if (made.has_a_format()) made.parse_format();
  if (is_only_a_format(made)) return std::move(made.problem);
  for (const TestTexts& test : read_tests(made.parts.tests, made.deadline)) {
    const std::optional<model::Answer> answer = details_of(*test.part).answer;
    if (!answer || made.parts.interactor) continue;
    made.problem.description.examples.push_back({test.input, answer->text});
    if (!made.parts.has_read_its_statement || test.part->input_file) break;
  }
  if (made.parts.format)
    made.used.names.push_back(message("the-format", made.parts.format->string()));
  if (!made.parts.tests.empty())
    made.used.names.push_back(message("some-tests", made.parts.tests.size()));
  made.for_each_program(
      [&](Role role, const ProgramPart& part) { made.used.names.push_back(name_of(role, part)); });
  require_a_part(made);
  made.used.has_rules = made.parts.has_a_format() ||
                        (!made.parts.validators.empty() && !made.parts.lacks_a_validator);
  made.used.has_generators = !made.parts.generators.empty();
  made.used.has_answers = !made.parts.references.empty() || made.parts.interactor;
  made.used.lacks_a_validator = made.parts.lacks_a_validator;
  made.used.takes_no_input = takes_no_input(made.parts);
  made.problem.parts = summary_of_parts(made);
  if (made.parts.why_no_format) made.parts.warnings.push_back(*made.parts.why_no_format);
  made.problem.warnings = [all = made.parts.warnings] { return all; };
  return std::move(made.problem);
}

/// In the order of need. A search can start with a reverse validator and one reference, and the
/// other references are only asked about a failure.
void start_builds(Assembly& made) {
  const bool is_polygon = made.parts.is_package && made.parts.interactor &&
                          made.parts.interactor->convention == Convention::testlib;
  if (made.parts.interactor && made.request.references.empty() && !is_polygon)
    made.parts.references.clear();
  const bool draws = can_be_drawn_from(made) && made.purpose != Purpose::validating;
  if (draws) made.builds->start(Role::reverse_validator, made.parts.validators.front());
  std::vector<std::pair<Role, ProgramPart>> later;
  made.for_each_program([&](Role role, const ProgramPart& part) {
    made.problem.programs.push_back(part.source.path);
    const bool needed = role == Role::validator || made.purpose == Purpose::checking ||
                        (role == Role::generator && made.purpose == Purpose::generating);
    const bool spare = role == Role::reference && &part != &made.parts.references.front() &&
                       !made.parts.asked_for.contains(part.name);
    if (!needed || spare) return;
    if (draws && (role == Role::validator || role == Role::generator)) {
      later.emplace_back(role, part);
    } else {
      made.builds->start(role, part);
    }
  });
  if (!later.empty()) made.builds->start_later(std::move(later));
}

void conclude(Assembly& made) {
  made.used.takes_no_input = takes_no_input(made.parts);
  const bool has_tests = !made.problem.tests.empty() || !made.problem.generated_tests.empty();
  if (!has_tests && !made.has_a_format() && !made.used.has_generators && !made.draws) {
    std::vector<model::Message> causes = made.builds->warnings();
    if (made.parts.why_no_format) causes.push_back(*made.parts.why_no_format);
    if (can_be_drawn_from(made)) causes.push_back(message("cannot-draw"));
    if (causes.empty()) require_a_part(made);
    throw model::ProblemError(causes.empty() ? message("no-inputs")
                                             : message("no-usable-inputs", causes));
  }
  made.problem.warnings = [builds = made.builds] { return builds->warnings(); };
  made.problem.is_building = [builds = made.builds] { return builds->is_busy(); };
  made.problem.has_only_tests = made.request.input || made.used.takes_no_input ||
                                made.parts.has_tests_with_extras() ||
                                (!made.used.has_rules && !made.used.has_generators);
  if (made.request.input) {
    made.problem.listing = model::Listing::the_run;
  } else if (!made.used.has_rules && !made.used.has_generators && !made.parts.is_package &&
             !made.used.takes_no_input) {
    made.problem.listing = model::Listing::each_test;
  }
  if (made.parts.function && !made.problem.description.limits.time_is_stated)
    made.used.names.push_back(message("an-assumed-time-limit", kUsualLimits.seconds));
  if (!is_only_a_format(made) && !made.request.input) made.problem.parts = summary_of_parts(made);
  if (made.parts.why_no_format && !made.request.input) {
    made.problem.lacks_a_format = message("only-the-samples-ran", *made.parts.why_no_format,
                                          shell_word(made.parts.statement_file->name));
  }
}

}  // namespace

check::Problem load_problem(const ProblemRequest& request, const Deadline& deadline,
                            Purpose purpose, ProblemFiles* files) {
  Assembly made{request, purpose, deadline, problems::find(request.name),
                gather_parts(request, purpose == Purpose::checking)};
  made.builds = std::make_shared<HelperBuilds>(!request.no_sandbox, made.parts.scratch);
  for (const model::Message& warning : made.parts.warnings) {
    if (purpose == Purpose::checking && warning.id == "rule-is-unsupported")
      throw model::ProblemError(warning);
    made.builds->warn(warning);
  }
  describe(made);
  if (purpose == Purpose::describing) return with_a_description_alone(made);
  if (purpose == Purpose::checking && made.parts.needs_an_interactor && !made.parts.interactor)
    throw model::ProblemError(message("interactor-is-missing"));
  if (purpose != Purpose::checking && made.parts.why_no_format)
    throw model::ProblemError(*made.parts.why_no_format);

  start_builds(made);
  if (files != nullptr) *files = files_of(made.parts, request);
  add_rules_and_tests(made);
  if (purpose != Purpose::validating && !request.input && !made.parts.has_tests_with_extras())
    add_generators(made);
  if (purpose == Purpose::checking) {
    add_checker(made);
    add_oracle(made);
    conclude(made);
  }
  return std::move(made.problem);
}

const problems::BuiltIn& built_in(const std::string& name, std::string_view what_is_done) {
  if (const problems::BuiltIn* found = problems::find(name)) return *found;
  if (!names_a_problem(name) && !names_a_statement(name)) throw UnknownProblem(name);
  throw UserError(tr("only a built-in problem can be {}; upsolve list names them", what_is_done));
}

}  // namespace upsolve::load
