// A reverse validator makes legal inputs from tapes of choices, so a shorter or lower tape gives a
// smaller input however tangled the rules are. That removes most of an input quickly. The text
// shrinker's passes then find the exact minimum, and tiny draws and mutations get them unstuck.

#include "inputs/reversed/reversed_shrink.hpp"

#include <algorithm>
#include <map>

#include "inputs/validator/text_shrinker.hpp"
#include "support/text.hpp"

namespace upsolve::inputs {
namespace {

constexpr int kTinyDraws = 48;
constexpr int kEditsOfARound = 14;
constexpr std::size_t kMostValuesForMutations = 200;
constexpr int kMutationsOfARound = 24;

bool stands_whole_in(std::string_view text, std::string_view part) {
  for (std::size_t at = text.find(part); at != text.npos; at = text.find(part, at + 1)) {
    const std::size_t end = at + part.size();
    if ((at == 0 || is_space(text[at - 1])) && (end == text.size() || is_space(text[end])))
      return true;
  }
  return false;
}

/// Whether the input meets --set, and each value that the validator leaves open is in `known`.
bool is_vouched_for(const reverse_validator::Legal& input, const ReverseValidator& reversed,
                    std::string_view known) {
  return reversed.is_within_narrowings(input) &&
         std::ranges::all_of(input.open_values, [&](const std::string& value) {
           return stands_whole_in(known, value);
         });
}

}  // namespace

Validator cautious_validator(const ReverseValidator& reversed, std::string known) {
  return [&reversed, known = std::move(known)](
             const std::string& text, const Deadline& deadline) -> std::optional<model::Message> {
    const reverse_validator::Reply reply = reversed.read(text, deadline);
    if (!reply.inputs.empty() && is_vouched_for(reply.inputs.front(), reversed, known))
      return std::nullopt;
    return model::verbatim(reply.fault);
  };
}

model::Input shrink_by_replay(const model::Input& failing, const ReverseValidator& reversed,
                              const editing::Samples& samples, const model::Trial& trial) {
  const Validator validator = cautious_validator(reversed, failing.text());
  editing::TextShrinker shrinker(failing, samples.texts(), validator, trial);
  Random random(failing.hash());
  // Offers the inputs that a request yields, the smallest first, until one is kept.
  const auto helps = [&](reverse_validator::Request request) {
    request.seed = random.next();
    std::map<format::Weight, model::Input> by_weight;
    for (reverse_validator::Legal& legal :
         reversed.ask(std::move(request), trial.deadline).inputs) {
      if (!is_vouched_for(legal, reversed, failing.text())) continue;
      const model::Input input = reversed.input_of(std::move(legal.text), legal.spans);
      by_weight.emplace(editing::weigh_text(input.text()), input);
    }
    return std::ranges::any_of(
        by_weight, [&](const auto& entry) { return shrinker.offer(entry.second, true); });
  };
  using enum reverse_validator::Job;
  reverse_validator::Request tiny_draws{.job = draw};
  for (int at = 0; at < kTinyDraws; ++at) tiny_draws.plans.push_back({1 + at % 4});
  const auto a_mutation_helps = [&] {
    return shrinker.best().size().values <= kMostValuesForMutations &&
           helps({.job = mutate, .texts = std::vector(kMutationsOfARound, shrinker.best().text())});
  };
  try {
    helps(tiny_draws);
    do {
      while (helps({.job = simplify, .texts = {shrinker.best().text()}, .count = kEditsOfARound}))
        continue;
      shrinker.shrink();
    } while (helps(tiny_draws) || a_mutation_helps() || helps(tiny_draws));
  } catch (const Interrupted&) {
    // The best so far is the result.
  }
  return shrinker.best();
}

}  // namespace upsolve::inputs
