#include "format/names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace upsolve::format {
namespace {

constexpr std::size_t kMostTerms = 100;

const std::map<std::string_view, Operation> kOperators = {
    {"+", Operation::add},    {"-", Operation::subtract},  {"*", Operation::multiply},
    {"/", Operation::divide}, {"%", Operation::remainder}, {"^", Operation::power}};

const std::map<std::string_view, Relation> kRelations = {
    {"==", Relation::equal},   {"!=", Relation::unequal}, {"<", Relation::less},
    {"<=", Relation::at_most}, {">", Relation::greater},  {">=", Relation::at_least}};

const std::map<std::string_view, Operation> kFunctions = {{"count", Operation::count},
                                                          {"sum", Operation::sum},
                                                          {"min", Operation::min},
                                                          {"max", Operation::max}};

}  // namespace

void Names::declare(std::string_view name) {
  if (std::ranges::count(fields_, name, &Field::name) > 1) {
    throw error(name, fmt::format("there is a field named {} already; choose another name", name));
  }
  gathered_.emplace_back();
}

void Names::close(const Repeat& repeat, std::size_t depth) {
  for (std::size_t id = repeat.first_field; id < repeat.end_field; ++id) gathered_[id] = depth;
}

Expression Names::number(const Syntax& syntax) const {
  Expression expression = any(syntax);
  if (expression.rank > 0) {
    throw error(syntax.text,
                fmt::format("{0} is many values; write {0}[0], sum({0}) or max({0})", syntax.text));
  }
  return expression;
}

Expression Names::any(const Syntax& syntax) const {
  switch (syntax.kind) {
    case Syntax::Kind::number: return literal(syntax);
    case Syntax::Kind::reference: return reference(syntax);
    case Syntax::Kind::call: return call(syntax);
    case Syntax::Kind::arithmetic: return arithmetic(syntax);
    case Syntax::Kind::comparison: return comparison(syntax);
    case Syntax::Kind::negation: return over_children(Operation::negate, syntax);
    case Syntax::Kind::opposite: return over_children(Operation::opposite, syntax);
    case Syntax::Kind::conjunction: return over_children(Operation::all_of, syntax);
    case Syntax::Kind::disjunction: return over_children(Operation::any_of, syntax);
    default: return any(syntax.children.at(0));
  }
}

Expression Names::over_children(Operation operation, const Syntax& syntax) const {
  Expression expression{.operation = operation, .text = std::string(syntax.text)};
  for (const Syntax& child : syntax.children) expression.operands.push_back(number(child));
  return expression;
}

Expression Names::literal(const Syntax& syntax) const {
  const std::string_view digits = syntax.text.substr(0, syntax.text.find_first_of("eE"));
  if (digits.find('.') != std::string_view::npos) {
    throw error(syntax.text, "a whole number is needed here, such as 250_000 or 25e4");
  }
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
  if (value > kGreatest) throw error(syntax.text, "this number does not fit in 64 bits");
  return {.value = saturated(value), .text = std::string(syntax.text)};
}

Expression Names::reference(const Syntax& syntax) const {
  const std::string_view name = syntax.children[0].text;
  const std::size_t id = std::ranges::find(fields_, name, &Field::name) - fields_.begin();
  if (id >= gathered_.size()) {
    throw error(name, fmt::format("no earlier field is named {}", name));
  }
  Expression expression{.operation = Operation::field,
                        .field = id,
                        .gathered = gathered_[id],
                        .rank = (gathered_[id] ? 1 : 0) + (fields_[id].length ? 1 : 0),
                        .text = std::string(syntax.text)};
  for (std::size_t at = 1; at < syntax.children.size(); ++at) {
    if (expression.rank-- == 0) {
      throw error(syntax.children[at].text, fmt::format("{} has no such index; remove it", name));
    }
    expression.operands.push_back(number(syntax.children[at]));
  }
  return expression;
}

Expression Names::call(const Syntax& syntax) const {
  const std::string_view name = syntax.children[0].text;
  const auto function = kFunctions.find(name);
  if (function == kFunctions.end()) {
    throw error(name, fmt::format("{} is not a function; there are count, sum, min and max", name));
  }
  Expression expression{.operation = function->second, .text = std::string(syntax.text)};
  const bool counts = expression.operation == Operation::count;
  if (counts && syntax.children.size() != 3) {
    throw error(name, "count takes a list and a value, as in count(a, 0)");
  }
  for (std::size_t at = 1; at < syntax.children.size(); ++at) {
    const Syntax& argument = syntax.children[at];
    expression.operands.push_back(counts && at == 2 ? number(argument) : any(argument));
  }
  return expression;
}

Expression Names::arithmetic(const Syntax& syntax) const {
  if (syntax.children.size() > 2 * kMostTerms) throw error(syntax.text, "this has too many terms");
  Expression left = number(syntax.children[0]);
  for (std::size_t at = 1; at < syntax.children.size(); at += 2) {
    const Syntax& right = syntax.children[at + 1];
    Expression joined{.operation = kOperators.at(syntax.children[at].text),
                      .text = {syntax.text.begin(), right.text.end()}};
    joined.operands.push_back(std::move(left));
    joined.operands.push_back(number(right));
    left = std::move(joined);
  }
  return left;
}

Expression Names::comparison(const Syntax& syntax) const {
  Expression chain{.operation = Operation::compare, .text = std::string(syntax.text)};
  for (const Syntax& child : syntax.children) {
    if (child.kind == Syntax::Kind::symbol) {
      chain.relations.push_back(kRelations.at(child.text));
    } else {
      chain.operands.push_back(number(child));
    }
  }
  return chain;
}

}  // namespace upsolve::format
