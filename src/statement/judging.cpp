#include "statement/judging.hpp"

#include <algorithm>
#include <cmath>

#include "statement/facts/facts.hpp"
#include "support/text.hpp"

namespace upsolve::statement {
namespace {

constexpr std::size_t kMostBytesOfAHeader = 20'000;
constexpr double kLargestTolerance = 0.5;

/// Limits and file names stand in a page's header, often in the site's language and not the
/// statement's.
void read_the_header(const Page& page, Judging& judging) {
  std::string text;
  for (const Block& block : page.blocks) {
    if (block.kind != Block::Kind::preformatted && text.size() < kMostBytesOfAHeader)
      text += block.text + " ";
  }
  text = " " + on_one_line(folded(without_marks(text))) + " ";
  for (const Language language : kLanguages) {
    for (const Phrase& phrase : Table::of(language).find("header", text)) {
      const auto argument = [&](const char* name) {
        const auto found = phrase.arguments.find(name);
        if (found == phrase.arguments.end()) return std::string();
        return text.substr(found->second.from, found->second.to - found->second.from);
      };
      const double amount = std::atof(argument("n").c_str()) * std::atof(phrase.value.c_str());
      if (phrase.meaning == "seconds" && !judging.seconds && amount > 0 && amount < 1000)
        judging.seconds = amount;
      if (phrase.meaning == "megabytes" && !judging.megabytes && amount >= 1 && amount < 1e6)
        judging.megabytes = static_cast<std::int64_t>(amount);
      if (phrase.meaning == "files" && judging.input_file.empty() && judging.output_file.empty()) {
        judging.input_file = argument("in");
        judging.output_file = argument("out");
      }
      judging.allows_many_answers |= phrase.meaning == "special-judge";
      judging.is_interactive |= phrase.meaning == "interactive";
    }
  }
}

}  // namespace

std::optional<double> tolerance_in(const Sentence& sentence, const Phrase& phrase,
                                   Language language) {
  if (const std::optional<Term> digits = Said{sentence}.term_of(phrase, "digits", language))
    return std::pow(10.0, -std::min(static_cast<double>(value_of(*digits).value_or(6)), 15.0));
  for (const Item& item : sentence.items) {
    const Term& term = item.groups.empty() ? item.term : item.groups.back().front();
    const long double value = value_of(term).value_or(0);
    if (value > 0 && value <= kLargestTolerance) return static_cast<double>(value);
  }
  return std::nullopt;
}

Judging judging_of(const Page& page, const Sections& sections) {
  Judging judging{.is_interactive = sections.blocks.contains(Section::interaction)};
  read_the_header(page, judging);
  bool says_any = false;
  for (const Section section :
       {Section::output, Section::story, Section::constraints, Section::input, Section::notes}) {
    for (const Block& block : sections.of(section)) {
      if (block.kind == Block::Kind::preformatted) continue;
      for (const Sentence& sentence : sentences_of(block.text, sections.language)) {
        const char* part = section == Section::output ? "output" : "anywhere";
        for (const Phrase& phrase : Table::of(sections.language).find(part, sentence.skeleton)) {
          if (phrase.meaning == "tolerance" && !judging.tolerance)
            judging.tolerance = tolerance_in(sentence, phrase, sections.language);
          judging.ignores_case |= phrase.meaning == "any-case";
          judging.is_interactive |= phrase.meaning == "interactive";
          says_any |= phrase.meaning == "any-answer";
        }
      }
    }
  }
  // A special judge for a problem with a tolerance is there to apply it.
  judging.allows_many_answers = says_any || (judging.allows_many_answers && !judging.tolerance);
  return judging;
}

}  // namespace upsolve::statement
