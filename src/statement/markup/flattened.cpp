#include "statement/markup/flattened.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <re2/re2.h>

#include <algorithm>
#include <functional>
#include <set>

#include "statement/regex.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::statement {
namespace {

using Topic = Passage::Topic;

constexpr std::size_t kLongestDoubled = 160;
constexpr std::size_t kBytesOfContext = 16;

bool is_alphanumeric(char byte) { return std::isalnum(static_cast<unsigned char>(byte)) != 0; }

/// A run of ASCII letters and digits, and the text on either side of it.
struct Run {
  std::string_view before;
  std::string_view word;
  std::string_view after;

  bool follows(const RE2& end) const {
    const std::size_t start = before.size() - std::min(before.size(), kBytesOfContext);
    return RE2::PartialMatch(for_re2(before.substr(letter_start(before, start))), end);
  }
  bool precedes(const RE2& start) const { return RE2::PartialMatch(for_re2(after), start); }

  bool is_compared() const {
    static const RE2 end("[≤≥<>=≠≦⩽][ |∣−-]*$");
    static const RE2 start("^[ |∣]*[≤≥<>=≠≦⩽]");
    return follows(end) || precedes(start);
  }
  bool follows_dots() const {
    static const RE2 end(R"((…|⋯|\.\.\.)[ ,]*$)");
    return follows(end);
  }
};

/// Calls `rewrite` for each run outside the marked formulas, and keeps what it returns in the run's
/// place. It may take more text by shortening `after`.
void rewrite_runs(std::string& text, const std::function<std::string(Run&)>& rewrite) {
  std::string rewritten;
  bool is_marked = false;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t length = std::ranges::find_if_not(rest, is_alphanumeric) - rest.begin();
    if (length == 0 || is_marked) {
      is_marked ^= rest[0] == kMathsMark;
      rewritten += rest.substr(0, std::max<std::size_t>(length, 1));
      rest.remove_prefix(std::max<std::size_t>(length, 1));
      continue;
    }
    Run run{rewritten, rest.substr(0, length), rest.substr(length)};
    rewritten += rewrite(run);
    rest = run.after;
  }
  text = std::move(rewritten);
}

/// The length of the longest formula that stands twice at the start of a text. Zero if none does.
std::size_t length_of_a_doubled_formula(std::string_view text) {
  if (text.empty() || std::string_view(" .,\n").find(text[0]) != std::string_view::npos) return 0;
  for (std::size_t length = std::min(kLongestDoubled, text.size() / 2); length > 0; --length) {
    if (text[length] == text[0] && text[length - 1] != ' ' &&
        text.substr(length).starts_with(text.substr(0, length)) &&
        (text.size() == 2 * length || !is_alphanumeric(text[2 * length])))
      return length;
  }
  return 0;
}

/// Whether any of the formulas that it found twice is a comparison, which no prose repeats.
bool halve_doubled_formulas(std::string& text) {
  static const RE2 relation("[≤≥<]");
  std::string halved;
  bool has_a_comparison = false;
  for (std::string_view rest = text; !rest.empty();) {
    const bool starts_a_word =
        halved.empty() || std::string_view(" (\n").find(halved.back()) != std::string_view::npos;
    const std::size_t length = starts_a_word ? length_of_a_doubled_formula(rest) : 0;
    has_a_comparison |= length > 2 && RE2::PartialMatch(for_re2(rest.substr(0, length)), relation);
    halved += rest.substr(0, std::max<std::size_t>(length, 1));
    rest.remove_prefix(std::max<std::size_t>(2 * length, 1));
  }
  text = std::move(halved);
  return has_a_comparison;
}

class Restorer {
 public:
  Restorer(std::span<const Passage> passages, std::span<const std::string_view> lines,
           bool is_flattened)
      : passages_(passages), lines_(lines), is_flattened_(is_flattened) {}

  std::vector<std::string> restore() {
    halve_if_doubled();
    for_each_run(&Restorer::look_for_signs);
    for_each_run(&Restorer::with_its_negative_exponent);
    for_each_run(&Restorer::with_its_power);
    for_each_run(&Restorer::with_its_subscript);
    if (!readings_.empty()) {
      notes_.push_back(tr("Pasting flattened the formulas. These were read as: {}.",
                          fmt::to_string(fmt::join(readings_, ", "))));
    }
    return std::move(notes_);
  }

 private:
  void for_each_run(std::string (Restorer::*rewrite)(Run&)) {
    for (const Passage& passage : passages_) {
      passage_ = &passage;
      if (passage.topic != Topic::other)
        rewrite_runs(passage.block->text, [&](Run& run) { return (this->*rewrite)(run); });
    }
  }

  void halve_if_doubled() {
    const bool is_doubled = std::ranges::any_of(passages_, [](const Passage& passage) {
      std::string text = passage.block->text;
      return passage.topic == Topic::input && halve_doubled_formulas(text);
    });
    if (!is_doubled) return;
    for (const Passage& passage : passages_) halve_doubled_formulas(passage.block->text);
    is_flattened_ = true;
    notes_.emplace_back(tr("Pasting doubled the formulas. Each was read once."));
  }

  bool is_in_a_layout() const { return passage_->block->kind == Block::Kind::preformatted; }

  /// Whether a number's neighbours show that it is a power: 2⋅105, 109+7 or 231-1.
  static bool is_plainly_a_power(const Run& run) {
    static const RE2 of_ten("10([3-9]|1[0-8])");
    static const RE2 factor(R"(\d ?[⋅·×*∙•] ?$)");
    static const RE2 modulus(R"(^ ?\+ ?[79]\b)");
    static const RE2 of_two("2(1[56]|[2-5]\\d|6[0-4])");
    static const RE2 less_one(R"(^ ?[−–-] ?1\b)");
    return (RE2::FullMatch(for_re2(run.word), of_ten) &&
            (run.follows(factor) || run.precedes(modulus))) ||
           (RE2::FullMatch(for_re2(run.word), of_two) && run.precedes(less_one));
  }

  std::string look_for_signs(Run& run) {
    static const RE2 subscripted("[A-Za-z](1|i|ij)");
    static const RE2 comma("^ ?, ?([A-Za-z][12i]\\b|[1j]\\b|…|\\.\\.)");
    is_flattened_ |= is_plainly_a_power(run);
    if (RE2::FullMatch(for_re2(run.word), subscripted) && run.word[1] == '1')
      numbered_.insert(run.word[0]);
    if (RE2::FullMatch(for_re2(run.word), subscripted) && !run.before.ends_with('_') &&
        (is_in_a_layout() || run.is_compared() || run.precedes(comma))) {
      arrays_.insert(run.word[0]);
      // People type x1 and ai too, but they do not type ≤ or … beside them.
      static const RE2 typeset("[≤…⋯]");
      is_flattened_ |=
          RE2::PartialMatch(for_re2(run.after.substr(0, 2 * kBytesOfContext)), typeset);
    }
    return std::string(run.word);
  }

  std::string noted(std::string_view flat, std::string restored) {
    readings_.insert(tr("{} for {}", restored, flat));
    return restored;
  }

  [[noreturn]] void refuse(std::string_view flat, std::string_view raised,
                           std::string_view as_it_stands) const {
    std::size_t line = passage_->line;
    while (line <= lines_.size() && lines_[line - 1].find(flat) == std::string_view::npos) ++line;
    throw UserError(
        tr("line {}: {} may be {}, flattened by pasting. Type {} there, or ${}$ if it is as it "
           "stands; or save the page as HTML and give that file",
           line <= lines_.size() ? line : passage_->line, flat, raised, raised, as_it_stands));
  }

  /// A tolerance such as 10−6. In the input's description, it may be a range of numbers.
  std::string with_its_negative_exponent(Run& run) {
    static const RE2 negative(R"( ?[−–-] ?(\d\d?)\b)");
    const Topic topic = passage_->topic;
    std::string exponent;
    re2::StringPiece after = for_re2(run.after);
    if (run.word != "10" || (topic != Topic::output && (topic == Topic::input || !is_flattened_)) ||
        !RE2::Consume(&after, negative, &exponent))
      return std::string(run.word);
    run.after = {after.data(), after.size()};
    return noted("10-" + exponent, "10^{-" + exponent + "}");
  }

  /// The length of the base, if a word may be a power: 105, 230, or n2 in a text that has no n1.
  /// Otherwise zero.
  std::size_t length_of_a_base(const Run& run) const {
    static const RE2 power(R"((10)[1-9]\d*|(2)(?:1\d|[2-5]\d|6[0-4])|([A-Za-z])[23])");
    static const RE2 script(R"([\^_#]\{?$)");
    static const RE2 digits_before(R"(\d[., ]$)");
    static const RE2 digits_after(R"(^([., ]\d\d\d\b|\.\d|\^))");
    static const RE2 relation("^ ?[≤<]");
    if (!RE2::FullMatch(for_re2(run.word), power) ||
        is_listed(run.word, "101 1023 1024 250 255 256") || numbered_.contains(run.word[0]) ||
        run.follows(script) || run.precedes(digits_after) ||
        (run.word.size() == 3 && run.follows(digits_before) && !run.precedes(relation)))
      return 0;
    return run.word[0] == '1' ? 2 : 1;
  }

  std::string with_its_power(Run& run) {
    static const RE2 twice_a_name("2[a-zA-Z]");
    static const RE2 usual("10([2-9]|1[0-8])|2(3[0-2]|6[0-4])|[A-Za-z][23]");
    std::string word(run.word);
    const Topic topic = passage_->topic;
    // As an upper bound, the product allows no input that the power forbids.
    if (is_flattened_ && topic == Topic::input && RE2::FullMatch(word, twice_a_name) &&
        run.is_compared())
      noted(word, tr("2*{0} (type 2^{0} if it is a power)", word[1]));
    const std::size_t base = is_in_a_layout() ? 0 : length_of_a_base(run);
    if (base == 0) return word;
    const std::string raised = word.substr(0, base) + "^" + word.substr(base);
    const bool is_a_bound = topic == Topic::input || (topic == Topic::story && run.is_compared());
    if (is_plainly_a_power(run) || (is_a_bound && is_flattened_ && RE2::FullMatch(word, usual)))
      return noted(word, raised);
    if (is_a_bound) refuse(word, raised, word);
    return word;
  }

  std::string with_its_subscript(Run& run) {
    static const RE2 shape(R"([A-Za-z]([A-Za-z]|\d\d?|ij))");
    static const RE2 second_index(R"((,j|,\d)\b)");
    static const RE2 last_index(R"((,[A-Za-z])\b)");
    static const RE2 offset(R"(([−+-]\d)\b)");
    static const RE2 another_word(R"(([\\_^{']|\pL)$)");
    static const RE2 more_letters(R"(^(_|[\x{C0}-\x{D6}\x{D8}-\x{F6}\x{F8}-\x{24F}]))");
    std::string word(run.word);
    if (!arrays_.contains(word[0]) || !RE2::FullMatch(word, shape) || run.follows(another_word) ||
        run.precedes(more_letters))
      return word;
    std::string index = word.substr(1);
    const bool is_last = run.follows_dots() || (is_in_a_layout() && !is_listed(index, "i j 1 2"));
    const bool is_usual =
        is_listed(index, "i j ij") || std::isdigit(static_cast<unsigned char>(index[0])) != 0;
    if (!is_usual && !is_last &&
        (!run.is_compared() || is_listed(word, "as at be by if in is of on or to")))
      return word;
    re2::StringPiece after = for_re2(run.after);
    std::string more;
    if (RE2::Consume(&after, is_last ? last_index : second_index, &more)) {
      index += more;
    } else if (RE2::Consume(&after, offset, &more)) {
      // Beside a_i itself, "ai−1" is its neighbour. Elsewhere it may as well be a_i − 1.
      const auto around = std::string(run.before.substr(
                              run.before.size() - std::min(run.before.size(), kBytesOfContext))) +
                          std::string(run.after.substr(0, kBytesOfContext));
      const bool is_a_neighbour = around.find(word) != std::string::npos ||
                                  around.find(fmt::format("{}_", word[0])) != std::string::npos;
      const std::string lowered = fmt::format("{}_{{{}{}}}", word[0], index, more);
      if (!is_last && !is_a_neighbour && passage_->topic == Topic::input)
        refuse(word + more, lowered, fmt::format("{}_{}{}", word[0], index, more));
      index += more;
    }
    run.after = {after.data(), after.size()};
    return fmt::format("{}_{{{}}}", word[0], index);
  }

  std::span<const Passage> passages_;
  std::span<const std::string_view> lines_;
  const Passage* passage_ = nullptr;
  bool is_flattened_;
  std::set<char> arrays_;    ///< The letters that have been seen with a subscript.
  std::set<char> numbered_;  ///< The letters that have been seen before a 1.
  std::set<std::string> readings_;
  std::vector<std::string> notes_;
};

}  // namespace

std::vector<std::string> restore_flattened(std::span<const Passage> passages,
                                           std::span<const std::string_view> lines,
                                           bool is_flattened) {
  return Restorer(passages, lines, is_flattened).restore();
}

}  // namespace upsolve::statement
