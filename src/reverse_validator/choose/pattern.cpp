#include "reverse_validator/choose/pattern.hpp"

#include <algorithm>
#include <charconv>
#include <unordered_map>

namespace upsolve::reverse_validator {
namespace {

bool takes(std::string_view& text, char sign) {
  if (!text.starts_with(sign)) return false;
  text.remove_prefix(1);
  return true;
}

/// Takes one letter, which a backslash may escape. Needs a text that is not empty.
unsigned char take_letter(std::string_view& text) {
  if (text.size() > 1) takes(text, '\\');
  const unsigned char letter = text.front();
  text.remove_prefix(1);
  return letter;
}

std::int64_t take_count(std::string_view& text) {
  std::int64_t count = 0;
  text.remove_prefix(std::from_chars(text.begin(), text.end(), count).ptr - text.data());
  return std::clamp<std::int64_t>(count, 0, Pattern::kUnbounded);
}

/// The place of the first | outside round brackets, or else the text's size.
std::size_t first_bar(std::string_view text) {
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '|' && depth == 0) return at;
    depth += (text[at] == '(' ? 1 : 0) - (text[at] == ')' ? 1 : 0);
    if (text[at] == '\\') ++at;
  }
  return text.size();
}

}  // namespace

const Pattern& Pattern::of(const std::string& source) {
  static std::unordered_map<std::string, Pattern> parsed;
  const auto found = parsed.find(source);
  return (found != parsed.end() ? found : parsed.emplace(source, Pattern(source)).first)->second;
}

Pattern::Pattern(std::string source) : source_(std::move(source)) {
  std::string without_spaces;
  for (std::size_t at = 0; at < source_.size(); ++at) {
    if (source_[at] == ' ') continue;
    if (source_[at] == '\\' && at + 1 < source_.size()) without_spaces += source_[at++];
    without_spaces += source_[at];
  }
  add_alternatives(without_spaces, {});
  for (const Alternative& runs : alternatives_) {
    const values::Interval lengths = lengths_of(runs);
    shortest_ = std::min(shortest_, lengths.low);
    longest_ = std::clamp(lengths.high, longest_, kUnbounded);
  }
}

values::Interval Pattern::lengths_of(const Alternative& runs) {
  values::Interval lengths{0, 0};
  for (const Run& run : runs) lengths = {lengths.low + run.fewest, lengths.high + run.most};
  return lengths;
}

void Pattern::add_alternatives(std::string_view text, const Alternative& before) {
  if (const std::size_t bar = first_bar(text); bar < text.size()) {
    add_alternatives(text.substr(0, bar), before);
    return add_alternatives(text.substr(bar + 1), before);
  }
  if (text.starts_with('(') && text.ends_with(')') && !text.ends_with("\\)"))
    return add_alternatives(text.substr(1, text.size() - 2), before);
  if (text.empty()) return alternatives_.push_back(before);
  Alternative longer = before;
  longer.push_back(take_run(text));
  add_alternatives(text, longer);
}

Pattern::Run Pattern::take_run(std::string_view& text) {
  Run run;
  bool is_negated = false;
  if (takes(text, '[')) {
    is_negated = takes(text, '^');
    while (!text.empty() && !takes(text, ']')) {
      const int first = take_letter(text);
      const bool is_a_range = text.size() > 1 && text[1] != ']' && takes(text, '-');
      const int last = is_a_range ? take_letter(text) : first;
      for (int letter = first; letter <= last; ++letter) run.allowed.set(letter);
    }
  } else {
    run.allowed.set(take_letter(text));
  }
  if (is_negated) run.allowed.flip();
  is_loose_ |= is_negated;
  for (int letter = 0; letter < 256 && !is_negated; ++letter) {
    if (run.allowed[letter]) run.letters += static_cast<char>(letter);
  }

  if (takes(text, '{')) {
    run.fewest = run.most = take_count(text);
    if (takes(text, ',')) run.most = std::max(run.fewest, take_count(text));
    takes(text, '}');
  } else if (!text.empty() && std::string_view("?*+").find(text.front()) != text.npos) {
    run.fewest = text.front() == '+' ? 1 : 0;
    run.most = text.front() == '?' ? 1 : kUnbounded;
    text.remove_prefix(1);
  }
  return run;
}

bool Pattern::matches(std::string_view text) const {
  return std::ranges::any_of(alternatives_, [text](const Alternative& runs) {
    std::size_t at = 0;
    for (const Run& run : runs) {
      const std::size_t start = at;
      const std::size_t end = std::min<std::size_t>(text.size(), start + run.most);
      while (at < end && run.allowed[static_cast<unsigned char>(text[at])]) ++at;
      if (at < start + run.fewest) return false;
    }
    return at == text.size();
  });
}

}  // namespace upsolve::reverse_validator
