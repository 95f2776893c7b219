#include "judging/programs/junk_trial.hpp"

#include "support/text.hpp"

namespace upsolve::judging {
namespace {

/// Other digits and letters in the same layout, for a checker that can parse nothing else.
std::string scrambled(std::string text) {
  for (char& byte : text) {
    if (byte >= '0' && byte <= '9') byte = static_cast<char>('1' + (byte - '0') % 9);
    for (const char first : {'a', 'A'}) {
      if (byte >= first && byte < first + 26)
        byte = static_cast<char>(first + (byte - first + 1) % 26);
    }
  }
  return text;
}

std::vector<std::string> kinds_of_junk(const std::optional<model::Answer>& answer) {
  std::string numbers;
  for (int line = 0; line < 300; ++line) numbers += "987654321 0 -5\n";
  std::vector<std::string> junk = {"junk #?! words\n", "", "-987654321\n", numbers};
  if (answer && !words(answer->text).empty()) junk.push_back(scrambled(answer->text));
  return junk;
}

}  // namespace

void try_on_junk(const model::Message& name, bool icpc, const model::Input& input,
                 const std::optional<model::Answer>& answer,
                 const std::function<Grade(const std::string& junk)>& grade) {
  bool accepts_all = true;
  std::optional<model::Message> protest;
  for (const std::string& junk : kinds_of_junk(answer)) {
    const Grade given = grade(junk);
    if (given.kind == Grade::Kind::failed) {
      accepts_all = false;
    } else if (given.kind != Grade::Kind::accepted) {
      return;
    } else if (!protest && !given.protest.empty()) {
      protest = model::message("verdict-in-words-alone", name, given.protest, mention_output(junk),
                               model::mention_input(input.text()), statuses_of(icpc));
    }
  }
  if (protest) throw model::ProblemError(*protest);
  if (accepts_all) {
    throw model::ProblemError(model::message(
        "accepts-junk", name, model::mention_input(input.text()), statuses_of(icpc)));
  }
}

}  // namespace upsolve::judging
