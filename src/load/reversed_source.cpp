// A testlib validator as the source of inputs.
#include "inputs/reversed/reversed_source.hpp"

#include <algorithm>

#include "inputs/validator/validator_program.hpp"
#include "load/assembly.hpp"

namespace upsolve::load {
namespace {

constexpr std::size_t kMostTestsStudied = 20;
constexpr std::size_t kMostBytesOfAnExample = 300'000;
constexpr int kGeneratedExamples = 30;
constexpr double kSecondsToGenerateExamples = 5;

inputs::RealValidator real_validator(const Assembly& made, const ProgramPart& part) {
  return [builds = made.builds, part](const Deadline& deadline) -> inputs::Validator {
    try {
      builds->get(Role::validator, part, deadline);
    } catch (const Unavailable&) {
      return nullptr;  // There is no testlib.h.
    } catch (const UserError&) {
      // The warning comes next.
    }
    const Helper program = builds->get_or_warn(Role::validator, part, deadline);
    return program ? inputs::all_of({validator_program(program, part)}) : nullptr;
  };
}

std::vector<std::string> smallest_tests(const std::vector<TestTexts>& tests) {
  std::vector<std::string> texts;
  for (const TestTexts& test : tests) {
    if (test.input.size() > kMostBytesOfAnExample) continue;
    texts.push_back(test.input.ends_with('\n') || test.input.empty() ? test.input
                                                                     : test.input + '\n');
  }
  std::ranges::stable_sort(texts, {}, &std::string::size);
  texts.resize(std::min(texts.size(), kMostTestsStudied));
  return texts;
}

std::vector<std::string> generated_examples(Assembly& made) {
  std::vector<std::shared_ptr<inputs::Generator>> generators;
  for (const ProgramPart& part : made.parts.generators) {
    if (made.builds->get_or_warn(Role::generator, part, made.deadline))
      generators.push_back(made.generator(part));
  }
  std::vector<std::string> texts;
  const Deadline soon = made.deadline.within(kSecondsToGenerateExamples);
  for (int seed = 1; seed <= kGeneratedExamples && !generators.empty() && !soon.passed(); ++seed) {
    try {
      std::string text = generators[seed % generators.size()]->output_for(seed, soon);
      if (text.size() <= kMostBytesOfAnExample) texts.push_back(std::move(text));
    } catch (const model::ProblemError&) {
      continue;  // The search names a generator's faults.
    } catch (const Interrupted&) {
      made.deadline.enforce();
    }
  }
  return texts;
}

}  // namespace

bool can_be_drawn_from(const Assembly& made) {
  return !made.has_a_format() && !made.parts.lacks_a_validator &&
         !made.parts.groups_differ_in_what_is_legal() && made.parts.validators.size() == 1 &&
         inputs::is_a_testlib_validator(made.parts.validators.front().source);
}

std::shared_ptr<const model::InputSource> reversed_inputs(Assembly& made,
                                                          const std::vector<TestTexts>& tests) {
  const ProgramPart& part = made.parts.validators.front();
  const inputs::RealValidator real = real_validator(made, part);
  Helper program;
  try {
    program = made.builds->get(Role::reverse_validator, part, made.deadline);
  } catch (const std::runtime_error&) {
    return nullptr;
  }
  inputs::ReverseValidator reversed(program, part.arguments);
  std::vector<std::string> examples = smallest_tests(tests);
  if (made.purpose != Purpose::validating) {
    if (!reversed.study(examples, made.deadline)) return nullptr;
    if (reversed.needs_examples() && !made.parts.generators.empty()) {
      std::ranges::move(generated_examples(made), std::back_inserter(examples));
      if (!reversed.study(examples, made.deadline)) return nullptr;
    }
    reversed.narrow(made.request.narrowings);
  }

  std::vector<std::string> legal;
  for (std::string& example : examples) {
    const reverse_validator::Reply reply = reversed.read(example, made.deadline);
    if (!reply.inputs.empty()) {
      if (reversed.is_within_narrowings(reply.inputs.front())) legal.push_back(std::move(example));
    } else if (const inputs::Validator validator = real(made.deadline);
               validator && !validator(example, made.deadline)) {
      return nullptr;  // Our header misreads this validator.
    }
  }
  made.used.names.push_back(program->name());
  return inputs::reversed_source(std::move(reversed), real, std::move(legal));
}

}  // namespace upsolve::load
