#include "format/syntax/parse_expression.hpp"

#include <algorithm>
#include <map>

#include "format/model/static_bounds.hpp"
#include "support/translation.hpp"

namespace upsolve::format {
namespace {

constexpr std::size_t kMostTerms = 100;
constexpr std::size_t kMostParts = 1000;  // Of one expression, with all that its brackets hold.
constexpr int kMostDecimals = 18;

const std::map<std::string_view, Operation> kOperators = {
    {"+", Operation::add},    {"-", Operation::subtract},  {"*", Operation::multiply},
    {"/", Operation::divide}, {"%", Operation::remainder}, {"^", Operation::power}};

const std::map<std::string_view, Relation> kRelations = {
    {"==", Relation::equal},   {"!=", Relation::unequal}, {"<", Relation::less},
    {"<=", Relation::at_most}, {">", Relation::greater},  {">=", Relation::at_least}};

struct Function {
  Operation operation;
  std::size_t arguments;  ///< 0 for any number.
  bool takes_names;       ///< Its arguments are lists or words, and not sums of such.
  std::string_view example;
};

const std::map<std::string_view, Function> kFunctions = {
    {"abs", {Operation::absolute, 1, false, "abs(x - y)"}},
    {"count", {Operation::count, 2, false, "count(a, 0)"}},
    {"distinct",
     {Operation::distinct, 0, true,
      translatable("distinct(x, y), after the repeat that reads them")}},
    {"len", {Operation::length, 1, true, "len(s)"}},
    {"max", {Operation::max, 0, false, ""}},
    {"min", {Operation::min, 0, false, ""}},
    {"reachable",
     {Operation::path_in_graph, 0, false,
      translatable(
          "reachable(edges, s, t) after a graph, or after a grid reachable(maze, \"S\", \"T\", "
          "\"#\") or reachable(maze, 0, 0, h - 1, w - 1, \"#\"), with the walls last")}},
    {"sorted",
     {Operation::sorted, 0, true, translatable("sorted(x, y), after the repeat that reads them")}},
    {"sum", {Operation::sum, 0, false, ""}}};

/// Gives the operands one scale, and returns it.
int align(std::vector<Expression>& operands) {
  const int decimals = std::ranges::max(operands, {}, &Expression::decimals).decimals;
  for (Expression& operand : operands) operand = with_decimals(std::move(operand), decimals);
  return decimals;
}

std::size_t parts_of(const Syntax& syntax) {
  std::size_t parts = 1;
  for (const Syntax& child : syntax.children) parts += parts_of(child);
  return parts;
}

class ExpressionParser {
 public:
  /// With `by_element`, as inside sum(s != t), words are compared a character at a time.
  explicit ExpressionParser(const Names& names, bool by_element = false)
      : names_(names), by_element_(by_element) {}

  Expression any(const Syntax& syntax) const {
    switch (syntax.kind) {
      case Syntax::Kind::number: return literal(syntax);
      case Syntax::Kind::quoted: return character(syntax);
      case Syntax::Kind::name: return names_.find(syntax.text);
      case Syntax::Kind::reference: return reference(syntax);
      case Syntax::Kind::call: return call(syntax);
      case Syntax::Kind::arithmetic: return arithmetic(syntax);
      case Syntax::Kind::comparison: return comparison(syntax);
      case Syntax::Kind::negation: return over(Operation::negate, syntax, syntax.children);
      case Syntax::Kind::opposite: return over(Operation::opposite, syntax, syntax.children);
      case Syntax::Kind::conjunction: return over(Operation::all_of, syntax, syntax.children);
      case Syntax::Kind::disjunction: return over(Operation::any_of, syntax, syntax.children);
      case Syntax::Kind::span:
        throw names_.error(syntax.text, tr("one number is needed here, not a range"));
      default: return any(syntax.children.at(0));
    }
  }

 private:
  Expression over(Operation operation, const Syntax& syntax, std::span<const Syntax> parts) const {
    Expression made{.operation = operation, .text = std::string(syntax.text)};
    for (const Syntax& part : parts) {
      if (part.kind == Syntax::Kind::symbol) {
        made.relations.push_back(kRelations.at(part.text));
      } else {
        made.rank = std::max(made.rank, made.operands.emplace_back(any(part)).rank);
      }
    }
    const bool numeric = operation < Operation::compare || operation >= Operation::sum;
    if (numeric || operation == Operation::compare || operation == Operation::count) {
      const int decimals = align(made.operands);
      if (numeric) made.decimals = decimals;
    }
    return made;
  }

  bool is_word(const Syntax& part) const {
    if (part.kind != Syntax::Kind::reference) return false;
    const Expression name = names_.find(part.children[0].text);
    if (name.operation != Operation::field ||
        names_.fields()[name.field].notation != Notation::text)
      return false;
    const auto indices = std::span(part.children).subspan(1);
    const auto slices = std::ranges::count(indices, Syntax::Kind::span, &Syntax::kind);
    // A slice of a word is a word, but a slice of many words is not.
    return std::ssize(indices) == name.rank - 1 + slices && slices <= 1 &&
           (slices == 0 || indices.back().kind == Syntax::Kind::span);
  }

  Expression comparison(const Syntax& syntax) const {
    const auto& parts = syntax.children;
    const auto is_text = [&](const Syntax& part) {
      return part.kind == Syntax::Kind::symbol || part.kind == Syntax::Kind::quoted ||
             is_word(part);
    };
    if (by_element_ || !std::ranges::all_of(parts, is_text) ||
        std::ranges::none_of(parts, [&](const Syntax& part) { return is_word(part); })) {
      return over(Operation::compare, syntax, parts);
    }
    const auto word = [&](const Syntax& part) {
      return part.kind == Syntax::Kind::quoted ? Expression{.word = unquoted(part)} : any(part);
    };
    Expression chain{.operation = Operation::all_of, .text = std::string(syntax.text)};
    for (std::size_t at = 1; at < parts.size(); at += 2) {
      chain.operands.push_back(compared({.operation = Operation::word_order,
                                         .operands = {word(parts[at - 1]), word(parts[at + 1])}},
                                        kRelations.at(parts[at].text), constant(0)));
    }
    return chain;
  }

  Expression literal(const Syntax& syntax) const {
    const std::string_view digits = syntax.text.substr(0, syntax.text.find_first_of("eE"));
    const auto parsed = [](std::string_view text) {
      Wide value = 0;
      for (const char digit : text) {
        if (digit >= '0' && digit <= '9') value = std::min(value * 10 + digit - '0', Wide{1} << 64);
      }
      return value;
    };
    Wide value = parsed(digits);
    const Wide zeros = std::min<Wide>(parsed(syntax.text.substr(digits.size())), 20);
    for (int zero = 0; zero < zeros && value <= kGreatest; ++zero) value *= 10;
    const std::string_view fraction = digits.substr(std::min(digits.find('.'), digits.size()));
    const auto decimals =
        std::ranges::count_if(fraction, [](char sign) { return sign != '.' && sign != '_'; });
    if (value > kGreatest || decimals > kMostDecimals) {
      throw names_.error(syntax.text,
                         tr("this number does not fit in 64 bits; read a longer one as a {}",
                            R"(word("[1-9][0-9]{0,99}"))"));
    }
    return {.value = saturated(value),
            .decimals = static_cast<int>(decimals),
            .text = std::string(syntax.text)};
  }

  Expression character(const Syntax& syntax) const {
    const std::string text = unquoted(syntax);
    if (text.size() != 1)
      throw names_.error(
          syntax.text,
          tr("one character is needed here; a word is compared with a word, as in s != \"end\""));
    return {.value = text[0], .text = std::string(syntax.text)};
  }

  Expression reference(const Syntax& syntax) const {
    Expression made = names_.find(syntax.children[0].text);
    for (const Syntax& index : std::span(syntax.children).subspan(1)) {
      if (made.rank == 0 || made.sliced)
        throw names_.error(index.text, tr("{} has no such index; remove it", made.text));
      if (index.kind == Syntax::Kind::span) {
        if (index.children.size() != 3)
          throw names_.error(index.text, tr("give both ends, as in {}", "a[0..n - 1]"));
        made.operands.push_back(parse_whole(names_, index.children[0]));
        made.operands.push_back(parse_whole(names_, index.children[2]));
        made.sliced = true;
        continue;
      }
      --made.rank;
      made.operands.push_back(parse_whole(names_, index));
    }
    made.text = syntax.text;
    return made;
  }

  Expression call(const Syntax& syntax) const {
    const std::string_view name = syntax.children[0].text;
    if (auto items = names_.count_of(syntax.children[1].text, name);
        items && syntax.children.size() == 2) {
      items->text = syntax.text;
      return std::move(*items);
    }
    const auto found = kFunctions.find(name);
    if (found == kFunctions.end()) {
      std::vector<std::string_view> known;
      known.reserve(kFunctions.size());
      for (const auto& function : kFunctions) known.push_back(function.first);
      throw names_.error(name,
                         tr("{} is not a function{}", name, suggestion_or_way_out(name, known)));
    }
    const auto& [operation, arguments, takes_names, example] = found->second;
    if (operation == Operation::path_in_graph) {
      if (std::optional<Expression> made = path(syntax)) return std::move(*made);
      throw names_.error(name, tr("use {} as in {}", name, tr(example)));
    }
    Expression made = ExpressionParser(names_, true)
                          .over(operation, syntax, std::span(syntax.children).subspan(1));
    const auto is_list = [](const Expression& one) {
      return one.operation == Operation::field && one.rank > 0;
    };
    if ((arguments != 0 && made.operands.size() != arguments) ||
        (takes_names && !std::ranges::all_of(made.operands, is_list)) ||
        (operation == Operation::count && made.operands[1].rank > 0)) {
      throw names_.error(name, tr("use {} as in {}", name, tr(example)));
    }
    // The lengths of many words are many numbers.
    if (operation != Operation::absolute)
      made.rank = operation == Operation::length ? made.rank - 1 : 0;
    return made;
  }

  /// None unless the arguments of `reachable` have one of its shapes.
  std::optional<Expression> path(const Syntax& syntax) const {
    const Syntax& subject = syntax.children[1];
    const auto rest = std::span(syntax.children).subspan(2);
    if (subject.kind != Syntax::Kind::reference || subject.children.size() > 1) return std::nullopt;
    const std::optional<std::size_t> edges = names_.edges_of(subject.text);
    Expression whole = edges ? names_.reference(*edges) : names_.find(subject.text);
    if (whole.operation != Operation::field) return std::nullopt;
    const Field& field = names_.fields()[whole.field];
    if (!whole.gathered || *whole.gathered + 1 != field.depth) return std::nullopt;
    if (edges ? rest.size() != 2
              : !field.length || field.decimals > 0 || (rest.size() != 3 && rest.size() < 5))
      return std::nullopt;
    Expression made{.operation = edges ? Operation::path_in_graph : Operation::path_in_grid,
                    .value = rest.size() < 5 ? 2 : 4,
                    .operands = {std::move(whole)},
                    .text = std::string(syntax.text)};
    if (edges) made.operands.push_back(names_.reference(*edges + 1));
    for (std::int64_t at = 0; at < std::ssize(rest); ++at) {
      const Syntax& part = rest[at];
      const bool characters = field.notation == Notation::text && (made.value == 2 || at >= 4);
      if (characters != (part.kind == Syntax::Kind::quoted)) return std::nullopt;
      if (!characters || at < made.value) made.operands.push_back(parse_whole(names_, part));
      for (const char held : characters ? unquoted(part) : "") {
        if (field.alphabet.find(held) == std::string::npos)
          throw names_.error(part.text, tr("{} may hold only {}", field.name, field.alphabet));
        if (at >= made.value) made.operands.push_back(constant(held));
      }
    }
    return made;
  }

  Expression arithmetic(const Syntax& syntax) const {
    if (syntax.children.size() > 2 * kMostTerms)
      throw names_.error(syntax.text, tr("this has too many terms"));
    Expression left = any(syntax.children[0]);
    for (std::size_t at = 1; at < syntax.children.size(); at += 2) {
      const Syntax& right = syntax.children[at + 1];
      Expression joined{.operation = kOperators.at(syntax.children[at].text),
                        .text = {syntax.text.begin(), right.text.end()}};
      std::vector<Expression>& operands = joined.operands;
      operands.push_back(std::move(left));
      operands.push_back(any(right));
      joined.rank = std::max(operands[0].rank, operands[1].rank);
      const bool scales =
          joined.operation >= Operation::multiply && joined.operation != Operation::remainder;
      joined.decimals = scales ? operands[0].decimals + operands[1].decimals : align(operands);
      if ((joined.operation == Operation::divide && operands[1].decimals > 0) ||
          joined.decimals > (joined.operation == Operation::power ? 0 : kMostDecimals)) {
        throw names_.error(right.text,
                           tr("reals cannot do this exactly; multiply both sides instead"));
      }
      left = std::move(joined);
    }
    return left;
  }

  const Names& names_;
  bool by_element_;
};

Expression parse_values(const Names& names, const Syntax& syntax) {
  if (parts_of(syntax) > kMostParts)
    throw names.error(syntax.text, tr("this expression is too long"));
  return ExpressionParser(names).any(syntax);
}

/// A name that makes an expression many values.
const Expression& list_in(const Expression& many) {
  if (many.operation == Operation::field) return many;
  return list_in(*std::ranges::max_element(many.operands, {}, &Expression::rank));
}

/// Gives each list in an expression the index. False if that leaves more than one value.
bool take_element(Expression& expression, const Expression& index) {
  if (expression.rank == 0) return true;
  if (expression.rank-- > 1 || expression.sliced) return false;
  if (expression.operation != Operation::field) {
    return std::ranges::all_of(expression.operands,
                               [&](Expression& operand) { return take_element(operand, index); });
  }
  expression.operands.push_back(index);
  return true;
}

}  // namespace

Expression parse_number(const Names& names, const Syntax& syntax) {
  Expression expression = parse_values(names, syntax);
  if (expression.rank == 0) return expression;
  throw names.error(syntax.text, tr("{0} is many values; write {0}[0], sum({0}) or max({0})",
                                    list_in(expression).text));
}

Expression parse_for_each(const Names& names, const Syntax& syntax) {
  Expression each = parse_values(names, syntax);
  if (each.rank == 0) return each;
  Expression length{.operation = Operation::length, .operands = {list_in(each)}};
  if (!take_element(each, {.operation = Operation::variable, .text = std::string(tr("the index"))}))
    return parse_number(names, syntax);
  return {.operation = Operation::for_all,
          .operands = {std::move(each), constant(0),
                       combined(std::move(length), Operation::subtract, constant(1))},
          .text = std::string(syntax.text)};
}

Expression parse_whole(const Names& names, const Syntax& syntax) {
  Expression expression = parse_number(names, syntax);
  if (expression.decimals > 0)
    throw names.error(syntax.text, tr("a whole number is needed here, such as 250_000 or 25e4"));
  return expression;
}

Expression with_decimals(Expression number, int decimals) {
  if (number.decimals == decimals) return number;
  std::string text = number.text;
  Expression factor = constant(saturated(capped_power(10, decimals - number.decimals)));
  Expression scaled = combined(std::move(number), Operation::multiply, std::move(factor));
  scaled.decimals = decimals;
  scaled.text = std::move(text);
  return scaled;
}

std::string unquoted(const Syntax& quoted) {
  const std::string_view inside = quoted.inside();
  std::string text;
  for (std::size_t at = 0; at < inside.size(); ++at) {
    if (inside[at] == '\\' && at + 1 < inside.size()) ++at;
    text += inside[at];
  }
  return text;
}

}  // namespace upsolve::format
