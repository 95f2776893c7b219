#include "check/case.hpp"

#include <charconv>
#include <cmath>

#include "format/generate/mutate.hpp"
#include "format/read/read.hpp"
#include "support/text.hpp"

namespace upsolve::check {

Case case_of(const model::Problem& problem, format::Input input) {
  if (problem.is_users()) return {.input = std::move(input), .answered = false};
  std::string expected = problem.methods.front().answer(input);
  return {std::move(input), std::move(expected)};
}

std::optional<Case> solved(const model::Problem& problem, format::Input input,
                           const Deadline& deadline) {
  try {
    if (problem.broken_rule(input, deadline)) return std::nullopt;
  } catch (const format::TooCostly&) {
    return std::nullopt;
  }
  return case_of(problem, std::move(input));
}

void consult(const model::Problem& problem, Case& asked, model::Reference::Effort effort,
             const Deadline& deadline) {
  const bool settled =
      asked.answered && (effort != model::Reference::Effort::confirm || !asked.test.empty());
  if (!problem.reference || settled) return;
  std::optional<std::string> answer = problem.reference->answer(asked.input, effort, deadline);
  asked.answered = answer.has_value();
  asked.expected = std::move(answer).value_or("");
}

std::optional<Case> drawn(const model::Problem& problem, Random& random, const format::Plan& plan,
                          const Deadline& deadline, format::Tally* tally) {
  deadline.enforce();
  format::Input input = format::draw(problem.format, random, plan, tally);
  std::optional<std::string> broken;
  try {
    broken = problem.broken_rule(input, deadline);
  } catch (const format::TooCostly& error) {
    broken = error.what();
  }
  if (!broken) return case_of(problem, std::move(input));
  if (tally != nullptr) ++tally->rejected[problem.is_users() ? *broken : "it breaks the guarantee"];
  return std::nullopt;
}

std::optional<Case> shaped(const model::Problem& problem, Random& random, const model::Shape& shape,
                           std::int64_t size) {
  try {
    return solved(problem, model::draw_shape(problem, shape, random, size));
  } catch (const format::InputError&) {
    if (problem.unnarrowed) return std::nullopt;
    throw;
  }
}

double score(const Case& solved_case) {
  double total = 0;
  for (const std::string_view word : words(solved_case.expected)) {
    std::int64_t number = 0;
    std::from_chars(word.begin(), word.end(), number);
    total += static_cast<double>(number);
  }
  return total;
}

std::int64_t answer_class(const Case& solved_case) {
  int exponent = 0;
  const double fraction = std::frexp(score(solved_case), &exponent);
  return 64 * exponent + static_cast<std::int64_t>(fraction * 16);
}

Case climb(const model::Problem& problem, Case start, Random& random, std::int64_t steps,
           double goal) {
  Case here = start;
  double height = score(here);
  double record = height;
  for (std::int64_t step = 0; step < steps && record < goal; ++step) {
    std::optional<format::Input> changed = format::mutate(problem.format, here.input, random);
    if (!changed || *changed == here.input) continue;
    std::optional<Case> next = solved(problem, std::move(*changed));
    if (!next) continue;
    // Level steps cross plateaus, and a rare small step down leaves a false summit.
    const double reached = score(*next);
    if (reached < height && (reached < 0.95 * record || !random.chance(3))) continue;
    here = std::move(*next);
    height = reached;
    if (height > record) {
      record = height;
      start = here;
    }
  }
  return start;
}

}  // namespace upsolve::check
