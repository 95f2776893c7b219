// A statement is the part of last resort: it fills in only what no file, manifest or flag has said.
// It is read by rules and may be misread, so beside a folder's own tests it never makes an error,
// never takes a test away, and does not change how programs are run.

#include <algorithm>

#include "format/read/read.hpp"
#include "load/collections/catalogue.hpp"
#include "load/gather_parts.hpp"
#include "load/judge_rules.hpp"
#include "load/packages/manifest.hpp"
#include "load/statements/statement_file.hpp"
#include "load/test_files.hpp"
#include "problems/problems.hpp"
#include "support/shell_quoting.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::load {
namespace {

using model::message;

constexpr std::size_t kMostTestsAsSamples = 5;
constexpr std::size_t kMostBytesOfATestAsSample = 20'000;

bool has_a_source_of_inputs(const Parts& parts) {
  return parts.format || !parts.validators.empty() || parts.lacks_a_validator ||
         !parts.generators.empty() || parts.interactor || parts.has_tests_with_extras() ||
         std::ranges::any_of(parts.tests,
                             [](const TestPart& test) { return test.generator.has_value(); });
}

/// A package's samples, or else the smallest tests.
std::vector<statement::Sample> samples_among(const std::vector<TestTexts>& tests) {
  const auto is_a_sample = [](const TestTexts& test) { return test.part->group.is_sample; };
  const bool has_samples = std::ranges::any_of(tests, is_a_sample);
  std::vector<statement::Sample> samples;
  for (const TestTexts& test : tests) {
    if (samples.size() == kMostTestsAsSamples || test.input.size() > kMostBytesOfATestAsSample)
      break;
    if (is_a_sample(test) == has_samples) samples.push_back({test.input});
  }
  return samples;
}

void take_the_judging(const statement::Statement& read, bool stands_alone, Parts& parts) {
  if (parts.is_package) return;
  const statement::Judging& judging = read.judging;
  if (!parts.seconds) parts.seconds = judging.seconds;
  if (!parts.megabytes) parts.megabytes = judging.megabytes;
  model::JudgeRules& rules = parts.rules;
  if (parts.url.empty() && !read.url.empty()) {
    parts.url = read.url;
    const model::JudgeRules judges = rules_of_the_judge_at(read.url);
    rules.has_allowances = judges.has_allowances;
    if (stands_alone && !parts.states_its_comparison) rules.comparison = judges.comparison;
  }
  if (!parts.states_its_comparison) {
    rules.comparison.tolerance = judging.tolerance;
    rules.comparison.ignore_case = judging.ignores_case;
    parts.allows_many_answers |= judging.allows_many_answers;
  }
  rules.comparison.any_order = judging.any_order;
  if (!stands_alone) return;
  const auto plain_name = [&](const std::string& name) {
    return plain_setting(parts.statement_file->name, tr("its input or output file"), name)
        .file_name();
  };
  if (rules.input_file.empty()) rules.input_file = plain_name(judging.input_file);
  if (rules.output_file.empty()) rules.output_file = plain_name(judging.output_file);
  parts.needs_an_interactor |= judging.is_interactive;
}

void take_the_function(const statement::Statement& read, bool stands_alone, GatheredParts& parts) {
  parts.statement_is_for_programs = stands_alone && !read.function;
  if (!read.function) return;
  const std::string name = parts.function ? parts.function->name : "";
  parts.function = read.function;
  if (parts.function->name.empty()) parts.function->name = name;
}

void take_the_samples(const statement::Statement& read, const std::vector<TestTexts>& own,
                      std::vector<TestPart>& samples) {
  for (int number = 0; const statement::Sample& sample : read.samples) {
    ++number;
    const auto is_the_same = [&](const TestTexts& test) {
      return test.input.size() < 2 * sample.input.size() + 8 &&
             words(test.input) == words(sample.input);
    };
    if (std::ranges::any_of(own, is_the_same)) continue;
    samples.push_back({.name = tr("sample {}", number),
                       .input_text = sample.input,
                       .answer_text = sample.output});
  }
}

/// Names the first of a folder's tests that the format does not read.
std::optional<model::Message> misfit_among(const std::vector<TestTexts>& tests,
                                           const std::string& text, const std::string& name) {
  const format::Format format = format::parse(text);
  for (const TestTexts& test : tests) {
    try {
      format::read(format, test.input);
    } catch (const UserError& error) {
      return message("test-breaks-the-statement", test.part->name, name, error.what());
    }
  }
  return std::nullopt;
}

void take_the_format(const statement::Statement& read, const std::vector<TestTexts>& own,
                     GatheredParts& parts) {
  const std::string& name = parts.statement_file->name;
  const statement::InputRules& rules = read.rules;
  if (rules.format.empty()) {
    const model::Message why = message("statement-has-no-format", name, rules.why_none);
    if (own.empty()) {
      parts.why_no_format = why;
    } else if (!parts.statement_file->is_a_guess) {
      parts.warnings.push_back(why);
    }
    return;
  }
  // The tests of --tests are refused by name once they are loaded.
  if (const auto misfit = misfit_among(own, rules.format, name); misfit && !parts.tests_asked_for)
    return parts.warnings.push_back(message("only-the-tests-run", *misfit));
  parts.statement_format = {rules.format, rules.cautious_format};
  for (const std::string& note : read.notes)
    parts.warnings.push_back(message("said-of", name, note));
}

/// A Companion or cph problem has a URL, whose page may have been downloaded.
void look_in_the_cache(GatheredParts& parts) {
  if (!is_a_web_address(parts.url) || parts.listed || parts.is_package) return;
  if (auto cached = cached_statement(parts.url)) {
    parts.statement_file = std::move(cached);
  } else if (!has_a_source_of_inputs(parts) && problems::find(parts.url) == nullptr &&
             Catalogue().matches(parts.url).empty()) {
    parts.url_to_fetch = shell_word(parts.url);
  }
}

}  // namespace

void add_statement(GatheredParts& parts, bool is_for_a_check) {
  const bool is_named = parts.needs_its_statement;
  if (!parts.statement_file) look_in_the_cache(parts);
  if (!parts.statement_file) return;
  const bool stands_alone = is_named || !has_inputs(parts);
  // With no reference, new inputs could only turn the pass of a folder's tests into a doubt.
  const bool is_wanted = stands_alone || !is_for_a_check || !parts.references.empty();
  const bool needs_the_format = is_wanted && !has_a_source_of_inputs(parts);
  const bool has_all_else = parts.is_package || parts.listed ||
                            (parts.seconds && parts.states_its_comparison && !parts.tests.empty());
  if (!is_named && !needs_the_format && has_all_else) return;

  const std::vector<TestTexts> own = read_tests(parts.tests, {});
  statement::Statement read;
  try {
    read = read_statement(*parts.statement_file, samples_among(own), parts.function);
  } catch (const model::ProblemError& error) {
    const bool matters = needs_the_format && (is_named || !parts.statement_file->is_a_guess);
    if (matters && stands_alone && !parts.tests_asked_for) throw;
    if (matters || is_named) parts.warnings.push_back(error.cause());
    return;
  }
  parts.has_read_its_statement = true;
  if (!read.unsupported.empty() && is_for_a_check && stands_alone) {
    throw model::ProblemError(
        message("problem-is-unsupported", parts.statement_file->name, read.unsupported));
  }
  take_the_function(read, stands_alone, parts);
  if (stands_alone && !read.title.empty() && !parts.listed) parts.title = read.title;
  if (parts.statement.empty()) parts.statement = read.text;
  take_the_judging(read, stands_alone, parts);
  if (needs_the_format) take_the_format(read, own, parts);
  // The samples of an interactive problem are dialogues, and no tests.
  if (read.judging.is_interactive || parts.is_package || parts.tests_asked_for) return;
  std::vector<TestPart> samples;
  take_the_samples(read, own, samples);
  parts.tests.insert(parts.tests.begin(), samples.begin(), samples.end());
}

}  // namespace upsolve::load
