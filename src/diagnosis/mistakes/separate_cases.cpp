// A failing input is cut in two, and the program is run on each part alone. Nothing tells where a
// case ends, so every cut between lines is tried. A cut is right if both parts are legal inputs,
// and their answers together are the answer of the whole.
#include "diagnosis/mistakes/separate_cases.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

#include "support/text.hpp"

namespace upsolve::diagnosis {
namespace {

constexpr std::size_t kMostLinesCut = 60;
constexpr std::size_t kMostFailuresCut = 12;
constexpr int kFailuresThatShowIt = 3;

using Lines = std::span<const std::string_view>;

std::string joined(std::string_view head, Lines body, std::string_view tail) {
  std::string text(head);
  for (const std::string_view line : body) text.append(line).push_back('\n');
  return text.append(tail);
}

/// Every way to cut an input in two, for three layouts: cases after their count, cases before a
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
  if (all[0] == "2") add("1\n", "1\n", Lines(all).subspan(1), "");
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

std::optional<std::array<Case, 2>> cases_of(const Evidence& evidence, const Case& whole) {
  const check::Problem& problem = evidence.problem();
  const auto part = [&](const std::string& text) -> std::optional<Case> {
    const std::optional<model::Input> input = problem.inputs->propose(text, evidence.deadline());
    if (!input) return std::nullopt;
    Case made{{*input},
              problem.oracle->answer(*input, model::Oracle::Effort::insist, evidence.deadline())};
    return made.answer && !words(made.answer->text).empty() ? std::optional(made) : std::nullopt;
  };
  for (const auto& [first_text, second_text] : cuts_of(whole.input.text())) {
    const std::optional<Case> first = part(first_text);
    const std::optional<Case> second = first ? part(second_text) : std::nullopt;
    if (second && whole.answer &&
        words_of_cases(first->answer->text + '\n' + second->answer->text) ==
            words_of_cases(whole.answer->text)) {
      return std::array{*first, *second};
    }
  }
  return std::nullopt;
}

/// A program that stops after one case, or prints no line end between two, has another fault.
bool answers_each_case(const Tried& tried) {
  const run::Outcome& outcome = tried.attempt.outcome;
  return !outcome.succeeded() ||
         (tried.tested.answer &&
          lines(outcome.output).size() >= lines(tried.tested.answer->text).size());
}

}  // namespace

std::optional<model::Message> state_between_cases(const Evidence& evidence) {
  CaseRunner runner(evidence.subject());
  const double seconds = evidence.subject().limits.seconds;
  int shown = 0;
  const Evidence::Runs failing = evidence.failing();
  for (const Tried* failure :
       std::span(failing).first(std::min(failing.size(), kMostFailuresCut))) {
    const std::optional<std::array<Case, 2>> cases = cases_of(evidence, failure->tested);
    if (!cases && shown == 0) return std::nullopt;
    if (!cases) continue;
    const auto passes_alone = [&](const Case& one) {
      return evidence.passes(evidence.run(runner, one, seconds));
    };
    if (!answers_each_case(*failure) || !std::ranges::all_of(*cases, passes_alone))
      return std::nullopt;
    if (++shown == kFailuresThatShowIt) break;
  }
  return model::message("each-case-passes-alone");
}

}  // namespace upsolve::diagnosis
