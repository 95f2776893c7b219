#include "view/text/sentences.hpp"

#include <algorithm>

#include "support/text.hpp"
#include "view/text/columns.hpp"
#include "view/text/credit.hpp"
#include "view/text/wording.hpp"

namespace upsolve::view {
namespace {

constexpr std::size_t kColumnsOfAnArgument = 60;

std::string call_on(const model::Call& call, std::string_view input) {
  std::vector<std::string_view> arguments = lines(input);
  std::erase_if(arguments,
                [](std::string_view line) { return std::ranges::all_of(line, is_space); });
  if (arguments.size() != call.parameters.size()) return "";
  std::string text = call.function + '(';
  for (std::size_t at = 0; at < arguments.size(); ++at) {
    const std::string_view start = arguments[at].substr(0, 8 * kColumnsOfAnArgument);
    text += (at == 0 ? "" : ", ") + call.parameters[at] + " = " +
            clipped(one_line(without_blanks_at_its_end(start)), kColumnsOfAnArgument);
  }
  return text + ')';
}

}  // namespace

Sentences::Sentences(const model::Report& report) {
  const auto say = [&](const model::Message& one) {
    if (one.id != "verbatim") messages.push_back(one);
    return in_words(one, report.solution);
  };
  if (report.guess) guess = say(*report.guess);
  if (const auto& shown = report.counterexample ? report.counterexample : report.run;
      shown && report.call)
    call = call_on(*report.call, shown->input);
  if (report.message) message = say(*report.message);
  if (const auto& found = report.counterexample; found && found->ending)
    ending = say(*found->ending);
  if (report.diagnosis) {
    const std::vector<model::Message>& all = report.diagnosis->sentences;
    if (!all.empty()) diagnosis = say(all.size() == 1 ? all[0] : model::message("sentences", all));
    if (report.diagnosis->grounds) grounds = say(*report.diagnosis->grounds);
  }
  if (report.parts) parts = say(*report.parts);
  if (report.parts && report.parts->id == "parts-and-advice")
    advice = in_words({"verbatim", {report.parts->values.back()}}, report.solution);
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
