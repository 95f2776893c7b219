#include "format/syntax/conditions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "format/model/static_bounds.hpp"
#include "support/translation.hpp"

namespace upsolve::format {
namespace {

/// Records a bound on the sum of a repeat's sizes, since sizes cannot be repaired afterwards.
void note_total(const Expression& condition, Repeat& repeat, std::span<const Field> fields) {
  const auto& operands = condition.operands;
  for (std::size_t at = 0; at < operands.size(); ++at) {
    if (condition.operation == Operation::all_of) note_total(operands[at], repeat, fields);
    if (at >= condition.relations.size()) continue;
    const Relation relation = condition.relations[at];
    const bool reversed = relation == Relation::at_least || relation == Relation::greater;
    const Expression& sum = operands[reversed ? at + 1 : at];
    const Expression& limit = operands[reversed ? at : at + 1];
    const auto sizes = [&](const Field& field) {
      return sum.mentions(field.id) && (field.sizes || field.notation == Notation::text ||
                                        sum.operands[0].operation == Operation::length);
    };
    if (sum.operation != Operation::sum || relation == Relation::unequal || repeat.total ||
        limit.mentions(repeat.first_field, repeat.end_field) ||
        std::ranges::none_of(fields, sizes)) {
      continue;
    }
    const bool strict = relation == Relation::less || relation == Relation::greater;
    repeat.total = Total{sum, strict ? combined(limit, Operation::subtract, constant(1)) : limit};
  }
}

}  // namespace

void place(Expression condition, Block& block, std::span<const Field> fields) {
  const auto needed = [&](const Statement& statement) {
    if (const auto* line = std::get_if<Line>(&statement)) {
      return std::ranges::any_of(line->fields,
                                 [&](std::size_t id) { return condition.mentions(id); });
    }
    const auto* inner = std::get_if<Repeat>(&statement);
    return inner != nullptr && condition.mentions(inner->first_field, inner->end_field);
  };
  auto after = std::find_if(block.rbegin(), block.rend(), needed).base();
  if (auto* repeat = after == block.begin() ? nullptr : std::get_if<Repeat>(&after[-1])) {
    note_total(condition, *repeat, fields);
  }
  while (after != block.end() && std::holds_alternative<Require>(*after)) ++after;
  block.emplace(after, Require{std::move(condition)});
}

Expression has_remainder(Expression number, std::int64_t remainder) {
  return compared(combined(std::move(number), Operation::remainder, constant(2)), Relation::equal,
                  constant(remainder));
}

std::vector<Operation> take_list_rules(Syntax& field) {
  std::vector<Operation> rules;
  std::erase_if(field.children, [&](const Syntax& part) {
    if (part.kind != Syntax::Kind::modifier || (part.text != "distinct" && part.text != "sorted"))
      return false;
    rules.push_back(part.text == "sorted" ? Operation::sorted : Operation::distinct);
    return true;
  });
  return rules;
}

Expression list_rule(Operation rule, std::size_t first_field, std::string_view name,
                     const Names& names) {
  Expression made{
      .operation = rule,
      .text = fmt::format("{}({})", rule == Operation::sorted ? "sorted" : "distinct", name)};
  for (std::size_t id = first_field; id < names.fields().size(); ++id)
    made.operands.push_back(names.reference(id));
  return made;
}

Expression edge_count_condition(const Graph& graph, const Expression& edges,
                                std::span<const Field> fields) {
  // More vertices than this allow any number of edges that a file could hold, and would overflow.
  constexpr std::int64_t kPlenty = 3'000'000'000;
  const Interval possible = static_bounds_of(graph.vertices, fields);
  const Expression& vertices = graph.vertices;
  Expression others = combined(vertices, Operation::subtract, constant(1));
  if (possible.low < 1) others = combined(std::move(others), Operation::max, constant(0));
  Expression range = compared(graph.connected ? others : constant(0), Relation::at_most, edges);
  std::optional<Expression> most;
  const auto capped = [&](const Expression& count) {
    return possible.high > kPlenty ? combined(count, Operation::min, constant(kPlenty)) : count;
  };
  if (graph.simple) most = combined(capped(vertices), Operation::multiply, capped(others));
  if (graph.simple && (!graph.directed || graph.acyclic || graph.ordered)) {
    most = combined(*most, Operation::divide, constant(2));
  }
  if (graph.acyclic && !graph.directed) most = others;
  if (most) {
    range.text += " <= " + most->text;
    range.relations.push_back(Relation::at_most);
    range.operands.push_back(std::move(*most));
    return range;
  }
  const std::int64_t needed = graph.loopless || graph.acyclic || graph.ordered ? 2 : 1;
  if (possible.low >= needed) return range;
  Expression enough{.operation = Operation::any_of,
                    .operands = {compared(edges, Relation::equal, constant(0)),
                                 compared(vertices, Relation::at_least, constant(needed))}};
  enough.text = enough.operands[0].text + " or " + enough.operands[1].text;
  if (!graph.connected) return enough;
  std::string text = range.text + " and (" + enough.text + ")";
  return {.operation = Operation::all_of,
          .operands = {std::move(range), std::move(enough)},
          .text = std::move(text)};
}

std::optional<Expression> unlike_closing_line(const Repeat& repeat, const Names& names) {
  const auto* line = repeat.body.empty() ? nullptr : std::get_if<Line>(&repeat.body.front());
  if (line == nullptr || repeat.closing.empty() || line->fields.size() < repeat.closing.size())
    return std::nullopt;
  Expression unlike{.operation = Operation::any_of,
                    .text = std::string(tr("a pass unlike the closing line"))};
  for (const std::string& word : repeat.closing) {
    const Field& field = names.fields()[line->fields[unlike.operands.size()]];
    if (field.notation == Notation::text) {
      unlike.operands.push_back(compared({.operation = Operation::word_order,
                                          .operands = {names.reference(field.id), {.word = word}}},
                                         Relation::unequal, constant(0)));
      continue;
    }
    std::int64_t value = 0;
    const bool numeric = std::from_chars(word.data(), word.data() + word.size(), value).ptr ==
                         word.data() + word.size();
    if (!numeric || field.length || field.notation != Notation::integer) return std::nullopt;
    unlike.operands.push_back(
        compared(names.reference(field.id), Relation::unequal, constant(value)));
  }
  return unlike;
}

}  // namespace upsolve::format
