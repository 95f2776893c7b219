#include "inputs/reversed/reversed_shrink.hpp"

#include <algorithm>
#include <unordered_set>

#include "inputs/validator/shrink/passes.hpp"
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

bool is_vouched_for(const reverse_validator::Legal& input, const ReverseValidator& reversed,
                    std::string_view known) {
  return reversed.is_within_narrowings(input) &&
         std::ranges::all_of(input.open_values, [&](const std::string& value) {
           return stands_whole_in(known, value);
         });
}

class ChoiceShrinker {
 public:
  ChoiceShrinker(const model::Input& failing, const ReverseValidator& reversed,
                 const model::Trial& trial)
      : best(failing),
        first_(failing),
        reversed_(reversed),
        trial_(trial),
        random_(failing.hash()) {}

  /// The smallest failing input is often no part of the one that was found.
  bool try_tiny_draws() {
    reverse_validator::Request request{.job = reverse_validator::Job::draw};
    for (int at = 0; at < kTinyDraws; ++at) request.plans.push_back({1 + at % 4});
    return keeps_one_of(std::move(request));
  }

  bool try_smaller_choices() {
    return keeps_one_of(
        {.job = reverse_validator::Job::simplify, .texts = {best.text()}, .count = kEditsOfARound});
  }

  bool try_mutations() {
    return best.size().values <= kMostValuesForMutations &&
           keeps_one_of({.job = reverse_validator::Job::mutate,
                         .texts = std::vector<std::string>(kMutationsOfARound, best.text())});
  }

  model::Input best;

 private:
  bool keeps_one_of(reverse_validator::Request request) {
    request.seed = random_.next();
    std::vector<model::Input> smaller;
    for (reverse_validator::Legal& legal :
         reversed_.ask(std::move(request), trial_.deadline).inputs) {
      if (!is_vouched_for(legal, reversed_, first_.text())) continue;
      model::Input input = reversed_.input_of(std::move(legal.text), legal.spans);
      if (editing::is_smaller(input, best)) smaller.push_back(std::move(input));
    }
    std::ranges::sort(smaller, editing::is_smaller);
    for (const model::Input& input : smaller) {
      if (trial_.spent()) throw Interrupted();
      if (!tried_.insert(input.hash()).second || !trial_.fails(input)) continue;
      best = input;
      return true;
    }
    return false;
  }

  model::Input first_;
  const ReverseValidator& reversed_;
  const model::Trial& trial_;
  Random random_;
  std::unordered_set<std::uint64_t> tried_;
};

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
  ChoiceShrinker choices(failing, reversed, trial);
  try {
    choices.try_tiny_draws();
    do {
      while (choices.try_smaller_choices()) {
      }
      choices.best = editing::shrink_text(choices.best, samples, validator, trial);
    } while (choices.try_tiny_draws() || choices.try_mutations() || choices.try_tiny_draws());
  } catch (const Interrupted&) {
    // The best so far is the result.
  }
  return choices.best;
}

}  // namespace upsolve::inputs
