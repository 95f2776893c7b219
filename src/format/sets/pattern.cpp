#include "format/sets/pattern.hpp"

#include <algorithm>
#include <charconv>
#include <set>

#include "support/translation.hpp"

namespace upsolve::format {
namespace {

constexpr std::size_t kMostStates = 1'000'000;
constexpr std::size_t kMostCompiledBytes = 4'000'000;  // A count compiles its part many times.
constexpr std::size_t kMostStateVisits = 5'000'000;    // In following one word.
constexpr int kMostGroupDepth = 20;

/// Takes one character, which may be escaped.
char take_character(std::string_view text, std::size_t& at, bool spaces = false) {
  if (text[at] == '\\' && ++at == text.size())
    throw PatternError(at - 1, tr("write \\\\ for a backslash"));
  if (text[at] < ' ' || text[at] > '~')
    throw PatternError(at, tr("only ASCII characters can stand here"));
  if (text[at] == ' ' && !spaces)
    throw PatternError(
        at, tr("a word holds no space; for a line of text, write line(1..80, \"a-z \")"));
  return text[at++];
}

/// Takes the characters and ranges before `end`.
std::string take_set(std::string_view text, std::size_t& at, std::size_t end, bool spaces = false) {
  std::string set;
  if (at == end) throw PatternError(at, tr("this set has no character; write one such as a-z"));
  while (at < end) {
    const char first = take_character(text, at, spaces);
    const char last = at + 1 < end && text[at] == '-' ? take_character(text, ++at) : first;
    if (last < first)
      throw PatternError(at - 1,
                         tr("this range runs backwards; put - first or last to mean itself"));
    for (char next = first; next <= last; ++next) {
      if (set.find(next) == std::string::npos) set += next;
    }
  }
  return set;
}

}  // namespace

std::string character_set(std::string_view text, bool spaces) {
  std::size_t at = 0;
  return take_set(text, at, text.size(), spaces);
}

/// Each part starts from the newest state, and leaves a new one to go on from.
class Pattern::Compiler {
 public:
  Compiler(Pattern& pattern, bool spaces)
      : pattern_(pattern), text_(pattern.text_), states_(pattern.states_), spaces_(spaces) {
    states_.emplace_back();
    alternatives(0);
    if (at_ < text_.size())
      throw PatternError(at_, tr("this ) closes nothing; write \\) for the character"));
  }

 private:
  bool take(char sign) { return at_ < text_.size() && text_[at_] == sign && ++at_ > 0; }
  std::size_t newest() const { return states_.size() - 1; }

  void add_state_after(const std::vector<std::size_t>& earlier) {
    if (states_.size() >= kMostStates) throw PatternError(0, tr("this pattern is too long"));
    for (const std::size_t state : earlier) states_[state].next.push_back(states_.size());
    states_.emplace_back();
  }

  void alternatives(int depth) {
    if (depth > kMostGroupDepth) throw PatternError(at_, tr("this is nested too deeply"));
    const std::size_t start = newest();
    std::vector<std::size_t> ends;
    do {
      add_state_after({start});
      while (at_ < text_.size() && text_[at_] != '|' && text_[at_] != ')') repeated(depth);
      ends.push_back(newest());
    } while (take('|'));
    add_state_after(ends);
  }

  void repeated(int depth) {
    const std::size_t start = at_;
    std::vector<std::size_t> exits;
    const std::size_t before = newest();
    add_state_after({before});
    atom(depth);
    const auto [least, most] = repetitions();
    const std::size_t end = at_;
    if (least == 0) exits.push_back(before);
    for (std::size_t count = 1; count < most; ++count) {
      if (count >= least) exits.push_back(newest());
      add_state_after({newest()});
      at_ = start;
      atom(depth);
      compiled_ += at_ - start;
      if (compiled_ > kMostCompiledBytes) throw PatternError(0, tr("this pattern is too long"));
    }
    at_ = end;
    exits.push_back(newest());
    add_state_after(exits);
  }

  std::pair<std::size_t, std::size_t> repetitions() {
    if (take('?')) return {0, 1};
    if (!take('{')) return {1, 1};
    const auto number = [&] {
      std::size_t value = 0;
      const auto [end, fault] = std::from_chars(text_.begin() + at_, text_.end(), value);
      if (fault != std::errc())
        throw PatternError(at_, tr("expected a count, as in {} or {}", "{3}", "{1,20}"));
      at_ = end - text_.begin();
      return value;
    };
    const std::size_t least = number();
    const std::size_t most = take(',') ? number() : least;
    if (most < std::max<std::size_t>(least, 1) || !take('}')) {
      throw PatternError(at_, tr("expected counts such as {} or {}", "{3}", "{1,20}"));
    }
    return {least, most};
  }

  void atom(int depth) {
    if (take('(')) {
      alternatives(depth + 1);
      if (!take(')')) throw PatternError(at_, tr("expected {}", "')'"));
      return;
    }
    if (std::string_view("*+?{.").find(text_[at_]) != std::string_view::npos) {
      throw PatternError(
          at_, tr("write a set or a count, as in {}, or \\ before this character", "[a-z]{1,20}"));
    }
    for (const char character :
         take('[') ? bracketed() : std::string{take_character(text_, at_, spaces_)}) {
      states_.back().characters.set(character);
      if (pattern_.alphabet_.find(character) == std::string::npos) pattern_.alphabet_ += character;
    }
    add_state_after({newest()});
  }

  std::string bracketed() {
    if (take('^'))
      throw PatternError(at_ - 1, tr("list the characters that are allowed, or write \\^"));
    std::size_t end = at_;
    while (end < text_.size() && text_[end] != ']') end += text_[end] == '\\' ? 2 : 1;
    if (end >= text_.size()) throw PatternError(text_.size(), tr("expected {}", "']'"));
    std::string set = take_set(text_, at_, end, spaces_);
    ++at_;
    return set;
  }

  Pattern& pattern_;
  std::string_view text_;
  std::vector<State>& states_;
  bool spaces_;
  std::size_t at_ = 0;
  std::size_t compiled_ = 0;
};

Pattern::Pattern(std::string_view text, bool spaces) : text_(text) {
  const Compiler compiler(*this, spaces);
  std::vector<std::size_t> most(states_.size());
  for (std::size_t at = states_.size() - 1; at-- > 0;) {
    State& state = states_[at];
    const std::size_t step = state.characters.any() ? 1 : 0;
    state.to_end = kMostStates;
    for (const std::size_t next : state.next) {
      state.to_end = std::min(state.to_end, states_[next].to_end + step);
      most[at] = std::max(most[at], most[next] + step);
    }
  }
  longest_ = most.front();
  // A word passes through a state once for each length of the paths to it.
  std::vector<std::size_t> earliest(states_.size(), kMostStates);
  std::vector<std::size_t> latest(states_.size());
  earliest.front() = 0;
  std::size_t visits = 0;
  for (std::size_t at = 0; at < states_.size(); ++at) {
    const std::size_t step = states_[at].characters.any() ? 1 : 0;
    visits += latest[at] - earliest[at] + 1;
    for (const std::size_t next : states_[at].next) {
      earliest[next] = std::min(earliest[next], earliest[at] + step);
      latest[next] = std::max(latest[next], latest[at] + step);
    }
  }
  if (visits > kMostStateVisits)
    throw PatternError(0, tr("this pattern can match in too many ways; lower its counts"));
  if (shortest() == 0)
    throw PatternError(0, tr("this pattern allows an empty word, which cannot be read"));
  breadth_ = visits / longest_;
}

std::vector<std::size_t> Pattern::closure(const std::vector<std::size_t>& from) const {
  std::vector<std::size_t> found;
  for (std::set<std::size_t> waiting(from.begin(), from.end()); !waiting.empty();) {
    const State& state = states_[*waiting.begin()];
    if (state.characters.any() || state.next.empty()) {
      found.push_back(*waiting.begin());
    } else {
      waiting.insert(state.next.begin(), state.next.end());
    }
    waiting.erase(waiting.begin());
  }
  return found;
}

std::string Pattern::fit(std::string_view wanted) const {
  std::string word;
  for (std::vector<std::size_t> here = closure({0});;) {
    const bool finishing = word.size() >= wanted.size();
    const auto distance = [&](std::size_t state) { return states_[state].to_end; };
    const std::size_t nearest = std::ranges::min(here, {}, distance);
    std::bitset<128> possible = states_[nearest].characters;
    for (const std::size_t state : finishing ? std::vector<std::size_t>{} : here) {
      possible |= states_[state].characters;
    }
    if (possible.none()) return word;

    auto next = static_cast<unsigned char>(finishing ? alphabet_.front() : wanted[word.size()]);
    if (next >= possible.size() || !possible[next]) {
      std::string choices = alphabet_;
      std::erase_if(choices, [&](char character) { return !possible[character]; });
      next = choices[alphabet_.find(static_cast<char>(next)) % choices.size()];
    }
    word += static_cast<char>(next);
    std::vector<std::size_t> after;
    for (const std::size_t state : here) {
      if (states_[state].characters[next]) after.push_back(states_[state].next.front());
    }
    here = closure(after);
  }
}

}  // namespace upsolve::format
