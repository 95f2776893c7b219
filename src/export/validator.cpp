// Translates a format into calls of the reader in programs/reader.py, so that bounds are written
// once. Each field becomes a variable of its name, and a grid a list of rows.

#include "export/validator.hpp"

#include <fmt/format.h>

#include <array>
#include <stdexcept>

#include "format/model/format.hpp"
#include "packaging/embedded.hpp"

namespace upsolve::packaging {
namespace {

using format::Expression;
using format::Operation;

void need_support(bool supported, std::string_view what) {
  if (!supported) throw std::logic_error(fmt::format("no validator can be made for {}", what));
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
    std::vector<std::string> reads;
    reads.reserve(line.fields.size());
    for (const std::size_t id : line.fields) reads.push_back(read_field(format_.fields[id]));
    return fmt::format("{0}{1}\n{0}reader.{2}()\n", indent,
                       fmt::join(reads, fmt::format("\n{0}reader.space()\n{0}", indent)),
                       line.ends ? "newline" : "space");
  }

  std::string read_field(const format::Field& field) const {
    need_support(field.notation == format::Notation::integer && !field.distinct && !field.sorted &&
                     !field.descending && !field.parents && field.indices <= 1,
                 field.name);
    const std::string call = fmt::format(
        "reader.{}(\"{}\", {}, {}{})", field.length ? "numbers" : "number", field.name,
        value(field.low), value(field.high), field.length ? ", " + exactly(*field.length) : "");
    return field.indices == 0 ? fmt::format("{} = {}", field.name, call)
                              : fmt::format("{}.append({})", field.name, call);
  }

  std::string read_passes(const format::Repeat& repeat, const std::string& indent) const {
    need_support(!repeat.graph && !repeat.total, "a graph or a total");
    std::string code;
    for (std::size_t id = repeat.first_field; id < repeat.end_field; ++id) {
      const format::Field& field = format_.fields[id];
      if (field.indices > 0) code += fmt::format("{}{} = []\n", indent, field.name);
    }
    return fmt::format("{}{}for _ in range({}):\n{}", code, indent, exactly(repeat.count),
                       statements(repeat.body, indent + "    "));
  }

  std::string exactly(const format::Size& size) const {
    need_support(!size.most && !size.open, "a free length");
    return value(size.least);
  }

  std::string value(const Expression& expression) const {
    std::vector<std::string> operands;
    operands.reserve(expression.operands.size());
    for (const Expression& operand : expression.operands) operands.push_back(value(operand));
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
      default: throw std::logic_error("no validator can be made for " + expression.text);
    }
  }

  std::string element(const Expression& expression, const std::vector<std::string>& indices) const {
    const format::Field& field = format_.fields[expression.field];
    need_support(!expression.gathered || field.indices > 0, expression.text);
    std::string code = field.name;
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
                            std::span<const std::string> narrowings) {
  const format::Format format = format::parse(problem.format, narrowings);
  // What a format cannot say has to be written out in Python.
  const std::string_view guarantee =
      problem.name == "pipe" ? embedded("programs/pipe_guarantee.py") : "";
  return fmt::format("{}\n\nreader = Reader(sys.stdin.buffer.read())\n{}reader.end()\n{}{}",
                     embedded("programs/reader.py"), Translator(format).statements(format.body, ""),
                     guarantee, "sys.exit(LEGAL)\n");
}

}  // namespace upsolve::packaging
