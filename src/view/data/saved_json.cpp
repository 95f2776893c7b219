// Reading back the lines that json.cpp writes.

#include <fmt/format.h>

#include <limits>

#include "support/errors.hpp"
#include "support/json/parse.hpp"
#include "support/text.hpp"
#include "view/data/json.hpp"
#include "view/text/columns.hpp"

namespace upsolve::view {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::size_t kDeepestJson = 64;

/// A value of a saved line, with its key for messages. A key that is absent reads as null.
class Saved {
 public:
  Saved(const Json& value, std::string_view key) : value_(value), key_(key) {}

  bool is_null() const { return value_.is_null(); }

  Saved operator[](const char* key) const {
    static const Json absent;
    require(value_.is_object(), "an object");
    return {value_.contains(key) ? value_.at(key) : absent, key};
  }

  std::string text() const {
    require(value_.is_string(), "a string");
    return value_.get<std::string>();
  }

  std::optional<std::string> text_or_none() const {
    return is_null() ? std::nullopt : std::optional(text());
  }

  std::string text_or_empty() const { return is_null() ? "" : text(); }

  model::Message message() const { return model::verbatim(text()); }

  std::optional<model::Message> message_or_none() const {
    return is_null() ? std::nullopt : std::optional(message());
  }

  template <typename Integer>
  Integer whole() const {
    constexpr auto kMost = static_cast<std::uint64_t>(std::numeric_limits<Integer>::max());
    require(value_.is_number_unsigned() && value_.get<std::uint64_t>() <= kMost, "a whole number");
    return value_.get<Integer>();
  }

  double number() const {
    require(value_.is_number(), "a number");
    return value_.get<double>();
  }

  bool flag_or(bool otherwise) const {
    require(is_null() || value_.is_boolean(), "true or false");
    return is_null() ? otherwise : value_.get<bool>();
  }

  std::vector<Saved> items() const {
    require(is_null() || value_.is_array(), "a list");
    std::vector<Saved> all;
    for (const Json& item : value_) all.emplace_back(item, key_);
    return all;
  }

 private:
  void require(bool holds, std::string_view kind) const {
    if (holds) return;
    throw UserError(is_null() ? fmt::format("\"{}\" is missing", key_)
                              : fmt::format("\"{}\" must be {}", key_, kind));
  }

  const Json& value_;
  std::string_view key_;
};

Json parse_line(std::string_view line) {
  const auto shallow = [](std::size_t depth) {
    if (depth > kDeepestJson) throw UserError("it is nested too deeply to be a result");
  };
  if (line.find('\0') != line.npos) {
    throw UserError("it holds zero bytes, as UTF-16 does; save the file as UTF-8");
  }
  try {
    return parse_json(line, shallow);
  } catch (const Json::parse_error& error) {
    const std::string advice = "each line must be one whole line of upsolve check --json";
    if (error.byte > line.size()) throw UserError("it ends too early; " + advice);
    const std::string_view rest = line.substr(error.byte - 1, 100);
    throw UserError(fmt::format("it stops being JSON at byte {} ({}); {}", error.byte,
                                clipped(one_line(rest), 16), advice));
  } catch (const Json::out_of_range&) {
    throw UserError("it holds a number that is too large");
  }
}

model::Verdict saved_verdict(const std::string& spelling) {
  if (const auto verdict = model::verdict_named(spelling)) return *verdict;
  throw UserError(fmt::format("\"{}\" is not a verdict", clipped(one_line(spelling), 40)));
}

/// A later release may add modes, near misses and origins, and its lines must still open.
model::Counterexample saved_counterexample(const Saved& found) {
  model::Comparison comparison{.mode = model::mode_named(found["compare"].text_or_empty())
                                           .value_or(model::Comparison::Mode::words),
                               .ignore_case = found["ignore_case"].flag_or(false)};
  comparison.any_order = model::any_order_named(found["any_order"].text_or_empty())
                             .value_or(model::Comparison::AnyOrder::none);
  if (!found["tolerance"].is_null()) comparison.tolerance = found["tolerance"].number();
  if (comparison.tolerance && !found["relative_tolerance"].is_null())
    comparison.tolerance->relative = found["relative_tolerance"].number();
  const std::string ending = found["ending"].text_or_empty();
  std::vector<std::string> assumed;
  for (const Saved& sentence : found["assumed"].items()) assumed.push_back(sentence.text());
  return {.input = found["input"].text(),
          .expected = found["expected"].text_or_none(),
          .actual = found["actual"].text(),
          .errors = found["stderr"].text_or_empty(),
          .truncated = found["truncated"].flag_or(false),
          .ending = ending.empty() ? std::nullopt : std::optional(model::verbatim(ending)),
          .comparison = comparison,
          .near_miss = model::near_miss_named(found["near_miss"].text_or_empty())
                           .value_or(model::NearMiss::none),
          .from_reference = found["from_reference"].flag_or(false),
          .format = found["format"].text_or_none(),
          .origin = model::origin_named(found["origin"].text_or_empty()),
          .transcript = found["transcript"].text_or_none(),
          .assumed = std::move(assumed)};
}

std::vector<int> saved_lines(const Saved& list) {
  std::vector<int> numbers;
  for (const Saved& line : list.items()) numbers.push_back(line.whole<int>());
  return numbers;
}

std::optional<model::LineEdit> saved_edit(const Saved& edit) {
  if (edit.is_null()) return std::nullopt;
  return model::LineEdit{edit["line"].whole<int>(), edit["from"].text(), edit["to"].text()};
}

model::Diagnosis saved_diagnosis(const Saved& saved) {
  model::Diagnosis diagnosis{.mistake = saved["mistake"].text_or_none(),
                             .sentences = {saved["text"].message()},
                             .grounds = saved["grounds"].message_or_none(),
                             .source = saved["source"].text_or_empty()};
  diagnosis.lines = saved_lines(saved["lines"]);
  diagnosis.edit = saved_edit(saved["edit"]);
  diagnosis.lacks_a_statement = saved["missing_statement"].flag_or(false);
  diagnosis.second_edit = saved_edit(saved["second_edit"]);
  if (const Saved right = saved["nearest_right"]; !right.is_null()) {
    diagnosis.nearest_right = {right["input"].text(), right["output"].text(),
                               saved_lines(right["lines_in_failure"]),
                               saved_lines(right["lines_here"])};
  }
  if (!saved["seconds"].is_null()) diagnosis.seconds = saved["seconds"].number();
  return diagnosis;
}

model::Report saved_report(const Saved& line) {
  if (const int version = line["version"].whole<int>(); version != kJsonVersion) {
    throw UserError(fmt::format("it has version {}, but this upsolve reads version {}{}", version,
                                kJsonVersion, version > kJsonVersion ? "; upgrade upsolve" : ""));
  }
  model::Report report;
  report.problem = line["problem"].text();
  report.solution = line["solution"].text();
  report.language = line["language"].text_or_empty();
  report.verdict = saved_verdict(line["verdict"].text());
  report.inputs = line["inputs"].whole<std::int64_t>();
  report.runs = line["runs"].whole<std::int64_t>();
  if (!line["judged"].is_null()) report.judged = line["judged"].whole<std::int64_t>();
  report.seconds = line["seconds"].number();
  report.seed = line["seed"].whole<std::uint64_t>();
  report.sandbox = line["sandbox"].flag_or(true);
  report.message = line["message"].message_or_none();
  // A later release may add reasons. The message then stands in for one.
  if (report.verdict == model::Verdict::inconclusive)
    report.reason = model::reason_named(line["reason"].text_or_empty());
  report.guess = line["guess"].message_or_none();
  if (const Saved function = line["function"]; !function.is_null()) {
    report.call = {function["name"].text()};
    for (const Saved& name : function["parameters"].items())
      report.call->parameters.push_back(name.text());
  }
  if (const Saved found = line["counterexample"]; !found.is_null()) {
    report.counterexample = saved_counterexample(found);
  }
  if (const Saved diagnosis = line["diagnosis"]; !diagnosis.is_null())
    report.diagnosis = saved_diagnosis(diagnosis);
  report.tried_every_input = line["every_input"].flag_or(false);
  for (const Saved& adaptation : line["adaptations"].items()) {
    report.adaptations.push_back({adaptation["id"].text(), adaptation["text"].message()});
  }
  for (const Saved& warning : line["warnings"].items())
    report.warnings.push_back(warning.message());
  report.parts = line["parts"].message_or_none();
  for (const Saved& test : line["tests"].items()) {
    report.tests.push_back({test["name"].text(),
                            model::verdict_named(test["verdict"].text_or_empty()),
                            test["judged"].flag_or(true), test["seconds"].number()});
  }
  if (const Saved run = line["run"]; !run.is_null()) report.run = saved_counterexample(run);
  if (const Saved credit = line["collection"]; !credit.is_null())
    report.collection = {credit["name"].text(), credit["source"].text_or_empty()};
  report.drawn = line["drawn"].message_or_none();
  report.earlier_failure_fixed = line["earlier_failure_fixed"].flag_or(false);
  return report;
}

}  // namespace

std::vector<model::Report> read_json_lines(std::string_view text) {
  std::vector<model::Report> reports;
  std::size_t number = 0;
  for (std::string_view line : lines(text)) {
    ++number;
    // Files that were joined have a mark where each of them began.
    line = without_byte_order_mark(line);
    if (line.find_first_not_of(" \t\r") == line.npos) continue;
    try {
      const Json parsed = parse_line(line);
      if (!parsed.is_object())
        throw UserError("expected an object, as upsolve check --json prints");
      // A command that could not check anything has left its error among the results.
      if (parsed.contains("error") && !parsed.contains("verdict")) continue;
      reports.push_back(saved_report({parsed, ""}));
    } catch (const UserError& error) {
      throw UserError(fmt::format("line {}: {}", number, error.what()));
    }
  }
  return reports;
}

}  // namespace upsolve::view
