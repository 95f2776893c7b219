#include "reverse_validator/choose/words.hpp"

#include <algorithm>

#include "values/shapes.hpp"

namespace upsolve::reverse_validator {
namespace {

constexpr std::int64_t kLongestWithoutABound = 10;
constexpr std::size_t kMostLettersOfAMaze = 8;
constexpr std::size_t kLettersCounted = 300;

/// Shares a length among the runs at random, each within its own counts.
std::vector<std::int64_t> run_lengths(const Pattern::Alternative& runs, std::int64_t length,
                                      Random& random) {
  std::vector<std::int64_t> lengths;
  for (const Pattern::Run& run : runs) lengths.push_back(run.fewest);
  std::int64_t left = length - Pattern::lengths_of(runs).low;
  for (const bool takes_all : {false, true}) {
    for (std::size_t at = 0; at < runs.size() && left > 0; ++at) {
      const std::int64_t most = std::min(left, runs[at].most - lengths[at]);
      const std::int64_t more = takes_all ? most : random.between<std::int64_t>(0, most);
      lengths[at] += more;
      left -= more;
    }
  }
  return lengths;
}

/// The brackets among the letters that have their partner there too, each opener before its closer.
std::string bracket_pairs_in(std::string_view letters) {
  std::string pairs;
  for (const std::string_view pair : {"()", "[]", "{}", "<>"}) {
    if (letters.find(pair[0]) != letters.npos && letters.find(pair[1]) != letters.npos)
      pairs += pair;
  }
  return pairs;
}

/// A statement seldom means to allow a space at an end of a line, or two in a row.
void keep_spaces_between_words(std::string& word, std::string_view letters) {
  const std::size_t other = letters.find_first_not_of(' ');
  for (std::size_t at = 0; at < word.size() && other != letters.npos; ++at) {
    if (word[at] == ' ' && (at == 0 || at + 1 == word.size() || word[at - 1] == ' '))
      word[at] = letters[other];
  }
}

}  // namespace

RandomWords::State& RandomWords::state_of(int field) {
  return states_.try_emplace(field, recipe_[field].seed, recipe_[field].distribution, size_)
      .first->second;
}

const std::vector<std::string>& RandomWords::examples_of(int field) const {
  static const std::vector<std::string> none;
  return field < std::ssize(knowledge_.examples) ? knowledge_.examples[field] : none;
}

std::optional<std::string> RandomWords::follow(const Call& call, std::string_view kept,
                                               const Choice& choice) {
  if (choice.edit == Choice::Edit::redraw) {
    Style style = recipe_[call.field];
    State state(choice.value, style.distribution, size_);
    if (state.random.chance(50)) restyle(style, record().fields[call.field], state.random);
    return draw(call, style, state);
  }
  const std::int64_t length =
      choice.edit == Choice::Edit::resize ? choice.value : call.length.value_or(kept.size());
  if (length == std::ssize(kept)) return std::string(kept);
  const Field& field = record().fields[call.field];
  if (kept.empty() || length < 0 || length > std::ssize(kept) ||
      (field.is_loose && !field.is_checked)) {
    Call longer = call;
    longer.length = length;
    return draw(longer);
  }
  return std::string(kept.substr(0, length));
}

std::optional<std::string> RandomWords::draw(const Call& call, const Style& style,
                                             State& state) const {
  const Field& field = record().fields[call.field];
  const std::vector<std::string>& examples = examples_of(call.field);
  if (field.is_loose && examples.empty()) return std::nullopt;
  const bool is_closed = field.is_loose && !field.is_checked;
  if (is_closed || (style.letters == Letters::examples && !examples.empty())) {
    std::string word = state.random.pick(examples);
    for (int tries = 0; tries < 20 && call.length && *call.length != std::ssize(word); ++tries)
      word = state.random.pick(examples);
    if (is_closed || !call.length || *call.length == std::ssize(word)) return word;
  }

  const Pattern& pattern = call.pattern;
  const std::int64_t longest =
      pattern.longest() < Pattern::kUnbounded
          ? pattern.longest()
          : std::max({field.seen.most, kLongestWithoutABound, pattern.shortest()});
  const std::int64_t shortest = std::clamp<std::int64_t>(1, pattern.shortest(), longest);
  std::int64_t length = share_of(style.share, size_, shortest, longest, state.random);
  length = std::clamp<std::int64_t>(call.length.value_or(length), 0, call.room + 1);
  // Unless a length is required, each alternative of "add|remove" is equally likely at any size.
  const Pattern::Alternative* runs = nullptr;
  for (int tries = 0; runs == nullptr ||
                      (call.length && tries < 8 && !Pattern::lengths_of(*runs).contains(length));
       ++tries)
    runs = &pattern.alternatives()[state.random.below(pattern.alternatives().size())];
  return compose(call, style, *runs, length, state);
}

/// The letters to pick from. One that stands there several times is that much likelier.
std::string RandomWords::letters_for(const Call& call, const Style& style,
                                     const Pattern::Run& run) const {
  std::string letters = run.letters;
  if (letters.empty() || style.letters == Letters::like_examples) {
    std::string seen;
    for (const std::string& example : examples_of(call.field)) {
      if (seen.size() > kLettersCounted) break;
      for (const unsigned char letter : example) {
        if (run.allowed[letter]) seen += static_cast<char>(letter);
      }
    }
    if (style.letters != Letters::like_examples) {
      std::ranges::sort(seen);
      seen.erase(std::unique(seen.begin(), seen.end()), seen.end());
    }
    if (!seen.empty()) letters = seen;
  }
  if (!call.may_hold_spaces && letters.size() > 1) std::erase(letters, ' ');
  if (letters.empty()) return "?";
  // The first and the last letter are the corners. Any other style should favour any letter.
  const bool is_a_corner =
      style.letters == Letters::styled && style.distribution >= Distribution::simplest;
  if (Random random(style.seed, 1);
      !is_a_corner && (style.letters != Letters::styled || random.chance(50)))
    random.shuffle(letters);
  return letters;
}

/// `count` of the letters, in the field's style.
std::string RandomWords::spell(const Style& style, std::string letters, std::int64_t count,
                               State& state) {
  std::vector<std::int64_t> places;
  const std::string pairs = style.letters == Letters::balanced ? bracket_pairs_in(letters) : "";
  if (!pairs.empty()) {
    letters = pairs;
    places = values::draw_brackets(count, std::ssize(pairs) / 2, state.random);
  } else if (style.letters == Letters::styled) {
    places = state.value_style.draw_list(count, {0, std::ssize(letters) - 1});
  } else {
    const bool is_a_maze =
        style.letters == Letters::rare_once && letters.size() <= kMostLettersOfAMaze;
    const std::size_t common =
        is_a_maze ? std::min<std::size_t>(style.seed % 4 > 0 ? 2 : 1, letters.size())
                  : letters.size();
    while (std::ssize(places) < count) places.push_back(state.random.below(common));
    if (count > 0 && common + state.rare_letters_placed < letters.size())
      places[state.random.below(count)] = common + state.rare_letters_placed++;
  }
  std::string word;
  for (const std::int64_t place : places) word += letters[place];
  return word;
}

std::string RandomWords::compose(const Call& call, const Style& style,
                                 const Pattern::Alternative& runs, std::int64_t length,
                                 State& state) const {
  std::string word;
  const std::vector<std::int64_t> lengths = run_lengths(runs, length, state.random);
  for (std::size_t which = 0; which < runs.size(); ++which) {
    const std::string letters = letters_for(call, style, runs[which]);
    std::string part =
        spell(style, letters, std::min<std::int64_t>(lengths[which], call.room + 1), state);
    if (runs.size() == 1) keep_spaces_between_words(part, letters);
    word += part;
  }
  return word;
}

}  // namespace upsolve::reverse_validator
