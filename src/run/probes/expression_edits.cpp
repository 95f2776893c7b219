// An expression is taken apart in three steps: into clauses between "and" and "or", those into
// sums between commas, comparisons and assignments, and those into terms between operators.
#include <fmt/format.h>

#include <algorithm>

#include "run/probes/edits.hpp"
#include "run/text_search.hpp"
#include "support/text.hpp"

namespace upsolve::run {
namespace {

constexpr std::string_view kConnectives = "and or && ||";
constexpr std::string_view kBetweenClauses =
    ", : ? = += -= *= /= %= &= |= ^= //= if else for return lambda";
constexpr std::string_view kBetweenSums = "< <= > >= == != << >>";
constexpr std::string_view kBetweenSumsInPython = "< <= > >= == != << >> in not is";
constexpr std::string_view kArithmetic = "+ - * / % // ** & | ^";
/// The results of these calls are no numbers.
constexpr std::string_view kOtherCalls =
    "input split strip rstrip readline read map list set dict tuple sorted range enumerate zip "
    "join "
    "append print println printf scanf begin end push_back push add sort next nextLine readLine "
    "equals contains empty isEmpty toString format deque defaultdict Counter";
constexpr std::size_t kMostModuli = 3;

class ExpressionEditor {
 public:
  explicit ExpressionEditor(EditList& list) : list_(list), tokens_(list.tokens) {
    for (int at = 0; at < tokens_.end() && moduli_.size() < kMostModuli; ++at) {
      const bool is_one = tokens_.is(at, "% %=") && tokens_[at + 1].kind == Token::Kind::word;
      const int name = tokens_.is(at, "mod MOD Mod") ? at : is_one ? at + 1 : -1;
      if (name >= 0 && std::ranges::count(moduli_, tokens_[name].text) == 0)
        moduli_.push_back(tokens_[name].text);
    }
  }

  void edit(TokenRange range, bool is_a_condition, bool value_is_used) {
    for (const TokenRange part : tokens_.split(range, kBetweenClauses)) {
      const bool is_a_target = tokens_.is_assignment(part.end) || tokens_.is(part.first - 1, "for");
      const bool is_tested =
          is_a_condition || tokens_.is(part.first - 1, "if") || tokens_.is(part.end, "?");
      const bool is_used = (value_is_used || part.first > range.first) && !is_a_target;
      const std::vector<TokenRange> clauses = tokens_.split(part, kConnectives);
      for (const TokenRange clause : clauses) {
        if (is_tested || clauses.size() > 1) edit_a_clause(clause, part);
        const std::vector<TokenRange> sums =
            tokens_.split(clause, list_.prober.switching ? kBetweenSums : kBetweenSumsInPython);
        for (const TokenRange sum : sums) {
          const bool is_a_truth = sums.size() == 1 && (is_tested || clauses.size() > 1);
          const bool is_a_number = !is_a_truth && !tokens_.is(sum.first - 1, ">>") &&
                                   (is_used || sum.first > range.first);
          edit_a_sum(sum, is_a_number && !is_a_target);
        }
      }
    }
  }

 private:
  std::string text(TokenRange range) const { return std::string(tokens_.text(range)); }

  /// Drops a part with the operator before it, or for the first part with that after it.
  void drop(TokenRange part, TokenRange whole, int cost) {
    if (part.first > whole.first + 1) {
      list_.replace({part.first - 2, part.end}, std::string(tokens_[part.first - 2].text), cost);
    } else if (part.end + 1 < whole.end) {
      list_.replace({part.first, part.end + 2}, std::string(tokens_[part.end + 1].text), cost + 1);
    }
  }

  void edit_a_clause(TokenRange clause, TokenRange whole) {
    drop(clause, whole, 3);
    if (tokens_.is(clause.first, "not") && clause.end > clause.first + 1)
      return list_.replace(clause, text({clause.first + 1, clause.end}), 2);
    const int comparison = tokens_.find(clause, "< <= > >= == !=");
    if (comparison == clause.end) return list_.wrap(clause, list_.prober.negation);
    if (comparison == clause.first || comparison + 1 == clause.end) return;
    const TokenRange left{clause.first, comparison};
    const TokenRange right{comparison + 1, clause.end};
    if (tokens_.find(right, "< <= > >=") < right.end) list_.replace(clause, text(right), 4);
    if (list_.prober.switching && list_.prober.switching->casts_values &&
        tokens_.is(comparison, "== !=") && !is_a_number(left)) {
      list_.replace(clause,
                    fmt::format("{}{}.equals({})", tokens_.is(comparison, "!=") ? "!" : "",
                                text(left), text(right)),
                    2);
    }
  }

  bool is_a_number(TokenRange term) const {
    if (tokens_[term.first].is_literal() ||
        tokens_.is(term.first, "[ { new cout endl true false True False None null"))
      return false;
    if (tokens_.is(term.first, "System")) return false;
    if (term.end == term.first + 1 && tokens_.is_name(term.first)) {
      const Variable* variable = list_.variable_at(term.first);
      return variable != nullptr && variable->kind == "number";
    }
    int last_call = term.end;
    for (int at = term.first; at < term.end; at = tokens_.closing(at) + 1) {
      if (tokens_.closing(at) == term.end - 1 && tokens_.is(at, "(")) last_call = at - 1;
    }
    return last_call == term.end || !tokens_.is(last_call, kOtherCalls);
  }

  void edit_a_sum(TokenRange sum, bool value_is_used) {
    const std::vector<TokenRange> terms = tokens_.split(sum, kArithmetic);
    for (const TokenRange term : terms) {
      if (terms.size() > 1) edit_a_term(term, sum);
      edit_brackets(term);
    }
    if (!value_is_used || terms.empty()) return;
    const bool may_be_text =
        !list_.prober.switching &&
        !std::ranges::all_of(terms, [&](TokenRange term) { return is_a_number(term); });
    if (may_be_text || is_printed(sum)) {
      for (const Wrapper& wrapper : list_.prober.other_wrappers) list_.wrap(sum, wrapper);
    }
    if (std::ranges::none_of(terms, [&](TokenRange term) { return is_a_number(term); })) return;
    if (sum.end == sum.first + 1 && tokens_.is_number(sum.first)) return;
    list_.wrap(sum, {"$ + 1", 3});
    list_.wrap(sum, {"$ - 1", 3});
    for (const Wrapper& wrapper : list_.prober.number_wrappers) list_.wrap(sum, wrapper);
    for (const std::string_view modulus : moduli_) {
      list_.replace(sum, fmt::format("({}) % {}", text(sum), modulus), 5);
      if (list_.prober.switching && tokens_.find(sum, "- %") < sum.end)
        list_.replace(sum, fmt::format("(({0}) % {1} + {1}) % {1}", text(sum), modulus), 5);
    }
    if (is_printed(sum)) round_like_the_answer(sum);
  }

  bool is_printed(TokenRange sum) const {
    return tokens_.is(sum.first - 2, "print println") && tokens_.is(sum.end, ") ,");
  }

  void round_like_the_answer(TokenRange sum) {
    const std::string_view decimals = following(list_.answer, ".", " \n");
    if (decimals.empty() || list_.prober.decimals.empty()) return;
    const std::string wrapper =
        replaced(std::string(list_.prober.decimals), "#", std::to_string(decimals.size()));
    list_.wrap(sum, {wrapper, 3});
  }

  void edit_a_term(TokenRange term, TokenRange sum) {
    drop(term, sum, tokens_.is(term.first, "1") ? 1 : 4);
    if (!is_a_number(term)) return;
    const bool is_a_factor =
        tokens_.is(term.first - 1, "* / % // **") || tokens_.is(term.end, "* / % // **");
    if (is_a_factor && !tokens_.is_number(term.first)) {
      list_.wrap(term, {"($ + 1)", 5});
      list_.wrap(term, {"($ - 1)", 5});
    }
    if (list_.prober.wide_integer.empty() || term.first > sum.first) {
      if (list_.prober.wide_integer.empty() || !tokens_.is(term.end, "*")) return;
    }
    if (tokens_.is(term.end, "* +"))
      list_.replace(term, fmt::format("({}){}", list_.prober.wide_integer, text(term)), 2,
                    Edit::Kind::wider_type);
    if (tokens_.is(term.end, "/")) list_.wrap(term, {"(double)$", 4});
  }

  void edit_brackets(TokenRange term) {
    for (int at = term.first; at < term.end; at = tokens_.closing(at) + 1) {
      const TokenRange inner{at + 1, tokens_.closing(at)};
      if (inner.first >= inner.end) continue;
      const bool is_a_cast = tokens_.is(inner.first, "int long double char ll");
      if (is_a_cast && !tokens_.is(inner.first + 1, "( ,")) continue;
      edit(inner, false, true);
      const std::vector<TokenRange> arguments = tokens_.split(inner, ",");
      if (arguments.size() == 2 && !tokens_.is(at - 1, "min max"))
        list_.replace(inner, text(arguments[1]) + ", " + text(arguments[0]), 4);
      if (tokens_.is(at - 1, "abs min max int round sorted set reversed")) {
        for (const TokenRange argument : arguments)
          list_.replace({term.first, inner.end + 1}, '(' + text(argument) + ')', 5);
      }
      const int next = inner.end + 1;
      if (tokens_.is(at, "[") && tokens_.is(next, "[") && tokens_.closing(next) > next + 1) {
        const TokenRange second{next, tokens_.closing(next) + 1};
        list_.replace({at, second.end}, text(second) + text({at, next}), 4);
      }
    }
  }

  EditList& list_;
  const Tokens& tokens_;
  std::vector<std::string_view> moduli_;
};

}  // namespace

void add_expression_edits(EditList& list, const Unit& unit) {
  ExpressionEditor(list).edit(unit.range, unit.kind == Unit::Kind::condition,
                              unit.kind == Unit::Kind::condition || unit.kind == Unit::Kind::value);
}

}  // namespace upsolve::run
