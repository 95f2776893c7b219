#include "view/text/sentences.hpp"

#include <algorithm>

#include "view/text/credit.hpp"
#include "view/text/wording.hpp"

namespace upsolve::view {

Sentences::Sentences(const model::Report& report) {
  const auto say = [&](const model::Message& one) { return in_words(one, report.solution); };
  if (report.guess) guess = say(*report.guess);
  if (report.message) message = say(*report.message);
  if (const auto& found = report.counterexample; found && found->ending)
    ending = say(*found->ending);
  if (report.diagnosis) {
    for (const model::Message& sentence : report.diagnosis->sentences)
      diagnosis += (diagnosis.empty() ? "" : " ") + say(sentence);
    if (report.diagnosis->grounds) grounds = say(*report.diagnosis->grounds);
  }
  if (report.parts) parts = say(*report.parts);
  if (report.collection) credit = in_words(*report.collection);
  if (report.drawn) drawn = say(*report.drawn);
  for (const model::Adaptation& done : report.adaptations) adaptations.push_back(say(done.text));
  for (const model::Message& warning : report.warnings) warnings.push_back(say(warning));
}

std::vector<std::string> guesses_in(std::span<const model::Report> reports) {
  std::vector<std::string> guesses;
  for (const model::Report& report : reports) {
    if (!report.guess) continue;
    std::string guess = in_words(*report.guess, report.solution);
    if (std::ranges::count(guesses, guess) == 0) guesses.push_back(std::move(guess));
  }
  return guesses;
}

}  // namespace upsolve::view
