// A failing input is cut into its cases, one at a time, and the program is run on each alone.
// Nothing tells where a case ends, so every cut between lines is tried. A cut is right if both
// parts are legal inputs, and their answers together are the answer of the whole.
#include "diagnosis/mistakes/separate_cases.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

#include "run/languages/newer.hpp"
#include "support/text.hpp"

namespace upsolve::diagnosis {
namespace {

constexpr std::size_t kMostLinesCut = 300;
constexpr std::size_t kMostFailuresCut = 12;
constexpr int kFailuresThatShowIt = 3;

using Lines = std::span<const std::string_view>;

std::string joined(std::string_view head, Lines body, std::string_view tail) {
  std::string text(head);
  for (const std::string_view line : body) text.append(line).push_back('\n');
  return text.append(tail);
}

/// Every way to cut off the first case, for three layouts: cases after their count, cases before a
/// closing line, and cases up to the end of the input.
std::vector<std::array<std::string, 2>> cuts_of(std::string_view text) {
  const std::vector<std::string_view> all = lines(text);
  std::vector<std::array<std::string, 2>> cuts;
  if (all.size() < 2 || all.size() > kMostLinesCut) return cuts;
  const auto add = [&](std::string_view first_head, std::string_view second_head, Lines body,
                       std::string_view tail) {
    for (std::size_t cut = 1; cut < body.size(); ++cut)
      cuts.push_back({joined(first_head, body.first(cut), tail),
                      joined(second_head, body.subspan(cut), tail)});
  };
  if (const int count = run::number_at(all[0]); count > 1 && words(all[0]).size() == 1)
    add("1\n", fmt::format("{}\n", count - 1), Lines(all).subspan(1), "");
  add("", "", Lines(all).first(all.size() - 1), std::string(all.back()) + '\n');
  add("", "", all, "");
  return cuts;
}

/// The words of an output without the numbers of cases, as in "Case #2:", which depend on where a
/// case stands.
std::vector<std::string> words_of_cases(std::string_view output) {
  std::vector<std::string> kept;
  for (const std::string_view word : words(output)) {
    if (!word.starts_with('#') && !word.ends_with(':')) kept.emplace_back(word);
  }
  return kept;
}

std::optional<std::array<Case, 2>> first_case_and_rest(const Evidence& evidence,
                                                       const Case& whole) {
  const check::Problem& problem = evidence.problem();
  const Deadline& deadline = evidence.deadline();
  const auto answered = [&](const model::Input& input) -> std::optional<Case> {
    Case made{{input}, problem.oracle->answer(input, model::Oracle::Effort::insist, deadline)};
    return made.answer && !words(made.answer->text).empty() ? std::optional(made) : std::nullopt;
  };
  for (const auto& [first_text, rest_text] : cuts_of(whole.input.text())) {
    const auto first_input = problem.inputs->propose(first_text, deadline);
    const auto rest_input =
        first_input ? problem.inputs->propose(rest_text, deadline) : std::nullopt;
    if (!first_input || !rest_input) continue;
    const std::optional<Case> first = answered(*first_input);
    const std::optional<Case> rest = answered(*rest_input);
    if (first && rest && whole.answer &&
        words_of_cases(first->answer->text + '\n' + rest->answer->text) ==
            words_of_cases(whole.answer->text)) {
      return std::array{*first, *rest};
    }
  }
  return std::nullopt;
}

/// An input that cannot be cut is its own only case.
std::vector<Case> cases_of(const Evidence& evidence, const Case& whole) {
  std::vector<Case> cases{whole};
  while (auto parts = first_case_and_rest(evidence, cases.back())) {
    cases.back() = std::move(parts->front());
    cases.push_back(std::move(parts->back()));
  }
  return cases;
}

/// A program that stops after one case, or prints no line end between two, has another fault. So
/// may one that crashes only on many cases, since it may merely lack the room for them.
bool may_keep_state(const Tried& tried, std::size_t fewest_cases) {
  const run::Outcome& outcome = tried.attempt.outcome;
  if (!outcome.succeeded()) return fewest_cases == 2;
  return tried.tested.answer &&
         lines(outcome.output).size() >= lines(tried.tested.answer->text).size();
}

}  // namespace

std::optional<model::Message> state_between_cases(const Evidence& evidence) {
  CaseRunner runner(evidence.subject());
  const double seconds = evidence.subject().limits.seconds;
  int shown = 0;
  std::size_t fewest_cases = 0;
  const Evidence::Runs failing = evidence.failing();
  for (const Tried* failure :
       std::span(failing).first(std::min(failing.size(), kMostFailuresCut))) {
    const std::vector<Case> cases = cases_of(evidence, failure->tested);
    if (cases.size() == 1 && shown == 0) return std::nullopt;
    if (cases.size() == 1) continue;
    const auto passes_alone = [&](const Case& one) {
      return evidence.passes(evidence.run(runner, one, seconds));
    };
    if (shown == 0) fewest_cases = cases.size();  // The counterexample comes first.
    if (!may_keep_state(*failure, fewest_cases) || !std::ranges::all_of(cases, passes_alone))
      return std::nullopt;
    if (++shown == kFailuresThatShowIt) break;
  }
  return model::message("each-case-passes-alone");
}

}  // namespace upsolve::diagnosis
