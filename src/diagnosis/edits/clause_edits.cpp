// Adds a clause to a condition, which is about a tenth of all real fixes. The clause that authors
// forget mostly rules out an edge, as in `&& n != 0`, compares two nearby variables, or repeats a
// clause that is already there for another variable or letter.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

#include "diagnosis/edits/edits.hpp"
#include "support/text.hpp"

namespace upsolve::diagnosis {
namespace {

constexpr std::size_t kMostValuesTested = 4;
constexpr std::size_t kMostValuesCompared = 3;
constexpr std::size_t kMostClausesRepeated = 2;
constexpr std::size_t kMostLettersAdded = 3;

class ClauseEditor {
 public:
  ClauseEditor(EditList& list, TokenRange condition)
      : list_(list), code_(list.code), condition_(condition) {}

  void run() {
    const std::vector<std::string> values = values_to_test();
    for (std::size_t at = 0; at < values.size(); ++at) {
      const int distance = static_cast<int>(at) / 2;
      test_the_edges(values[at], distance);
      for (std::size_t other = 0; other < at && at < kMostValuesCompared; ++other)
        compare(values[other], values[at], distance);
    }
    rule_out_negatives(values);
    test_lengths();
    for (const auto flag : list_.nearest_variables(condition_.first, "bool boolean", 2)) {
      both(std::string(flag), 7);
      both(fmt::format("!{}", flag), 8);
    }
    const std::vector<TokenRange> clauses = code_.split(condition_, "and or && ||");
    for (const TokenRange clause :
         std::span(clauses).last(std::min(clauses.size(), kMostClausesRepeated)))
      repeat(clause);
  }

 private:
  std::string_view conjunction() const { return list_.prober.is_python() ? "and" : "&&"; }

  /// A guard goes in front, since the rest of the condition may index by what it tests.
  void both(const std::string& clause, int cost, bool is_a_guard = false) {
    const std::string_view old = code_.has_any(condition_, "or ||") ? "($)" : "$";
    const std::string pattern = is_a_guard && code_.holds(condition_, {"[", "charAt", "get"})
                                    ? fmt::format("# {} {}", conjunction(), old)
                                    : fmt::format("{} {} #", old, conjunction());
    list_.wrap(condition_, {pattern, cost}, clause);
  }

  void either(const std::string& clause, int cost) {
    list_.wrap(condition_, {list_.prober.is_python() ? "$ or #" : "$ || #", cost}, clause);
  }

  /// The numbers that the condition reads, and then the nearest others.
  std::vector<std::string> values_to_test() const {
    std::vector<std::string> values;
    const auto add = [&](std::string_view value) {
      if (values.size() < kMostValuesTested && std::ranges::count(values, value) == 0)
        values.emplace_back(value);
    };
    for (int at = condition_.first; at < condition_.end; ++at) {
      const Variable* variable = list_.variable_at(at);
      if (variable == nullptr || variable->is_constant) continue;
      if (variable->kind == "number" && !code_.is_any(at + 1, ". -> [ (")) add(variable->name);
      const int end = past_the_subscripts(code_, at);
      const bool holds_numbers = is_listed(up_to(variable->kind, "["), "int long ll longlong") ||
                                 is_listed(variable->kind, kListsOfNumbers);
      if (holds_numbers && end > at + 1 && !code_.is(end, ".")) add(code_.text({at, end}));
    }
    for (const auto name : list_.nearest_variables(condition_.first, "number", kMostValuesTested))
      add(name);
    // The first variable of a program is mostly the size of its input, whose edges matter most.
    if (const auto size = list_.first_number_in_scope(condition_.first);
        !size.empty() && std::ranges::count(values, size) == 0)
      values.emplace_back(size);
    return values;
  }

  void test_the_edges(const std::string& value, int distance) {
    both(value + " != 0", 5 + distance, true);
    if (mentions(code_.source(), "-1")) both(value + " != -1", 9 + distance);
    either(value + " == 0", 8 + distance);
    for (const std::string_view edge : list_.edges()) {
      both(fmt::format("{} != {}", value, edge), 7 + distance);
      both(fmt::format("{} == {}", value, edge), 9 + distance);
      either(fmt::format("{} == {}", value, edge), 6 + distance);
    }
  }

  void compare(const std::string& one, const std::string& other, int distance) {
    for (const std::string_view relation : {"!=", "==", "<", ">"})
      both(fmt::format("{} {} {}", one, relation, other), 8 + distance, true);
    for (const std::string_view relation : {"<=", ">="})
      both(fmt::format("{} {} {}", one, relation, other), 9 + distance, true);
    either(fmt::format("{} == {}", one, other), 9 + distance);
    for (const std::string_view pattern :
         {"{0} < {1}", "{0} > {1}", "{0} == {1} - 1", "{1} == {0} - 1"})
      either(fmt::format(fmt::runtime(pattern), one, other), 10 + distance);
  }

  /// A value that is computed from the input may be negative, and so may all those beside it.
  void rule_out_negatives(const std::vector<std::string>& values) {
    std::vector<std::string> tests;
    for (const std::string& value : values) {
      if (!code_.holds(condition_, {value})) continue;
      both(tests.emplace_back(value + " >= 0"), 8, true);
    }
    if (tests.size() > 1)
      both(fmt::to_string(fmt::join(tests, fmt::format(" {} ", conjunction()))), 8, true);
  }

  void test_lengths() {
    for (const auto& [kinds, pattern] : list_.prober.lengths) {
      for (const auto name : list_.nearest_variables(condition_.first, kinds, 2)) {
        const std::string length = replaced(pattern, "$", name);
        for (const int most : {0, 1, 2}) {
          both(fmt::format("{} > {}", length, most), 9, true);
          either(fmt::format("{} <= {}", length, most), 10);
        }
      }
    }
  }

  /// The clause with `to` in place of every token that reads as the one at this place.
  std::string with_another(TokenRange clause, int place, std::string_view to) const {
    std::string text(code_.text(clause));
    for (int at = clause.end - 1; at >= clause.first; --at) {
      if (code_[at].text == code_[place].text)
        text.replace(code_.offset(at) - code_.offset(clause.first), code_[at].text.size(), to);
    }
    return text;
  }

  void repeat(TokenRange clause) {
    const auto add = [&](int place, std::string_view to, int cost) {
      if (!code_.has_any(condition_, "or ||")) both(with_another(clause, place, to), cost);
      if (!code_.has_any(condition_, "and &&")) either(with_another(clause, place, to), cost);
    };
    for (int at = clause.first; at < clause.end; at = code_.past(at)) {
      const Variable* variable = list_.variable_at(at);
      if (variable == nullptr || (variable->kind == "number" && code_.is_any(at + 1, ". -> [ (")))
        continue;
      for (const auto other : list_.nearest_variables(at, variable->kind, 2)) add(at, other, 7);
    }
    const int last = clause.end - 1;
    const std::string_view literal = code_[last].text;
    if (!code_[last].is_literal() || literal.size() != 3 || !code_.is_any(last - 1, "== !="))
      return;
    std::set<char> letters;
    for (const char letter : list_.clues.input) {
      if (std::isalpha(static_cast<unsigned char>(letter)) != 0 &&
          letters.size() < kMostLettersAdded && letters.insert(letter).second)
        add(last, std::string{literal[0], letter, literal[0]}, 5);
    }
  }

  EditList& list_;
  const Code& code_;
  TokenRange condition_;
};

}  // namespace

void add_clause_edits(EditList& list, TokenRange condition) { ClauseEditor(list, condition).run(); }

}  // namespace upsolve::diagnosis
