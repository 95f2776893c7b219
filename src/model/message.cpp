#include "model/message.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/text.hpp"

namespace upsolve::model {
namespace {

constexpr std::size_t kMostBytesOfAnAnswerShown = 40;

std::string start_of_answer(std::string_view output) {
  std::string shown;
  for (const std::string_view word : words(output)) {
    if (shown.size() > kMostBytesOfAnAnswerShown) break;
    shown += (shown.empty() ? "" : " ") + std::string(word);
  }
  if (shown.size() <= kMostBytesOfAnAnswerShown) return valid_utf8(shown);
  return valid_utf8(shown.substr(0, letter_start(shown, kMostBytesOfAnAnswerShown))) + "…";
}

}  // namespace

Message mention_input(std::string_view input) {
  if (input.size() <= 60)
    return message("short-input", valid_utf8(fmt::to_string(fmt::join(lines(input), " / "))));
  return message("long-input", words(input).size(), valid_utf8(lines(input).front().substr(0, 30)));
}

Message mention_difference(std::string_view output, std::string_view answer) {
  return message("printed-instead", start_of_answer(output), start_of_answer(answer));
}

Message cause_of(const std::exception& error) {
  const auto* known = dynamic_cast<const ProblemError*>(&error);
  return known != nullptr ? known->cause() : verbatim(error.what());
}

}  // namespace upsolve::model
