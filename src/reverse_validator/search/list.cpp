// Lists every input of a small space. The choices are counted up like the digits of a number, and a
// refused attempt rules out all that begin as it does.
#include <algorithm>
#include <span>

#include "reverse_validator/search/jobs.hpp"

namespace upsolve::reverse_validator {
namespace {

constexpr int kMostAttemptsOfAList = 3000;
constexpr std::size_t kMostListedValues = 12;

/// Whether the last attempt met only integers with bounds, and no open end.
bool was_countable() {
  const Record& done = record();
  return done.fault != Fault::too_long && done.fault != Fault::no_word && !done.met_an_open_end &&
         std::ranges::all_of(
             std::span(done.choices).first(done.choice_count), [](const Choice& choice) {
               return field_of(choice).kind == Kind::integer && !field_of(choice).is_loose;
             });
}

bool looks_small(const Knowledge& knowledge) {
  write_text({}, {}, {knowledge, 0, kMostListedValues, true, Corner::most});
  double combinations = 1;
  for (const Choice& choice : std::span(record().choices).first(record().choice_count))
    combinations *= static_cast<double>(choice.high) - static_cast<double>(choice.low) + 1;
  return was_countable() && combinations <= kMostAttemptsOfAList;
}

}  // namespace

bool list_all(const Knowledge& knowledge, const std::function<void()>& on_input) {
  if (!looks_small(knowledge)) return false;
  Tape tape;
  for (int attempts = 0; attempts < kMostAttemptsOfAList; ++attempts) {
    if (write_text(tape, {}, {knowledge, 0, kMostListedValues, false, Corner::least})) on_input();
    if (!was_countable()) return false;
    tape = Tape::recorded("");
    tape.is_complete = false;
    while (!tape.choices.empty() && tape.choices.back().value == tape.choices.back().high)
      tape.choices.pop_back();
    if (tape.choices.empty()) return true;
    ++tape.choices.back().value;
  }
  return false;
}

}  // namespace upsolve::reverse_validator
