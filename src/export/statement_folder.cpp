#include "export/statement_folder.hpp"

#include <fmt/format.h>

#include <cctype>
#include <cmath>

#include "format/model/format.hpp"
#include "load/packages/manifest.hpp"
#include "packaging/embedded.hpp"
#include "run/text_search.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::packaging {
namespace {

/// Python that reads an input word by word. A field's variable holds its latest value, and for a
/// field that repeats, all_NAME holds every value. Throws UserError for a form that it cannot read.
class WordReading {
 public:
  explicit WordReading(const std::string& text) : format_(format::parse(text)) {}

  std::string code() const {
    require(format_.arguments.empty());
    std::string lists;
    for (const format::Field& field : format_.fields)
      if (field.depth > 0) lists += fmt::format("all_{} = []\n", variable(field.id));
    return lists + block(format_.body, "");
  }

 private:
  static void require(bool is_known) {
    if (!is_known) throw UserError("the format cannot be read word by word");
  }

  std::string variable(std::size_t id) const {
    constexpr std::string_view kTaken =
        "answer as class def del finish float for from if in int is lambda len next open output "
        "pass print range str sys try words";
    const std::string& written = format_.fields[id].name;
    const bool is_a_name = !written.empty() && std::isalpha(written.front() & 0xFF) != 0;
    if (format_.fields[id].notation == format::Notation::label || !is_a_name)
      return fmt::format("kind{}", id);
    return run::replaced(written, ".", "_") + (is_listed(written, kTaken) ? "_" : "");
  }

  std::string number(const format::Expression& value) const {
    const auto between = [&](std::string_view sign) {
      require(value.operands.size() == 2);
      return fmt::format("({} {} {})", number(value.operands[0]), sign, number(value.operands[1]));
    };
    switch (value.operation) {
      case format::Operation::constant: return std::to_string(value.value);
      case format::Operation::add: return between("+");
      case format::Operation::subtract: return between("-");
      case format::Operation::multiply: return between("*");
      default:
        require(value.operation == format::Operation::field && value.operands.empty() &&
                !value.gathered);
        return variable(value.field);
    }
  }

  std::string times(const format::Size& size) const {
    require(!size.most);
    return fmt::format("for _ in range({})", number(size.least));
  }

  std::string reading(const format::Field& field, const std::string& indent) const {
    using enum format::Notation;
    require(!field.whole_line && !field.punctuation);
    std::string value = field.notation == integer ? "int(next(words))"
                        : field.notation == real  ? "float(next(words))"
                                                  : "next(words)";
    if (field.length && field.notation != text)
      value = fmt::format("[{} {}]", value, times(*field.length));
    return fmt::format(
        fmt::runtime(field.depth > 0 ? "{0}{1} = {2}\n{0}all_{1}.append({1})\n" : "{0}{1} = {2}\n"),
        indent, variable(field.id), value);
  }

  std::string block(const format::Block& statements, const std::string& indent) const {
    const std::string inner = indent + "    ";
    std::string code;
    for (const format::Statement& statement : statements) {
      if (const auto* line = std::get_if<format::Line>(&statement)) {
        for (const std::size_t id : line->fields) code += reading(format_.fields[id], indent);
      } else if (const auto* repeat = std::get_if<format::Repeat>(&statement)) {
        require(!repeat->graph || !repeat->graph->adjacency);
        code += fmt::format("{}{}:\n{}", indent, times(repeat->count), block(repeat->body, inner));
      } else if (const auto* choice = std::get_if<format::Choice>(&statement)) {
        for (std::size_t at = 0; at < choice->options.size(); ++at) {
          const std::string body = block(choice->options[at], inner);
          if (body.empty()) continue;
          code += fmt::format("{}if {} == {}:\n{}", indent, variable(choice->tag),
                              load::json_string(format_.fields[choice->tag].labels.at(at)), body);
        }
      }
    }
    return code;
  }

  format::Format format_;
};

std::string manifest_of(const statement::Statement& read) {
  const statement::Judging& judging = read.judging;
  std::string text;
  const auto add_text = [&](const char* key, const std::string& value) {
    // A string of JSON is one of YAML too.
    if (!value.empty()) text += fmt::format("{}: {}\n", key, load::json_string(printable(value)));
  };
  add_text("title", read.title);
  add_text("externalLink", read.url);
  if (judging.seconds)
    text += fmt::format("timeLimitMs: {}\n", std::llround(*judging.seconds * 1000));
  if (judging.megabytes) text += fmt::format("memoryLimitMb: {}\n", *judging.megabytes);
  text += fmt::format("isSpecialJudge: {}\n", judging.allows_many_answers);
  // A rule of comparison would say that one answer is right, even once the checker is deleted.
  if (judging.tolerance && !judging.allows_many_answers)
    text += fmt::format("tolerance: {}\n", *judging.tolerance);
  if (judging.ignores_case && !judging.allows_many_answers) text += "ignore_case: true\n";
  add_text("input_file", judging.input_file);
  add_text("output_file", judging.output_file);
  return text;
}

}  // namespace

std::string checker_skeleton(const std::string& format) {
  std::string reading;
  try {
    reading = "words = iter(text.split())\n" + WordReading(format).code();
  } catch (const UserError&) {
    reading = "lines = [line.split() for line in text.splitlines()]\n";
  }
  std::string code = run::replaced(embedded("programs/checker_skeleton.py"), "PURPOSE",
                                   tr("Judges one output. It is called with three files: the "
                                      "input, the output and a right answer."));
  code = run::replaced(code, "# WHAT TO DO",
                       tr("# Test here that `output` solves the input as well as `answer` does. "
                          "Call finish(WRONG, \"why\") at\n# each fault, and end with "
                          "finish(ACCEPTED, \"ok\") in place of the next line."));
  code = run::replaced(code, "EXCUSE", tr("this checker is a skeleton: fill it in, or delete it"));
  return run::replaced(code, "# READ THE INPUT\n", reading);
}

std::vector<run::File> folder_of(const load::StatementPart& part,
                                 const statement::Statement& read) {
  const std::string extension = in_lower_case(part.path.extension());
  std::vector<run::File> files = {{"metadata.yaml", manifest_of(read)},
                                  {"statement" + extension, load::text_of(part)}};
  if (read.judging.is_interactive) return files;
  if (!read.rules.format.empty()) files.push_back({"input.format", read.rules.format});
  if (read.judging.allows_many_answers)
    files.push_back({"checker.py", checker_skeleton(read.rules.format)});
  for (int number = 0; const statement::Sample& sample : read.samples) {
    files.push_back({fmt::format("sample_{}.in", ++number), sample.input});
    if (sample.output) files.push_back({fmt::format("sample_{}.out", number), *sample.output});
  }
  return files;
}

}  // namespace upsolve::packaging
