#include "reverse_validator/values/words.hpp"

#include <algorithm>
#include <numeric>

namespace upsolve::reverse_validator {
namespace {

constexpr std::int64_t kLongestWithoutABound = 10;
constexpr std::size_t kMostLettersOfAMaze = 8;
constexpr std::size_t kLettersCounted = 300;

bool can_be_as_long(const Pattern::Alternative& runs, std::int64_t length) {
  std::int64_t fewest = 0;
  std::int64_t most = 0;
  for (const Pattern::Run& run : runs) {
    fewest += run.fewest;
    most += run.most;
  }
  return fewest <= length && length <= most;
}

/// How many letters each run gets.
std::vector<std::int64_t> run_lengths(const Pattern::Alternative& runs, std::int64_t length,
                                      Random& random) {
  std::vector<std::int64_t> lengths;
  for (const Pattern::Run& run : runs) lengths.push_back(run.fewest);
  std::int64_t left = length - std::accumulate(lengths.begin(), lengths.end(), std::int64_t{0});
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

std::string balanced_brackets(std::string_view letters, std::size_t length, Random& random) {
  std::vector<std::string_view> kinds;
  for (const std::string_view pair : {"()", "[]", "{}", "<>"}) {
    if (letters.find(pair[0]) != letters.npos && letters.find(pair[1]) != letters.npos)
      kinds.push_back(pair);
  }
  std::string word;
  for (std::string to_close; !kinds.empty() && word.size() < length;) {
    if (to_close.empty() || (word.size() + to_close.size() + 2 <= length && random.chance(50))) {
      const std::string_view pair = random.pick(kinds);
      word += pair[0];
      to_close += pair[1];
    } else {
      word += to_close.back();
      to_close.pop_back();
    }
  }
  return word;
}

std::string arranged(Letters style, std::string word) {
  const std::size_t period = 1 + word.size() % 3;
  for (std::size_t at = 0; at < word.size(); ++at) {
    if (style == Letters::periodic) word[at] = word[at % period];
    if (style == Letters::mirrored) word[word.size() - 1 - at] = word[at];
  }
  return word;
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

WordDrawer::State& WordDrawer::state_of(int field) {
  return states_.try_emplace(field, Random(recipe_[field].seed)).first->second;
}

const std::vector<std::string>& WordDrawer::examples_of(int field) const {
  static const std::vector<std::string> none;
  return field < std::ssize(knowledge_.examples) ? knowledge_.examples[field] : none;
}

std::optional<std::string> WordDrawer::follow(const Call& call, std::string_view kept,
                                              const Choice& choice) {
  if (choice.edit == Choice::Edit::redraw) {
    State state{Random(choice.value)};
    Style style = recipe_[call.field];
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

std::optional<std::string> WordDrawer::draw(const Call& call, const Style& style,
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
  // Words such as "add|remove" come alike whatever the size.
  const Pattern::Alternative* runs = nullptr;
  for (int tries = 0;
       runs == nullptr || (call.length && tries < 8 && !can_be_as_long(*runs, length)); ++tries)
    runs = &pattern.alternatives()[state.random.below(pattern.alternatives().size())];
  return compose(call, style, *runs, length, state);
}

/// The letters to pick from. One that stands there several times is that much likelier.
std::string WordDrawer::letters_for(const Call& call, const Style& style,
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
  if (style.letters == Letters::first) return {letters.front()};
  if (style.letters == Letters::last) return {letters.back()};
  Random random(style.seed, 1);
  if (style.letters != Letters::two && style.letters != Letters::three) {
    random.shuffle(letters);
  } else {
    if (random.chance(50)) random.shuffle(letters);
    letters.resize(std::min<std::size_t>(letters.size(), style.letters == Letters::two ? 2 : 3));
  }
  if (style.letters == Letters::mostly_one)
    letters.append(random.pick({2, 4, 12}) * letters.size(), letters.front());
  return letters;
}

std::string WordDrawer::compose(const Call& call, const Style& style,
                                const Pattern::Alternative& runs, std::int64_t length,
                                State& state) const {
  std::string word;
  const std::vector<std::int64_t> lengths = run_lengths(runs, length, state.random);
  for (std::size_t which = 0; which < runs.size(); ++which) {
    const std::string letters = letters_for(call, style, runs[which]);
    const std::size_t count = std::min<std::size_t>(lengths[which], call.room + 1);
    const bool is_a_maze =
        style.letters == Letters::rare_once && letters.size() <= kMostLettersOfAMaze;
    const std::size_t common =
        is_a_maze ? std::min<std::size_t>(1 + (style.seed % 4 > 0 ? 1 : 0), letters.size())
                  : letters.size();
    std::string part =
        style.letters == Letters::balanced ? balanced_brackets(letters, count, state.random) : "";
    while (part.size() < count) part += letters[state.random.below(common)];
    if (const std::size_t rare = common + state.rare_letters_placed;
        count > 0 && rare < letters.size()) {
      part[state.random.below(count)] = letters[rare];
      ++state.rare_letters_placed;
    }
    part = arranged(style.letters, std::move(part));
    if (runs.size() == 1) keep_spaces_between_words(part, letters);
    word += part;
  }
  return word;
}

}  // namespace upsolve::reverse_validator
