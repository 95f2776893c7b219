// What is legal, the tests and the generators.

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "inputs/format/format_source.hpp"
#include "inputs/generator/generator_source.hpp"
#include "inputs/unedited/unedited_source.hpp"
#include "inputs/validator/text_input.hpp"
#include "inputs/validator/validator_program.hpp"
#include "load/assembly.hpp"
#include "load/test_files.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::load {
namespace {

using model::message;

std::vector<inputs::ValidatorProgram> built_validators(Assembly& made) {
  std::vector<inputs::ValidatorProgram> all;
  for (const ProgramPart& part : made.parts.validators) {
    if (Helper program = made.helper(Role::validator, part)) {
      all.push_back(validator_program(program, part));
    } else {
      made.parts.lacks_a_validator = true;
    }
  }
  return all;
}

/// The validators as each group runs them, by the group's arguments.
using GroupValidators =
    std::map<decltype(model::TestGroup::validator_arguments), inputs::Validator>;

GroupValidators validators_of_groups(const Assembly& made,
                                     const std::vector<inputs::ValidatorProgram>& programs) {
  GroupValidators all;
  for (const model::TestGroup& group : made.parts.groups) {
    std::vector<inputs::ValidatorProgram> own = programs;
    for (inputs::ValidatorProgram& validator : own) {
      const auto& name = std::get<std::string>(validator.program->name().values.front());
      const auto given = group.validator_arguments.find(name);
      if (given != group.validator_arguments.end()) validator.arguments = given->second;
    }
    all.emplace(group.validator_arguments, inputs::all_of(std::move(own)));
  }
  return all;
}

/// An input is legal if any group admits it.
inputs::Validator legality(const Assembly& made,
                           const std::vector<inputs::ValidatorProgram>& programs) {
  if (!made.parts.groups_differ_in_what_is_legal()) return inputs::all_of(programs);
  GroupValidators unused = validators_of_groups(made, programs);
  std::vector<inputs::Validator> in_order;
  for (const model::TestGroup& group : made.parts.groups)
    if (auto entry = unused.extract(group.validator_arguments)) in_order.push_back(entry.mapped());
  return inputs::any_of(std::move(in_order));
}

void add_groups(Assembly& made, const std::vector<inputs::ValidatorProgram>& programs) {
  const std::vector<model::TestGroup>& groups = made.parts.groups;
  if (std::ranges::all_of(groups, [&](const model::TestGroup& group) {
        return group.comparison == groups.front().comparison &&
               group.checker_arguments == groups.front().checker_arguments;
      }))
    return;
  made.problem.groups_admitting = [groups, validators = validators_of_groups(made, programs)](
                                      const model::Input& input, const Deadline& deadline) {
    std::vector<model::TestGroup> admitting;
    for (const model::TestGroup& group : groups) {
      // Samples come last. Their rules are often just the defaults, with no bounds of their own.
      if (group.is_sample && !admitting.empty()) break;
      if (validators.size() == 1 ||
          !validators.at(group.validator_arguments)(input.text(), deadline))
        admitting.push_back(group);
    }
    return admitting;
  };
}

void add_assumptions(Assembly& made, const std::vector<std::string>& sentences) {
  check::Assumptions& assumptions = made.problem.assumptions = {sentences};
  // The statement reader words a missing bound in these ways. A format may have been written in
  // one locale and be checked in the other.
  const auto missing = std::ranges::find_if(sentences, [](const std::string& sentence) {
    const InLocale korean(Locale::korean);
    return sentence.starts_with("No upper bound") || sentence.starts_with("No bound") ||
           sentence.find(tr("No upper bound")) != sentence.npos;
  });
  if (missing != sentences.end()) assumptions.missing_bound = *missing;
  const std::optional<StatementFormat>& read = made.parts.statement_format;
  if (!read) return;
  assumptions.statement = made.parts.statement_file->name;
  if (!read->cautious_text.empty())
    assumptions.like_the_samples = inputs::format_source({format::parse(read->cautious_text)});
}

inputs::FormatRules format_rules(Assembly& made,
                                 const std::vector<inputs::ValidatorProgram>& validators) {
  inputs::FormatRules rules{.format = made.parse_format(),
                            .narrowed = !made.request.narrowings.empty(),
                            .built_in = made.built_in};
  std::string& text = made.problem.description.format;
  for (const std::string& narrowing : made.request.narrowings)
    text += fmt::format("{}# --set {}\n", text.ends_with('\n') ? "" : "\n", narrowing);
  rules.format.source = text;
  add_assumptions(made, rules.format.assumed);
  for (const std::string& name : rules.format.programs) {
    const ProgramPart part = program_required_by(*made.parts.format, name, made.request);
    rules.programs.push_back(inputs::required_program(
        part.name, {made.builds->get(Role::required_program, part, made.deadline)}));
  }
  for (const inputs::ValidatorProgram& validator : validators) {
    const auto& name = std::get<std::string>(validator.program->name().values.front());
    rules.programs.push_back(inputs::required_program(name, validator));
  }
  if (made.parts.format)
    made.used.names.push_back(message("the-format", made.parts.format->string()));
  return rules;
}

/// None for a test that is to be passed over.
std::optional<model::Input> admitted(Assembly& made, const TestTexts& test, bool asked_for) {
  using Fault = model::Admission::Fault;
  if (made.parts.is_package && !asked_for && !made.has_a_format() &&
      made.request.narrowings.empty())
    return inputs::text_input(test.input);
  const model::InputSource& rules = *made.problem.inputs;
  // A typed input may have blanks at the ends of its lines, or no last line end. Strict validators
  // refuse both, but some problems allow the blanks.
  if (made.used.has_rules && !made.has_a_format()) {
    std::string text = test.input.ends_with('\n') ? test.input : test.input + '\n';
    const std::string trimmed = without_trailing_blanks(test.input) + '\n';
    if (trimmed != text && !rules.admit(text, made.deadline).input) text = trimmed;
    if (text != test.input) {
      if (auto tidied = rules.admit(text, made.deadline).input) return tidied;
    }
  }
  const model::Admission admission = rules.admit(test.input, made.deadline);
  if (admission.input || (admission.fault == Fault::outside_narrowing && !made.request.input))
    return admission.input;
  const std::string& name = test.part->name;
  model::Message fault = made.has_a_format() && admission.fault != Fault::breaks_guarantee
                             ? message("test-is-malformed", name, admission.cause)
                             : message("test-is-illegal", name, admission.cause);
  if (made.parts.statement_format && admission.fault == Fault::malformed) {
    fault = message("test-breaks-the-statement", name, made.parts.statement_file->name,
                    admission.cause);
  }
  if (asked_for) throw model::ProblemError(fault);
  made.builds->warn(message("test-passed-over", fault));
  return std::nullopt;
}

void add_test(Assembly& made, const TestTexts& test, bool asked_for) {
  const std::optional<model::Input> input = admitted(made, test, asked_for);
  if (!input) return;
  made.problem.tests.push_back({test.part->name, input->with(details_of(*test.part))});
  if (!made.problem.tests.back().input.details().answer && !made.parts.is_package &&
      !made.parts.interactor)
    made.unanswered.push_back(model::verbatim(test.part->name));
}

void add_generated_test(Assembly& made, const TestPart& test) {
  const std::shared_ptr<const model::InputSource> rules =
      made.parts.is_package ? inputs::unedited_source() : made.problem.inputs;
  model::GeneratedTest generated{
      test.name, [builds = made.builds, rules, test](const Deadline& deadline) {
        const Helper program = builds->get_or_warn(Role::generator, *test.generator, deadline);
        try {
          if (!program) return std::optional<model::Input>();
          return std::optional(
              inputs::generated_test(*program, test.generator->arguments, *rules, deadline)
                  .with(details_of(test)));
        } catch (const model::ProblemError& error) {
          builds->warn(message("test-passed-over", error.cause()));
          return std::optional<model::Input>();
        }
      }};
  if (!test.answer_file) return made.problem.generated_tests.push_back(std::move(generated));
  if (const std::optional<model::Input> input = generated.make(made.deadline))
    made.problem.tests.push_back({test.name, *input});
}

/// An input that is one of the tests is judged as that test, unless it brings its own answer.
void add_the_one_input(Assembly& made) {
  const std::vector<TestPart> one = {test_in_file(*made.request.input)};
  made.problem.tests.clear();
  add_test(made, read_tests(one, made.deadline).front(), true);
  made.unanswered.clear();
  model::Input& input = made.problem.tests.front().input;
  const auto part = std::ranges::find_if(made.parts.tests, [&](const TestPart& test) {
    std::error_code missing;
    return test.input_file && equivalent(*test.input_file, *one.front().input_file, missing);
  });
  const auto test = part != made.parts.tests.end()
                        ? std::ranges::find(made.all_tests, part->name, &model::Test::name)
                        : std::ranges::find(made.all_tests, input, &model::Test::input);
  if (test == made.all_tests.end()) return;
  model::TestDetails details = test->input.details();
  if (input.details().answer && part == made.parts.tests.end())
    details.answer = input.details().answer;
  input = test->input.with(std::move(details));
}

void add_tests(Assembly& made, const std::vector<TestTexts>& tests) {
  for (const TestTexts& test : tests) add_test(made, test, made.parts.tests_asked_for);
  made.all_tests = made.problem.tests;
  if (made.request.input) return add_the_one_input(made);
  for (const TestPart& test : made.parts.tests) {
    if (test.generator) add_generated_test(made, test);
  }
  if (const std::size_t count = made.problem.tests.size() + made.problem.generated_tests.size())
    made.used.names.insert(made.used.names.begin(), message("some-tests", count));
}

/// `validate` asks the real validator, unless there is no testlib.h to build that with.
bool prefers_reversing(Assembly& made) {
  if (!can_be_drawn_from(made)) return false;
  if (made.purpose != Purpose::validating) return true;
  try {
    made.builds->get(Role::validator, made.parts.validators.front(), made.deadline);
    return false;
  } catch (const std::runtime_error&) {
    return true;
  }
}

void add_rules(Assembly& made, const std::vector<inputs::ValidatorProgram>& programs) {
  if (!made.has_a_format() && !made.request.narrowings.empty())
    throw UserError(
        tr("--set narrows a format or a testlib validator, and this problem has neither"));
  // Some of several validators say too little of what is legal.
  const bool validates = !programs.empty() && !made.parts.lacks_a_validator;
  made.used.has_rules = made.has_a_format() || validates;
  made.used.lacks_a_validator = made.parts.lacks_a_validator;
  if (made.purpose == Purpose::validating && !made.used.has_rules) {
    const std::vector<model::Message> causes = made.builds->warnings();
    throw model::ProblemError(causes.empty() ? message("nothing-to-validate-with")
                                             : message("cannot-validate", causes));
  }
  made.problem.inputs = made.has_a_format() ? inputs::format_source(format_rules(made, programs))
                        : validates         ? inputs::validator_source(legality(made, programs), {})
                                            : inputs::unedited_source();
}

}  // namespace

void add_rules_and_tests(Assembly& made) {
  std::vector<TestTexts> tests;
  if (made.purpose != Purpose::validating) tests = read_tests(made.parts.tests, made.deadline);
  if (prefers_reversing(made)) made.problem.inputs = reversed_inputs(made, tests);
  made.draws = made.used.has_rules = made.problem.inputs != nullptr;
  const std::vector<inputs::ValidatorProgram> programs =
      made.draws ? std::vector<inputs::ValidatorProgram>() : built_validators(made);
  if (!made.draws) add_rules(made, programs);
  if (made.purpose == Purpose::validating) return;

  add_tests(made, tests);
  add_groups(made, programs);
  if (made.request.input || made.parts.has_tests_with_extras()) {
    made.problem.inputs = inputs::unedited_source(made.problem.inputs);
  } else if (made.used.has_rules && !made.has_a_format() && !made.draws) {
    std::vector<model::Input> samples;
    samples.reserve(made.problem.tests.size());
    for (const model::Test& test : made.problem.tests) samples.push_back(test.input.with({}));
    made.problem.inputs = inputs::validator_source(legality(made, programs), samples);
  }
}

void add_generators(Assembly& made) {
  std::vector<std::shared_ptr<inputs::Generator>> generators;
  for (const ProgramPart& part : made.parts.generators) {
    if (made.draws && made.request.starts_early && !made.parts.asked_for.contains(part.name)) {
      made.used.names.push_back(name_of(Role::generator, part));
    } else if (!made.helper(Role::generator, part)) {
      continue;
    }
    generators.push_back(made.generator(part));
  }
  made.used.has_generators = !generators.empty();
  if (made.used.has_generators)
    made.problem.inputs = inputs::with_generators(made.problem.inputs, std::move(generators));
}

}  // namespace upsolve::load
