// Translates a format into calls of the reader in programs/reader.py, so that bounds are written
// once. Each field becomes a variable of its name, and a grid a list of rows.

#include "export/validator.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

#include "format/model/format.hpp"
#include "format/read/read.hpp"
#include "format/read/write.hpp"
#include "packaging/embedded.hpp"
#include "support/text.hpp"

namespace upsolve::packaging {
namespace {

using format::Expression;
using format::Operation;

void need_support(bool supported, std::string_view what) {
  if (!supported)
    throw UserError(fmt::format("no validator can be made from the format, for {}", what));
}

/// A field's name, unless Python or the reader has a use for it.
std::string variable_of(const format::Field& field) {
  constexpr std::string_view kTaken =
      "False None True and as assert async await break class continue def del elif else except "
      "finally for from global if import in is lambda nonlocal not or pass raise return try while "
      "with yield _ LEGAL ILLEGAL NUMBER expect flat int isinstance len list max min print range "
      "reader sys";
  return is_listed(field.name, kTaken) || field.name.ends_with('_') ? field.name + '_' : field.name;
}

class Translator {
 public:
  explicit Translator(const format::Format& format) : format_(format) {}

  std::string statements(const format::Block& block, const std::string& indent) const {
    std::string code;
    for (const format::Statement& statement : block) {
      if (const auto* line = std::get_if<format::Line>(&statement)) {
        code += read_line(*line, indent);
      } else if (const auto* repeat = std::get_if<format::Repeat>(&statement)) {
        code += read_passes(*repeat, indent);
      } else {
        const auto* require = std::get_if<format::Require>(&statement);
        need_support(require != nullptr, "alternative lines");
        code += fmt::format("{0}expect({1}, \"\"\"{1}\"\"\")\n", indent, value(require->condition));
      }
    }
    return code;
  }

 private:
  std::string read_line(const format::Line& line, const std::string& indent) const {
    std::string code;
    for (const std::size_t id : line.fields)
      code += fmt::format("{}{}\n", indent, read_field(format_.fields[id]));
    return line.ends ? code + indent + "reader.newline()\n" : code;
  }

  std::string read_field(const format::Field& field) const {
    need_support(field.notation == format::Notation::integer && !field.distinct && !field.sorted &&
                     !field.descending && !field.parents && !field.open && !field.set &&
                     !field.punctuation && field.indices <= 1,
                 field.name);
    const std::string call = fmt::format(
        "reader.{}(\"{}\", {}, {}{})", field.length ? "numbers" : "number", field.name,
        value(field.low), value(field.high), field.length ? ", " + exactly(*field.length) : "");
    return field.indices == 0 ? fmt::format("{} = {}", variable_of(field), call)
                              : fmt::format("{}.append({})", variable_of(field), call);
  }

  std::string read_passes(const format::Repeat& repeat, const std::string& indent) const {
    need_support(!repeat.graph && !repeat.total, "a graph or a total");
    need_support(!repeat.within_line && repeat.closing.empty(), "a free length");
    std::string code;
    for (std::size_t id = repeat.first_field; id < repeat.end_field; ++id) {
      const format::Field& field = format_.fields[id];
      if (field.indices > 0) code += fmt::format("{}{} = []\n", indent, variable_of(field));
    }
    return fmt::format("{}{}for _ in range({}):\n{}", code, indent, exactly(repeat.count),
                       statements(repeat.body, indent + "    "));
  }

  std::string exactly(const format::Size& size) const {
    need_support(!size.most && !size.open, "a free length");
    return value(size.least);
  }

  std::string value(const Expression& expression, bool may_be_a_list = false) const {
    need_support((may_be_a_list || expression.rank == 0) && expression.decimals == 0 &&
                     !expression.sliced && expression.word.empty(),
                 expression.text);
    const bool takes_lists = expression.operation == Operation::count ||
                             expression.operation == Operation::min ||
                             expression.operation == Operation::max;
    std::vector<std::string> operands;
    operands.reserve(expression.operands.size());
    for (const Expression& operand : expression.operands)
      operands.push_back(value(operand, takes_lists));
    const auto between = [&](std::string_view sign) {
      return fmt::format("({})", fmt::join(operands, sign));
    };
    switch (expression.operation) {
      case Operation::constant: return std::to_string(expression.value);
      case Operation::field: return element(expression, operands);
      case Operation::negate: return "-" + between("");
      case Operation::add: return between(" + ");
      case Operation::subtract: return between(" - ");
      case Operation::multiply: return between(" * ");
      case Operation::all_of: return between(" and ");
      case Operation::any_of: return between(" or ");
      case Operation::compare: return chain(expression, operands);
      case Operation::count: return fmt::format("flat({}).count({})", operands[0], operands.at(1));
      case Operation::min: return fmt::format("min(flat([{}]))", fmt::join(operands, ", "));
      case Operation::max: return fmt::format("max(flat([{}]))", fmt::join(operands, ", "));
      default: need_support(false, expression.text);
    }
    return "";
  }

  std::string element(const Expression& expression, const std::vector<std::string>& indices) const {
    const format::Field& field = format_.fields[expression.field];
    // A variable holds a field's latest value, or else all its rows from one outermost repeat.
    need_support(expression.gathered ? field.indices == 1 && field.depth == 1 : field.indices == 0,
                 expression.text);
    for (const Expression& index : expression.operands)
      need_support(index.operation == Operation::constant && index.value >= 0, expression.text);
    std::string code = variable_of(field);
    for (const std::string& index : indices) code += fmt::format("[{}]", index);
    return code;
  }

  static std::string chain(const Expression& expression, const std::vector<std::string>& operands) {
    constexpr std::array kSigns = {"==", "!=", "<", "<=", ">", ">="};  // In the order of Relation.
    std::string code = operands.front();
    for (std::size_t at = 0; at < expression.relations.size(); ++at) {
      const auto relation = static_cast<std::size_t>(expression.relations[at]);
      code += fmt::format(" {} {}", kSigns.at(relation), operands[at + 1]);
    }
    return fmt::format("({})", code);
  }

  const format::Format& format_;
};

}  // namespace

std::string input_validator(const model::Description& problem,
                            std::span<const std::string> narrowings, const TestSet& tests,
                            std::string_view guarantee) {
  const format::Format format = format::parse(problem.format, narrowings);
  need_support(format.arguments.empty(), "a function's arguments");
  need_support(format.programs.empty(), "`require program`");
  for (const auto* group : {&tests.samples, &tests.secrets}) {
    for (const TestCase& test : *group) {
      need_support(format::write(format, format::read(format, test.input)) == test.input,
                   "a test that is not in its exact layout");
    }
  }
  return fmt::format("{}\n\nreader = Reader(sys.stdin.buffer.read())\n{}reader.end()\n{}{}",
                     embedded("programs/reader.py"), Translator(format).statements(format.body, ""),
                     guarantee, "sys.exit(LEGAL)\n");
}

}  // namespace upsolve::packaging
