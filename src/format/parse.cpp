// Turns the syntax of statements into a Format.

#include <fmt/core.h>

#include <algorithm>

#include "format/format.hpp"
#include "format/names.hpp"
#include "format/outer.hpp"
#include "format/syntax.hpp"

namespace upsolve::format {
namespace {

constexpr std::size_t kMostNestedRepeats = 8;

class Parser {
 public:
  explicit Parser(std::string_view source) : names_(source, fields_) {}

  Block block(const Syntax& syntax) {
    Block statements;
    for (const Syntax& child : syntax.children) {
      if (child.kind == Syntax::Kind::require) {
        place(Require{names_.number(child.children[0])}, statements);
      } else if (child.kind == Syntax::Kind::repeat) {
        statements.emplace_back(
            repeat(child.children[0], [&] { return block(child.children[1]); }));
      } else {
        statements.push_back(line(child));
      }
    }
    return statements;
  }

  std::vector<Field> take_fields() { return std::move(fields_); }

 private:
  template <class Body>
  Repeat repeat(const Syntax& count, Body body) {
    if (depth_ == kMostNestedRepeats) {
      throw names_.error(count.text, fmt::format("at most {} repeats nest", kMostNestedRepeats));
    }
    Repeat made{.count = size(count), .first_field = fields_.size()};
    ++depth_;
    made.body = body();
    made.end_field = fields_.size();
    names_.close(made, --depth_);
    if (made.first_field == made.end_field) {
      throw names_.error(count.text, "this repeat reads nothing; put a field in it");
    }
    made.may_reject = std::ranges::any_of(made.body, [&](const Statement& statement) {
      const auto* inner = std::get_if<Line>(&statement);
      return inner == nullptr || std::ranges::any_of(inner->fields, [&](std::size_t id) {
               return depends_on(fields_[id].low, made) || depends_on(fields_[id].high, made);
             });
    });
    return made;
  }

  static bool depends_on(const Expression& expression, const Repeat& repeat) {
    for (std::size_t id = repeat.first_field; id < repeat.end_field; ++id) {
      if (expression.mentions(id)) return true;
    }
    return false;
  }

  /// Tells a repeat of a bound on the sum of its sizes, which no later mending could meet.
  void note_total(const Expression& condition, Repeat& repeat) const {
    const auto& operands = condition.operands;
    for (std::size_t at = 0; at < operands.size(); ++at) {
      if (condition.operation == Operation::all_of) note_total(operands[at], repeat);
      if (at >= condition.relations.size()) continue;
      const Relation relation = condition.relations[at];
      const bool reversed = relation == Relation::at_least || relation == Relation::greater;
      const Expression& sum = operands[reversed ? at + 1 : at];
      const Expression& limit = operands[reversed ? at : at + 1];
      const auto sizes = [&](const Field& field) { return field.sizes && sum.mentions(field.id); };
      if (sum.operation == Operation::sum && relation != Relation::unequal &&
          !depends_on(limit, repeat) && !repeat.total && std::ranges::any_of(fields_, sizes)) {
        repeat.total = Total{sum, limit};
      }
    }
  }

  Statement line(const Syntax& syntax) {
    Line made;
    for (const Syntax& child : syntax.children) {
      const std::size_t lengths = child.children.size() - 2;
      if (lengths < 2) {
        made.fields.push_back(field(child));
      } else if (lengths > 2) {
        throw names_.error(child.children[3].text, "a grid has two lengths; put it in a repeat");
      } else if (syntax.children.size() > 1) {
        throw names_.error(child.text, "a grid takes lines of its own; start a new line for it");
      } else {
        return repeat(child.children[1], [&] { return Block{Line{{field(child)}}}; });
      }
    }
    return made;
  }

  std::size_t field(const Syntax& syntax) {
    const std::vector<Syntax>& parts = syntax.children;
    Field made{.id = fields_.size(), .name = std::string(parts[0].text), .depth = depth_};
    if (parts.size() > 2) made.length = size(parts[parts.size() - 2]);
    made.grid = parts.size() == 4;
    made.low = names_.number(parts.back().children[0]);
    made.high = names_.number(parts.back().children[1]);
    made.outer = {outer_bounds(made.low, fields_).low, outer_bounds(made.high, fields_).high};
    if (made.outer.empty()) {
      throw names_.error(parts.back().text,
                         "no value lies in this range; put the lower bound first");
    }
    fields_.push_back(std::move(made));
    names_.declare(parts[0].text);
    return fields_.size() - 1;
  }

  /// A length or a number of passes.
  Expression size(const Syntax& syntax) {
    Expression expression = names_.number(syntax);
    for (Field& earlier : fields_) earlier.sizes |= expression.mentions(earlier.id);
    return expression;
  }

  /// Moves a condition up to where it can first be judged. A reader then stops early, and a drawing
  /// can mend it before anything else depends on the values.
  void place(Require require, Block& statements) const {
    const auto needed = [&](const Statement& statement) {
      const auto mentioned = [&](std::size_t id) { return require.condition.mentions(id); };
      if (const auto* fields = std::get_if<Line>(&statement)) {
        return std::ranges::any_of(fields->fields, mentioned);
      }
      const auto* inner = std::get_if<Repeat>(&statement);
      return inner != nullptr && depends_on(require.condition, *inner);
    };
    auto after = std::find_if(statements.rbegin(), statements.rend(), needed).base();
    if (auto* repeat = after == statements.begin() ? nullptr : std::get_if<Repeat>(&after[-1])) {
      note_total(require.condition, *repeat);
    }
    while (after != statements.end() && std::holds_alternative<Require>(*after)) ++after;
    statements.emplace(after, std::move(require));
  }

  std::vector<Field> fields_;
  Names names_;
  std::size_t depth_ = 0;
};

}  // namespace

Format parse(std::string_view source) {
  Parser parser(source);
  Block body = parser.block(parse_syntax(source));
  Format format{std::string(source), parser.take_fields(), std::move(body)};
  if (format.fields.empty())
    throw FormatError("the format has no field; start with one like n: 1..100");
  return format;
}

}  // namespace upsolve::format
