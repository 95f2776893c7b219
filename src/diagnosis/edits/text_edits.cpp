// Edits of string and character literals. The right text cannot be guessed from the program alone,
// so most of them come from the clues: the words of the failing input and of its answer.
#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "diagnosis/edits/edits.hpp"
#include "support/text.hpp"

namespace upsolve::diagnosis {
namespace {

constexpr std::size_t kLongestTextEdited = 40;
constexpr std::size_t kMostOtherTexts = 4;
constexpr std::size_t kMostWordsOfAClue = 3;
constexpr std::size_t kFewestLettersOfATable = 4;

bool is_a_digit(char letter) { return letter >= '0' && letter <= '9'; }
bool is_a_letter(char letter) { return std::isalpha(static_cast<unsigned char>(letter)) != 0; }
char in_the_other_case(char letter) {
  return is_a_letter(letter) ? static_cast<char>(letter ^ ('a' ^ 'A')) : letter;
}

class TextEditor {
 public:
  TextEditor(EditList& list, int at)
      : list_(list),
        at_(at),
        literal_(list.code[at].text),
        opening_(literal_.substr(0, literal_.find_first_of("\"'") + 1)),
        inner_(literal_.substr(opening_.size(), literal_.size() - opening_.size() - 1)),
        is_a_character_(!list.prober.is_python() && literal_.back() == '\'') {}

  void run() {
    respell_the_output();
    if (literal_.size() > kLongestTextEdited) return;
    use_other_texts();
    change_single_letters();
    if (is_a_character_) return;
    for (const std::string& spaced : {inner_ + ' ', inner_ + "\\n", std::string()})
      becomes(spaced, 6);
    change_the_case();
    change_the_format();
    change_the_table();
  }

 private:
  std::string quoted(std::string_view text) const {
    return fmt::format("{}{}{}", opening_, text, literal_.back());
  }
  void becomes(std::string_view text, int cost) { list_.replace(at_, quoted(text), cost); }
  std::string with(std::size_t place, char letter) const {
    return std::string(inner_).replace(place, 1, 1, letter);
  }

  /// Where the literal holds the first wrong word of the output, puts the right one in its place.
  void respell_the_output() {
    const std::string_view right = list_.right_word;
    const std::string_view wrong = list_.wrong_word;
    if (!wrong.empty() && mentions(inner_, wrong) && !words_of(right).empty() &&
        !mentions(inner_, "%"))
      becomes(replaced(inner_, wrong, right), 0);
  }

  /// The first few words of a clue that could stand in this literal without an escape.
  std::vector<std::string_view> words_of(std::string_view clue) const {
    std::vector<std::string_view> found;
    for (const std::string_view word : words(clue)) {
      const bool fits = word.size() <= (is_a_character_ ? 1 : kLongestTextEdited) &&
                        word.find_first_of("\\\"'") == word.npos;
      if (fits && found.size() < kMostWordsOfAClue && std::ranges::count(found, word) == 0)
        found.push_back(word);
    }
    return found;
  }

  void use_other_texts() {
    const Code& code = list_.code;
    for (const std::string_view word : words_of(list_.clues.answer))
      becomes(std::string(word) + (!is_a_character_ && inner_.ends_with("\\n") ? "\\n" : ""), 3);
    const bool ends_a_list = code.is(at_ - 1, ",") && code.is_any(at_ + 1, "] } )");
    for (const std::string_view word : words_of(list_.clues.input)) {
      if (!is_a_digit(word.front()) || inner_.size() == word.size()) becomes(word, 5);
      if (ends_a_list && list_.prober.is_python())
        list_.replace(at_, fmt::format("{}, {}", literal_, quoted(word)), 4);
    }
    const auto is_alike = [&](int other) {
      return code[other].is_literal() && code[other].text.back() == literal_.back();
    };
    for (const auto other : list_.nearest(at_, kMostOtherTexts, is_alike))
      list_.replace(at_, other, 4);
  }

  /// Changes a digit or a lone letter by one, and the case of a lone letter or one after a digit.
  void change_single_letters() {
    const bool is_short = inner_.size() == 1;
    for (std::size_t place = 0; place < inner_.size(); ++place) {
      const char letter = inner_[place];
      if (is_a_digit(letter) || (is_short && is_a_letter(letter))) {
        for (const int step : {1, -1}) {
          const auto other = static_cast<char>(letter + step);
          if (is_a_digit(other) || is_a_letter(other)) becomes(with(place, other), 5);
        }
      }
      if (is_short || (place > 0 && is_a_digit(inner_[place - 1])))
        becomes(with(place, in_the_other_case(letter)), 2);
    }
  }

  void change_the_case() {
    if (inner_.size() < 2 || !std::ranges::all_of(inner_, is_a_letter)) return;
    std::string other = inner_;
    std::ranges::transform(inner_, other.begin(), in_the_other_case);
    becomes(with(0, other[0]), 2);
    becomes(inner_[0] + other.substr(1), 3);
    becomes(other, 3);
  }

  /// Widens %d, and makes a format of printf or of Python print as many decimals as the answer has.
  void change_the_format() {
    if (mentions(inner_, "%d")) becomes(replaced(inner_, "%d", "%lld"), 4);
    for (const std::string_view plain : {"%d", "%2d"}) {
      if (mentions(inner_, plain) && !list_.reads_input({at_ - 2, at_}) &&
          list_.right_word.size() > list_.wrong_word.size())
        becomes(replaced(inner_, plain, "%02d"), 4);
    }
    const std::size_t decimals = following(list_.clues.answer, ".", " \n").size();
    if (mentions(inner_, "}") && !mentions(inner_, ":0") &&
        list_.right_word.size() > list_.wrong_word.size())
      becomes(replaced(inner_, "}", decimals == 0 ? ":02}" : fmt::format(":.{}f}}", decimals)), 4);
    const std::size_t mark = inner_.find_first_of("%:");
    if (decimals == 0 || mark == inner_.npos) return;
    const std::size_t end = inner_.find_first_not_of("0123456789.lfge", mark + 1);
    becomes(std::string(inner_).replace(mark + 1, end - mark - 1, fmt::format(".{}f", decimals)),
            3);
  }

  /// A literal of distinct letters is a table, which may lack one letter or have one too many.
  void change_the_table() {
    const std::set<char> letters(inner_.begin(), inner_.end());
    if (letters.size() < kFewestLettersOfATable || mentions(inner_, "\\") ||
        letters.size() + 1 < inner_.size() || mentions(inner_, " "))
      return;
    for (std::size_t place = 0; place < inner_.size(); ++place)
      becomes(std::string(inner_).erase(place, 1), 6);
    std::set<char> all = letters;
    for (const char letter : list_.clues.input + list_.clues.answer) {
      if (all.size() == letters.size() + 2 * kMostWordsOfAClue) break;
      if ((is_a_digit(letter) || is_a_letter(letter)) && all.insert(letter).second)
        becomes(inner_ + letter, 6);
    }
    for (const std::string_view alphabet :
         {"abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}) {
      if (inner_.starts_with(alphabet.substr(0, 3))) becomes(alphabet, 3);
    }
  }

  EditList& list_;
  int at_;
  std::string_view literal_;
  std::string_view opening_;  ///< The literal's prefix, with the opening quote.
  std::string inner_;
  bool is_a_character_;
};

}  // namespace

void add_text_edits(EditList& list, int at) {
  const std::string_view literal = list.code[at].text;
  if (literal.size() > literal.find_first_of("\"'") + 1) TextEditor(list, at).run();
}

}  // namespace upsolve::diagnosis
