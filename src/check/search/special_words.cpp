#include "check/search/special_words.hpp"

#include <algorithm>
#include <cctype>

#include "support/text.hpp"

namespace upsolve::check {
namespace {

constexpr std::size_t kMostWords = 100;
constexpr std::size_t kLongestWord = 30;

bool is_a_number(std::string_view word) {
  return word.find_first_not_of("0123456789.-") == word.npos;
}

/// The digits of a line and the letters between its quotes, with spaces for all else.
std::string quoted_letters(std::string_view line) {
  std::string found;
  char open = 0;
  for (const char letter : line) {
    if (open == 0 ? letter == '"' || letter == '\'' : letter == open)
      open = open == 0 ? letter : '\0';
    const auto byte = static_cast<unsigned char>(letter);
    found += (open != 0 ? std::isalnum(byte) : std::isdigit(byte)) != 0 ? letter : ' ';
  }
  return found;
}

}  // namespace

void SpecialWords::add_words_of(std::string_view source) {
  for (const std::string_view line : lines(source)) {
    const std::string quoted = quoted_letters(line);
    for (const std::string_view word : words(quoted)) {
      if (word.size() > 1 && word.size() <= kLongestWord && words_.size() < kMostWords &&
          std::ranges::count(words_, word) == 0)
        words_.emplace_back(word);
    }
  }
}

std::optional<std::string> SpecialWords::put_into(std::string_view text, Random& random) const {
  std::vector<std::string_view> targets = words(text);
  std::erase_if(targets, is_a_number);
  if (targets.empty() || words_.empty()) return std::nullopt;
  std::string_view target = random.pick(targets);
  const std::string& word = random.pick(words_);
  // A word keeps its length in this way, which a count before it may have stated.
  if (target.size() > word.size() && random.chance(50))
    target = target.substr(random.below(target.size() - word.size() + 1), word.size());
  return std::string(text).replace(target.data() - text.data(), target.size(), word);
}

}  // namespace upsolve::check
