#include "statement/maths/term.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "support/text.hpp"

namespace upsolve::statement {
namespace {

constexpr int kDeepestTerm = 20;
constexpr int kMostStepsOfATerm = 400;

/// A recursive descent that leaves the position as it was wherever a rule fails. Prose runs on
/// after a formula, so it takes what parses and stops there.
class TermParser {
 public:
  TermParser(std::span<const Token> tokens, std::size_t& at, bool multiplies)
      : tokens_(tokens), at_(at), start_(at), multiplies_(multiplies) {}

  std::optional<Term> sum() {
    std::optional<Term> total = product();
    while (total && (peek().is("+") || peek().is("-"))) {
      // Between two formulas, a hyphen with gaps around it is a dash.
      const bool is_a_dash = peek().is("-") && peek().formula == 0 && peek().follows_a_gap &&
                             previous().formula != 0 && peek(1).formula != 0 && total->is_name() &&
                             peek(1).kind == Token::Kind::name && !peek().is_code;
      if (is_a_dash || !extend(total, &TermParser::product)) break;
    }
    return total;
  }

 private:
  using Rule = std::optional<Term> (TermParser::*)();

  const Token& peek(std::size_t ahead = 0) const {
    static const Token end;
    return at_ + ahead < tokens_.size() ? tokens_[at_ + ahead] : end;
  }
  const Token& previous() const { return tokens_[at_ - 1]; }

  bool take(std::string_view symbol) {
    if (!peek().is(symbol)) return false;
    ++at_;
    return true;
  }

  std::optional<Term> attempt(const std::function<std::optional<Term>()>& rule) {
    const std::size_t start = at_;
    std::optional<Term> found =
        ++depth_ < kDeepestTerm && ++steps_ < kMostStepsOfATerm ? rule() : std::nullopt;
    --depth_;
    if (!found) at_ = start;
    return found;
  }

  /// Takes the operator at hand and its right side, if that parses.
  bool extend(std::optional<Term>& left, Rule right_side) {
    const std::string symbol = peek().text;
    std::optional<Term> right = attempt([&] {
      ++at_;
      return (this->*right_side)();
    });
    if (right) left = Term::operation(symbol, {std::move(*left), std::move(*right)});
    return right.has_value();
  }

  bool may_multiply_silently(const Term& left) const {
    const Token& next = peek();
    if (!multiplies_ || left.kind == Term::Kind::literal || left.kind == Term::Kind::dots ||
        next.formula != previous().formula)
      return false;
    if (next.is("(")) return next.formula != 0 || !next.follows_a_gap;
    // In "N <= H W" the names are a product, where in "1 l r" they are a line.
    const bool is_a_bound = start_ > 0 && is_a_relation(tokens_[start_ - 1]) && next.formula != 0;
    return next.kind == Token::Kind::name && (!next.follows_a_gap || is_a_bound);
  }

  std::optional<Term> product() {
    std::optional<Term> total = signed_term();
    while (total) {
      if (peek().is("*") || peek().is("/") || (peek().is("%") && peek().is_code)) {
        if (!extend(total, &TermParser::signed_term)) break;
        continue;
      }
      if (!may_multiply_silently(*total)) break;
      const bool is_bracketed = peek().is("(");
      std::optional<Term> factor = attempt([&]() -> std::optional<Term> {
        std::optional<Term> found = power();
        return found && is_bracketed && found->kind != Term::Kind::operation ? std::nullopt : found;
      });
      if (!factor) break;
      total = Term::operation("*", {std::move(*total), std::move(*factor)});
    }
    return total;
  }

  std::optional<Term> signed_term() {
    return attempt([&]() -> std::optional<Term> {
      if (!take("-")) return power();
      std::optional<Term> negated = power();
      if (!negated) return std::nullopt;
      return Term::operation("-", {Term::number(0), std::move(*negated)});
    });
  }

  std::optional<Term> power() {
    std::optional<Term> base = attempt([&] { return primary(); });
    if (base && peek().is("^")) extend(base, &TermParser::exponent);
    return base;
  }

  std::optional<Term> exponent() {
    if (peek().is("-")) return signed_term();
    std::optional<Term> raised = primary();
    // An ordinal such as i^{th} is no power.
    return raised && raised->is_name() && is_listed(raised->text, "th st nd rd") ? std::nullopt
                                                                                 : raised;
  }

  /// Terms between commas, up to a closing symbol.
  std::optional<Term> listed(Term::Kind kind, std::string_view closing) {
    Term list{kind};
    do {
      std::optional<Term> part = sum();
      if (!part) return std::nullopt;
      list.parts.push_back(std::move(*part));
    } while (take(",") || peek().is("...") || previous().is("...") ? !peek().is(closing) : false);
    return take(closing) ? std::optional(std::move(list)) : std::nullopt;
  }

  std::optional<Term> enclosed(std::string_view closing, Term::Kind kind_of_a_list) {
    std::optional<Term> list = listed(kind_of_a_list, closing);
    if (list && list->parts.size() == 1) return std::move(list->parts[0]);
    return list;
  }

  std::optional<Term> called(std::string function, std::optional<Term> argument) {
    if (!argument) return std::nullopt;
    if (argument->kind == Term::Kind::tuple || argument->kind == Term::Kind::set)
      return Term::operation(std::move(function), std::move(argument->parts));
    return Term::operation(std::move(function), {std::move(*argument)});
  }

  /// Subscripts such as {i,j}, {ij} and [i][j]. A member such as ".length" counts as one.
  void add_subscripts(Term& name) {
    while (peek().is("_") || (peek().is("[") && !peek().follows_a_gap) || peek().is_a_member()) {
      if (peek().is_a_member()) {
        name.parts.push_back(Term::name(tokens_[at_++].text));
        continue;
      }
      std::optional<Term> found = attempt([&]() -> std::optional<Term> {
        if (take("[")) return listed(Term::Kind::tuple, "]");
        ++at_;
        if (take("{")) {
          const bool multiplies = std::exchange(multiplies_, true);
          std::optional<Term> list = listed(Term::Kind::tuple, "}");
          multiplies_ = multiplies;
          return list;
        }
        const Token& one = peek();
        if (one.kind != Token::Kind::name && one.kind != Token::Kind::number) return std::nullopt;
        ++at_;
        const bool is_a_name = one.kind == Token::Kind::name;
        return Term{
            Term::Kind::tuple, "", {{is_a_name ? Term::Kind::name : Term::Kind::number, one.text}}};
      });
      if (!found) return;
      for (const Term& part : found->parts) {
        const bool is_two_indices = part.is_name() && is_listed(part.text, "ij ji ijk ik");
        if (!is_two_indices) name.parts.push_back(part);
        for (const char letter : is_two_indices ? part.text : "")
          name.parts.push_back(Term::name({letter}));
      }
    }
  }

  std::optional<Term> named() {
    Term name = Term::name(tokens_[at_++].text);
    if (is_listed(name.text, "min max gcd abs len length sum") &&
        (peek().is("(") || peek().is("\\{")))
      return called(name.text.starts_with("len") ? "abs" : name.text, primary());
    if (previous().is_code && name.text == "floor" && peek().is("(")) return primary();
    // Plain text writes a subscript beside its letter: Ai, x1.
    const std::string rest = previous().is_code ? "" : name.text.substr(1);
    if (is_listed(rest, "i j ij") && !is_listed(name.text, "pi hi")) {
      name.text.resize(1);
      for (const char letter : rest) name.parts.push_back(Term::name({letter}));
    } else if (!rest.empty() && rest.find_first_not_of("0123456789") == std::string::npos) {
      name = Term::name(name.text.substr(0, 1), {{Term::Kind::number, rest}});
    }
    while (peek().is("'") && peek().formula != 0) name.text += (++at_, "_");
    add_subscripts(name);
    return name;
  }

  /// A sum runs over all of its indices, so its limits are passed over.
  std::optional<Term> summed() {
    while (take("_") || take("^")) {
      if (!take("{")) ++at_;
      for (int open = previous().is("{") ? 1 : 0; open > 0 && at_ < tokens_.size(); ++at_)
        open += peek().is("{") ? 1 : peek().is("}") ? -1 : 0;
      at_ = std::min(at_, tokens_.size());
    }
    return called("sum", product());
  }

  std::optional<Term> primary() {
    const Token& token = peek();
    if (token.kind == Token::Kind::name) return named();
    if (token.kind == Token::Kind::word) return std::nullopt;
    ++at_;
    if (token.kind == Token::Kind::number) return Term{Term::Kind::number, token.text};
    if (token.kind == Token::Kind::literal) return Term{Term::Kind::literal, token.text};
    if (token.is("...")) return Term{Term::Kind::dots};
    if (token.is("(")) return enclosed(")", Term::Kind::tuple);
    if (token.is("[") && token.is_code) return listed(Term::Kind::tuple, "]");
    if (token.is("{")) return enclosed("}", Term::Kind::set);
    if (token.is("\\{")) return listed(Term::Kind::set, "\\}");
    if (token.is("\\lfloor")) return enclosed("\\rfloor", Term::Kind::tuple);
    if (token.is("\\sum")) return summed();
    if (token.is("|")) {
      std::optional<Term> inside = sum();
      return inside && take("|") ? called("abs", std::move(inside)) : std::nullopt;
    }
    if (!token.is("\\frac")) return std::nullopt;
    std::optional<Term> above = attempt([&] { return primary(); });
    std::optional<Term> below = above ? attempt([&] { return primary(); }) : std::nullopt;
    if (!below) return std::nullopt;
    return Term::operation("/", {std::move(*above), std::move(*below)});
  }

  std::span<const Token> tokens_;
  std::size_t& at_;
  std::size_t start_;
  bool multiplies_;
  int depth_ = 0;
  int steps_ = 0;
};

int precedence_of(const Term& term) {
  if (term.is("+") || term.is("-")) return 1;
  if (term.is("*") || term.is("/") || term.is("%")) return 2;
  return term.is("^") ? 3 : 4;
}

bool is_whole(std::optional<long double> value) {
  return value && *value == std::floor(*value) && std::abs(*value) < kLargestWhole;
}

}  // namespace

Term Term::number(std::int64_t value) {
  if (value < 0) return operation("-", {number(0), number(-value)});
  return {Kind::number, std::to_string(value)};
}

Term Term::name(std::string name, std::vector<Term> subscripts) {
  return {Kind::name, std::move(name), std::move(subscripts)};
}

Term Term::operation(std::string name, std::vector<Term> operands) {
  return {Kind::operation, std::move(name), std::move(operands)};
}

std::optional<Term> take_term(std::span<const Token> tokens, std::size_t& at, bool multiplies) {
  return TermParser(tokens, at, multiplies).sum();
}

Term shifted(const Term& term, std::int64_t offset) {
  if (offset == 0) return term;
  if (const std::optional<long double> value = value_of(term); is_whole(value))
    return Term::number(static_cast<std::int64_t>(*value) + offset);
  if (const auto added = precedence_of(term) == 1 ? value_of(term.parts[1]) : std::nullopt;
      is_whole(added) && std::abs(*added) < 1e9L)
    return shifted(term.parts[0],
                   offset + static_cast<std::int64_t>(term.is("+") ? *added : -*added));
  return Term::operation(offset > 0 ? "+" : "-", {term, Term::number(std::abs(offset))});
}

std::vector<const Term*> names_in(const Term& term) {
  if (term.is_name()) return {&term};
  std::vector<const Term*> names;
  for (const Term& part : term.parts) std::ranges::copy(names_in(part), std::back_inserter(names));
  return names;
}

std::optional<long double> value_of(const Term& term, const ValueOfName& value_of_name) {
  if (term.kind == Term::Kind::number) return std::strtold(term.text.c_str(), nullptr);
  if (term.is_name()) return value_of_name ? value_of_name(term) : std::nullopt;
  if (term.kind != Term::Kind::operation || term.parts.size() != 2) return std::nullopt;
  const std::optional<long double> left = value_of(term.parts[0], value_of_name);
  const std::optional<long double> right =
      left ? value_of(term.parts[1], value_of_name) : std::nullopt;
  if (!right) return std::nullopt;
  const long double value = term.is("+")     ? *left + *right
                            : term.is("-")   ? *left - *right
                            : term.is("*")   ? *left * *right
                            : term.is("/")   ? *left / *right
                            : term.is("^")   ? std::pow(*left, *right)
                            : term.is("min") ? std::min(*left, *right)
                            : term.is("max") ? std::max(*left, *right)
                                             : NAN;
  return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::string spelled(long double whole) {
  std::string digits = std::to_string(static_cast<std::int64_t>(whole));
  const std::size_t kept = digits.find_last_not_of('0') + 1;
  if (digits.size() - kept < 4 || kept > 3 || kept == 0) return digits;
  return fmt::format("{}e{}", digits.substr(0, kept), digits.size() - kept);
}

std::optional<std::string> spelled(const Term& term, const Speller& speller) {
  if (const std::optional<long double> value = value_of(term); is_whole(value))
    return spelled(*value);
  if (term.kind == Term::Kind::number && term.text.find('.') != std::string::npos) return term.text;
  if (std::optional<std::string> special = speller(term)) return special;
  if (term.kind != Term::Kind::operation || term.is("gcd")) return std::nullopt;
  const int own = precedence_of(term);
  std::vector<std::string> parts;
  for (const Term& part : term.parts) {
    std::optional<std::string> text = spelled(part, speller);
    if (!text) return std::nullopt;
    const bool binds_less = precedence_of(part) < own + (parts.empty() ? 0 : 1);
    parts.push_back(own < 4 && binds_less && !is_whole(value_of(part)) ? "(" + *text + ")" : *text);
  }
  if (own == 4) return fmt::format("{}({})", term.text, fmt::join(parts, ", "));
  if (term.is("-") && parts[0] == "0") return "-" + parts[1];
  return fmt::format("{} {} {}", parts[0], term.text, parts[1]);
}

}  // namespace upsolve::statement
