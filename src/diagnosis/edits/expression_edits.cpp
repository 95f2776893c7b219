// An expression is taken apart in three steps: into clauses between "and" and "or", those into
// sums between commas, comparisons and assignments, and those into terms between operators.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cfloat>
#include <cstdlib>

#include "diagnosis/edits/edits.hpp"
#include "support/text.hpp"

namespace upsolve::diagnosis {
namespace {

constexpr std::string_view kConnectives = "and or && ||";
constexpr std::string_view kBetweenClauses =
    ", : ? = += -= *= /= %= &= |= ^= //= if else for return lambda";
constexpr std::string_view kBetweenSums = "< <= > >= == != << >>";
constexpr std::string_view kBetweenSumsInPython = "< <= > >= == != << >> in not is";
constexpr std::string_view kArithmetic = "+ - * / % // ** & | ^";
constexpr std::size_t kMostVariablesAdded = 4;
constexpr std::size_t kMostPartsGrouped = 6;
constexpr std::size_t kMostItemsDropped = 30;
constexpr std::size_t kDigitsOfAModulus = 9;
constexpr double kLeastInfinity = 1e6;

class ExpressionEditor {
 public:
  explicit ExpressionEditor(EditList& list) : list_(list), code_(list.code) {}

  void edit(TokenRange range, bool is_a_condition, bool value_is_used) {
    for (const TokenRange part : code_.split(range, kBetweenClauses)) {
      const bool is_a_target = code_.is_assignment(part.end) || code_.is(part.first - 1, "for");
      const bool is_tested =
          is_a_condition || code_.is(part.first - 1, "if") || code_.is(part.end, "?");
      const bool is_used = (value_is_used || part.first > range.first) && !is_a_target;
      const std::vector<TokenRange> clauses = code_.split(part, kConnectives);
      group(clauses, 5);
      if (is_tested && !is_a_target) add_clause_edits(list_, part);
      for (const TokenRange clause : clauses) {
        if (is_tested || clauses.size() > 1) edit_a_clause(clause, part);
        const std::vector<TokenRange> sums =
            code_.split(clause, list_.prober.is_python() ? kBetweenSumsInPython : kBetweenSums);
        for (const TokenRange sum : sums) {
          const bool is_a_truth = sums.size() == 1 && (is_tested || clauses.size() > 1);
          const bool is_a_number =
              !is_a_truth && !code_.is(sum.first - 1, ">>") && (is_used || sum.first > range.first);
          edit_a_sum(sum, is_a_number && !is_a_target);
        }
      }
    }
  }

 private:
  std::string text(TokenRange range) const { return std::string(code_.text(range)); }

  /// Drops a part together with the operator before it. The first part takes the operator after it.
  void drop(TokenRange part, TokenRange whole, int cost) {
    if (part.first > whole.first + 1) {
      list_.replace({part.first - 2, part.end}, code_[part.first - 2].text, cost);
    } else if (part.end + 1 < whole.end) {
      list_.replace({part.first, part.end + 2}, code_[part.end + 1].text, cost + 2);
    }
  }

  /// Drops or negates a clause, shortens a chain of comparisons, or mends == on Java objects.
  void edit_a_clause(TokenRange clause, TokenRange whole) {
    drop(clause, whole, 3);
    if (code_.is(clause.first, "not") && clause.end > clause.first + 1)
      return list_.replace(clause, text({clause.first + 1, clause.end}), 2);
    const int comparison = code_.first_of(clause, "< <= > >= == !=");
    if (comparison == clause.end) return list_.wrap(clause, list_.prober.negation);
    if (comparison == clause.first || comparison + 1 == clause.end) return;
    const TokenRange left{clause.first, comparison};
    const TokenRange right{comparison + 1, clause.end};
    if (code_.has_any(right, "< <= > >=")) list_.replace(clause, text(right), 4);
    if (list_.prober.is_java() && code_.is_any(comparison, "== !=")) compare_by_value(left, right);
  }

  /// In Java, == on strings and on boxed numbers asks whether they are the same object.
  void compare_by_value(TokenRange left, TokenRange right) {
    const auto is_plain = [&](TokenRange side) {
      return code_.has_any(side, kArithmetic) ||
             code_.has_any(side, "null true false charAt length size") ||
             code_.is_number(side.first) || code_[side.first].text.starts_with('\'');
    };
    if (is_plain(left) || is_plain(right)) return;
    const auto is_an_object = [&](TokenRange side) {
      const Variable* variable = list_.variable_at(side.first);
      return code_[side.first].is_literal() || code_.has_any(side, "get peek getKey getValue") ||
             (variable != nullptr &&
              (variable->kind.starts_with("String") || variable->kind.starts_with("Integer")));
    };
    const bool is_sure = is_an_object(left) || is_an_object(right);
    if (!is_sure && !code_.has("Integer") && !code_.has("Long")) return;
    list_.replace(
        {left.first, right.end},
        fmt::format(fmt::runtime(is_an_object(left) ? "{}{}.equals({})"
                                                    : "{}java.util.Objects.equals({}, {})"),
                    code_.is(left.end, "!=") ? "!" : "", text(left), text(right)),
        is_sure ? 1 : 7);
  }

  bool is_a_number(TokenRange term) const { return list_.is_a_number(term); }

  /// Puts brackets around two neighbouring parts, in case the author mistook the precedence.
  void group(const std::vector<TokenRange>& parts, int cost) {
    if (parts.size() < 3 || parts.size() > kMostPartsGrouped) return;
    for (std::size_t at = 0; at + 1 < parts.size(); ++at)
      list_.wrap({parts[at].first, parts[at + 1].end}, {"($)", cost});
  }

  void edit_a_sum(TokenRange sum, bool value_is_used) {
    const std::vector<TokenRange> terms = code_.split(sum, kArithmetic);
    for (const TokenRange term : terms) {
      if (terms.size() > 1) edit_a_term(term, sum);
      edit_brackets(term);
    }
    group(terms, 6);
    for (const TokenRange term : terms) {
      if (terms.size() > 2 && is_a_number(term)) list_.replace(sum, text(term), 7);
    }
    take_remainders_between_factors(sum);
    if (!value_is_used || terms.empty() || code_.is(sum.first, "&")) return;
    if (is_printed(sum)) print_like_the_answer(sum);
    if (terms.size() == 1) use_a_constant(sum);
    // The modulus of another judge is often written as a sum, such as 10**9 + 7.
    if (terms.size() > 1 && code_.is(sum.end - 2, "+ 7") && code_.is_number(sum.first))
      list_.replace(sum, "998244353", 0);
    if (is_printed(sum) || code_.is(sum.first - 1, "return")) print_no_infinity(sum);
    // Python declares no types, so there any whole value may be a text or a list.
    const bool may_be_text = list_.prober.is_python()
                                 ? is_a_whole_value(sum) || code_.is(sum.first - 1, "in") ||
                                       code_.is(sum.first - 2, "len") ||
                                       sum.first == list_.outline.units[list_.unit].range.first
                                 : code_.is(sum.first - 3, "String");
    const bool is_plainly_a_number =
        sum.end == sum.first + 1 && !list_.prober.is_python() && is_a_number(sum);
    if ((may_be_text || is_printed(sum)) && !code_.is_number(sum.end - 1) && !is_plainly_a_number) {
      for (const Wrapper& wrapper : list_.prober.other_wrappers)
        list_.wrap(sum, {wrapper.text, wrapper.cost + (is_printed(sum) ? -2 : 2)});
    }
    if (std::ranges::none_of(terms, [&](TokenRange term) { return is_a_number(term); })) return;
    if (sum.end == sum.first + 1 && code_.is_number(sum.first)) return;
    list_.wrap(sum, {"$ + 1", is_printed(sum) ? 3 : 5});
    list_.wrap(sum, {"$ - 1", list_.reads_input(sum) ? 2 : 5});
    if (code_.is_name(sum.first)) list_.wrap(sum, {"-$", 10});
    if (is_a_whole_value(sum)) scale(sum, terms.size() == 1);
    for (const Wrapper& wrapper : list_.prober.number_wrappers)
      list_.wrap(sum, {wrapper.text, wrapper.cost + (is_a_whole_value(sum) ? 0 : 2)});
    for (const std::string_view modulus : list_.moduli_at(sum.first)) {
      list_.wrap(sum, {"($) % #", is_printed(sum) ? 0 : is_a_whole_value(sum) ? 5 : 7}, modulus);
      const bool is_negative = is_printed(sum) && list_.wrong_word.starts_with('-');
      if (!list_.prober.is_python() && (is_negative || code_.has_any(sum, "- %")))
        list_.wrap(sum,
                   {"(($) % # + #) % #", is_negative             ? 1
                                         : is_a_whole_value(sum) ? 5
                                                                 : 7},
                   modulus);
    }
    if (is_a_whole_value(sum)) bring_in_another_value(sum);
    const bool is_a_call = terms.size() == 1 && code_.is(sum.end - 1, ")") &&
                           !code_.is_any(sum.first + 2, "nextInt nextLong");
    if (!is_a_call) return;
    for (const auto other : list_.nearest_variables(sum.first, "number", kMostVariablesAdded))
      list_.replace(sum, other, 9);
  }

  /// Stores 0 or a nearby letter in place of an item of a list or a text.
  void use_a_constant(TokenRange item) {
    const bool is_stored =
        code_.is(item.first - 1, "=") || code_.is_any(item.first - 2, "append add push_back");
    if (!is_stored || (!code_.is(item.end - 1, "]") && !code_.has_any(item, "charAt"))) return;
    list_.replace(item, "0", 8);
    const auto is_a_letter = [&](int at) {
      return code_[at].is_literal() && code_[at].text.size() == 3;
    };
    for (const auto letter : list_.nearest(item.first, 2, is_a_letter))
      list_.replace(item, letter, 8);
  }

  /// Halves or doubles a value, cuts off the fraction that Java would print, and takes the
  /// remainder that a program with no modulus of its own may lack.
  void scale(TokenRange sum, bool is_one_term) {
    const std::string whole = is_one_term ? "$" : "($)";
    list_.wrap(sum, {whole + (list_.prober.is_python() ? " // 2" : " / 2"), 7});
    list_.wrap(sum, {whole + " * 2", 8});
    if (!is_printed(sum)) return;
    if (list_.prober.is_java())
      list_.wrap(sum,
                 {"(long) " + whole, list_.wrong_word.find('.') != std::string_view::npos ? 0 : 7});
    if (list_.wrong_word.size() < kDigitsOfAModulus || !list_.moduli_at(sum.first).empty()) return;
    for (const std::string_view modulus : {"998244353", "1000000007"})
      list_.wrap(sum, {whole + " % #", 4}, modulus);
  }

  /// Adds the argument that a call of Python may lack.
  void add_an_argument(int open) {
    const TokenRange call{open - 1, code_.past(open)};
    const TokenRange inner = code_.inside(open);
    if (code_.is(open - 1, "sort ( )")) list_.replace(call, "sort(reverse=True)", 3);
    if (inner.first >= inner.end) return;
    if (code_.is_any(open - 1, "bin oct hex")) list_.wrap(call, {"$[2:]", 1});
    if (code_.is(open - 1, "sorted")) list_.wrap(inner, {"$, reverse=True", 5});
    if (!code_.is(open - 1, "range")) return;
    list_.wrap(call, {"reversed($)", 6});
    if (!code_.has_any(inner, ",")) list_.wrap(inner, {"1, $", 7});
  }

  /// Takes a remainder after each factor, since a product of three remainders outgrows 64 bits.
  void take_remainders_between_factors(TokenRange sum) {
    if (list_.prober.is_python() || code_.split(sum, "*").size() < 3) return;
    for (const std::string_view modulus : list_.moduli_at(sum.first)) {
      std::vector<std::string> factors;
      for (const TokenRange factor : code_.split(sum, "*")) factors.push_back(text(factor));
      list_.replace(sum, fmt::to_string(fmt::join(factors, fmt::format(" % {} * ", modulus))), 5);
    }
  }

  bool is_printed(TokenRange sum) const {
    if (code_.is(sum.first - 1, "<<") && code_.is_any(sum.end, "<< ;"))
      return list_.uses_a_stream();
    const bool is_formatted = code_.is(sum.first - 4, "printf (") && code_.is(sum.first - 1, ",");
    return (is_formatted || code_.is_any(sum.first - 2, "print println")) &&
           code_.is_any(sum.end, ") ,");
  }

  /// Whether the sum is assigned, returned or printed.
  bool is_a_whole_value(TokenRange sum) const {
    return is_printed(sum) || code_.is_assignment(sum.first - 1) ||
           code_.is(sum.first - 1, "return");
  }

  /// Combines the sum with a nearby variable, or with the variable that it is assigned to.
  void bring_in_another_value(TokenRange sum) {
    if (mentions(code_.text(sum), "input") || mentions(code_.text(sum), "next")) return;
    const auto numbers = list_.nearest_variables(sum.first, "number", kMostVariablesAdded);
    std::vector<std::string> others(numbers.begin(), numbers.end());
    for (const auto other : list_.nearest_variables(sum.first, "container", 1))
      others.push_back(fmt::format("len({})", other));
    for (const std::string& other : others) {
      for (const std::string_view around : list_.prober.extremes)
        list_.wrap(sum, {around, 9}, other);
      for (const std::string_view around : {"$ + #", "$ - #", "($) * #"})
        list_.wrap(sum, {around, 10}, other);
    }
    const TokenRange statement = list_.outline.units[list_.unit].range;
    if (sum.first <= statement.first + 1 || sum.end != statement.end) return;
    const std::string target = text({statement.first, sum.first - 1});
    if (code_.is(sum.first - 1, "=")) {
      for (const std::string_view around : list_.prober.extremes)
        list_.wrap(sum, {around, 6}, target);
    } else if (code_.is_any(sum.first - 1, "+= -= *=")) {
      for (const std::string_view modulus : list_.moduli_at(sum.first)) {
        list_.replace(statement,
                      fmt::format("{0} = ({0} {1} ({2})) % {3}", target,
                                  code_[sum.first - 1].text.front(), text(sum), modulus),
                      5);
      }
    }
  }

  /// Prints the sum with as many decimal places or leading zeros as the answer's first word has.
  void print_like_the_answer(TokenRange sum) {
    const Prober& prober = list_.prober;
    const std::string_view first = up_to(up_to(list_.clues.answer, "\n"), " ");
    if (const std::string_view decimals = following(first, ".");
        !decimals.empty() && !prober.decimals.empty())
      list_.wrap(sum, {prober.decimals, 3}, std::to_string(decimals.size()));
    if (first.size() > 1 && first.starts_with('0') && !prober.padded.empty())
      list_.wrap(sum, {prober.padded, 4}, std::to_string(first.size()));
  }

  /// A program may print its "infinity" where the statement asks for -1 or 0. This edit prints the
  /// answer in place of any value that large.
  void print_no_infinity(TokenRange sum) {
    if (!is_a_number(sum)) return;
    if (!is_listed(list_.right_word, "-1 0")) return;
    const double infinity =
        std::min(std::strtod(std::string(list_.wrong_word).c_str(), nullptr), DBL_MAX);
    if (infinity < kLeastInfinity) return;
    const std::string test = fmt::format("($) >= {:#}", infinity);
    const std::string choice = list_.prober.is_python() ? fmt::format("# if {} else $", test)
                                                        : fmt::format("({} ? # : $)", test);
    list_.wrap(sum, {choice, 2}, list_.right_word);
  }

  void edit_a_term(TokenRange term, TokenRange sum) {
    drop(term, sum, code_.is(term.first, "1") ? 2 : 4);
    if (!is_a_number(term)) return;
    const bool is_a_factor =
        code_.is_any(term.first - 1, "* / % // **") || code_.is_any(term.end, "* / % // **");
    if (is_a_factor && !code_.is_number(term.first)) {
      list_.wrap(term, {"($ + 1)", 7});
      list_.wrap(term, {"($ - 1)", 7});
    }
    if (code_.is_any(term.end, "/ //") && term.end + 2 == sum.end)
      list_.wrap(term, {"($ + # - 1)", 6}, code_[term.end + 1].text);
    // A cast widens the arithmetic only from the first term of a sum, or from a factor.
    if (list_.prober.is_python() || (term.first > sum.first && !code_.is(term.end, "*"))) return;
    if (code_.is_any(term.end, "* +"))
      list_.replace(term, fmt::format("({}){}", list_.prober.wide_integer, text(term)), 3,
                    Edit::Kind::wider_type);
    if (code_.is(term.end, "/")) list_.wrap(term, {"(double)$", 4});
  }

  /// Edits what stands in a term's brackets, swaps or drops arguments, removes a call such as abs,
  /// and swaps two indexes.
  void edit_brackets(TokenRange term) {
    for (int at = term.first; at < term.end; at = code_.past(at)) {
      const TokenRange inner = code_.inside(at);
      if (list_.prober.is_python() && code_.is(at, "(")) add_an_argument(at);
      if (inner.first >= inner.end) continue;
      const bool is_a_cast = code_.is_any(inner.first, "int long double char ll");
      if (is_a_cast && !code_.is_any(inner.first + 1, "( ,")) continue;
      edit(inner, false, true);
      const std::vector<TokenRange> arguments = code_.arguments(at);
      if (arguments.size() == 2 && !code_.is_any(at - 1, "min max printf scanf"))
        list_.replace(inner, text(arguments[1]) + ", " + text(arguments[0]), 5);
      const bool is_a_list = list_.prober.is_python() && at == term.first;
      if ((is_a_list || code_.is_any(at - 1, "min max")) && arguments.size() > 2 &&
          arguments.size() <= kMostItemsDropped) {
        for (const TokenRange argument : arguments) drop(argument, inner, 4);
      }
      const bool ends_in_an_option =
          arguments.size() > 1 && code_.is(arguments.back().first + 1, "=");
      if (ends_in_an_option) drop(arguments.back(), inner, 5);
      if (code_.is(at, "(") && at == term.first && arguments.size() == 1)
        list_.replace({at, inner.end + 1}, text(inner), 7);
      if (code_.is_any(at - 1, "abs min max int round sorted set reversed")) {
        for (const TokenRange argument : arguments)
          list_.replace({term.first, inner.end + 1}, '(' + text(argument) + ')', 4);
      }
      const int next = inner.end + 1;
      if (code_.is(at, "[") && code_.is(next, "[") && code_.inside(next).end > next + 1) {
        const TokenRange second{next, code_.past(next)};
        list_.replace({at, second.end}, text(second) + text({at, next}), 4);
      }
    }
  }

  EditList& list_;
  const Code& code_;
};

}  // namespace

void add_expression_edits(EditList& list, const Unit& unit) {
  ExpressionEditor(list).edit(unit.range, unit.kind == Unit::Kind::condition,
                              unit.kind == Unit::Kind::condition || unit.kind == Unit::Kind::value);
}

}  // namespace upsolve::diagnosis
