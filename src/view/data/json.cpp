#include "view/data/json.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <limits>

#include "support/errors.hpp"
#include "support/text.hpp"
#include "view/text/columns.hpp"

namespace upsolve::view {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kJsonVersion = 1;
constexpr int kDeepestJson = 64;

Json as_json(const std::string& text) { return text; }

Json as_json(double number) { return number; }

Json as_json(std::int64_t number) { return number; }

Json as_json(model::NearMiss miss) {
  return miss == model::NearMiss::none ? Json() : Json(model::name(miss));
}

Json as_json(const model::Counterexample& found);
Json as_json(const model::Diagnosis& diagnosis);

template <typename Value>
Json or_null(const std::optional<Value>& value) {
  return value ? as_json(*value) : Json();
}

Json as_json(const model::Counterexample& found) {
  return {{"input", found.input},
          {"expected", or_null(found.expected)},
          {"actual", found.actual},
          {"stderr", found.errors},
          {"truncated", found.truncated},
          {"ending", found.ending},
          {"tolerance", or_null(found.comparison.tolerance)},
          {"format", or_null(found.format)},
          {"compare", model::name(found.comparison.mode)},
          {"ignore_case", found.comparison.ignore_case},
          {"near_miss", as_json(found.near_miss)},
          {"from_reference", found.from_reference}};
}

Json as_json(const model::Diagnosis& diagnosis) {
  return {{"mistake", or_null(diagnosis.mistake)}, {"text", diagnosis.text}};
}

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
  // The library copies values recursively, so deep nesting would exhaust the stack.
  const auto shallow = [](int depth, Json::parse_event_t, Json&) {
    if (depth > kDeepestJson) throw UserError("it is nested too deeply to be a result");
    return true;
  };
  if (line.find('\0') != line.npos) {
    throw UserError("it holds zero bytes, as UTF-16 does; save the file as UTF-8");
  }
  try {
    return Json::parse(line, shallow);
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

/// A later release may add modes and near misses, and its lines must still open.
model::Counterexample saved_counterexample(const Saved& found) {
  model::Comparison comparison{
      .mode = model::mode_named(found["compare"].text_or_none().value_or(""))
                  .value_or(model::Comparison::Mode::words),
      .ignore_case = found["ignore_case"].flag_or(false)};
  if (!found["tolerance"].is_null()) comparison.tolerance = found["tolerance"].number();
  return {.input = found["input"].text(),
          .expected = found["expected"].text_or_none(),
          .actual = found["actual"].text(),
          .errors = found["stderr"].text_or_none().value_or(""),
          .truncated = found["truncated"].flag_or(false),
          .ending = found["ending"].text_or_none().value_or(""),
          .comparison = comparison,
          .near_miss = model::near_miss_named(found["near_miss"].text_or_none().value_or(""))
                           .value_or(model::NearMiss::none),
          .from_reference = found["from_reference"].flag_or(false),
          .format = found["format"].text_or_none()};
}

model::Report saved_report(const Saved& line) {
  if (const int version = line["version"].whole<int>(); version != kJsonVersion) {
    throw UserError(fmt::format("it has version {}, but this upsolve reads version {}{}", version,
                                kJsonVersion, version > kJsonVersion ? "; upgrade upsolve" : ""));
  }
  model::Report report;
  report.problem = line["problem"].text();
  report.solution = line["solution"].text();
  report.language = line["language"].text_or_none().value_or("");
  report.verdict = saved_verdict(line["verdict"].text());
  report.inputs = line["inputs"].whole<std::int64_t>();
  report.runs = line["runs"].whole<std::int64_t>();
  if (!line["judged"].is_null()) report.judged = line["judged"].whole<std::int64_t>();
  report.seconds = line["seconds"].number();
  report.seed = line["seed"].whole<std::uint64_t>();
  report.sandbox = line["sandbox"].flag_or(true);
  report.message = line["message"].text_or_none();
  if (const Saved found = line["counterexample"]; !found.is_null()) {
    report.counterexample = saved_counterexample(found);
  }
  if (const Saved diagnosis = line["diagnosis"]; !diagnosis.is_null()) {
    report.diagnosis = {diagnosis["mistake"].text_or_none(), diagnosis["text"].text()};
  }
  for (const Saved& adaptation : line["adaptations"].items()) {
    report.adaptations.push_back({adaptation["id"].text(), adaptation["text"].text()});
  }
  for (const Saved& warning : line["warnings"].items()) report.warnings.push_back(warning.text());
  report.drawn = line["drawn"].text_or_none();
  report.earlier_failure_fixed = line["earlier_failure_fixed"].flag_or(false);
  return report;
}

}  // namespace

std::string json_line(const model::Report& report) {
  Json adaptations = Json::array();
  for (const model::Adaptation& adaptation : report.adaptations) {
    adaptations.push_back({{"id", adaptation.id}, {"text", adaptation.text}});
  }
  const Json line = {
      {"version", kJsonVersion},
      {"problem", report.problem},
      {"solution", report.solution},
      {"language", report.language.empty() ? Json() : Json(report.language)},
      {"verdict", model::name(report.verdict)},
      {"inputs", report.inputs},
      {"runs", report.runs},
      {"seconds", std::round(report.seconds * 1000) / 1000},
      {"seed", report.seed},
      {"sandbox", report.sandbox},
      {"message", or_null(report.message)},
      {"counterexample", or_null(report.counterexample)},
      {"diagnosis", or_null(report.diagnosis)},
      {"adaptations", adaptations},
      {"warnings", report.warnings},
      {"drawn", or_null(report.drawn)},
      {"earlier_failure_fixed", report.earlier_failure_fixed},
      {"judged", or_null(report.judged)},
  };
  // ASCII alone cannot steer a terminal, and a file's name need not be UTF-8.
  return line.dump(-1, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace) + '\n';
}

std::vector<model::Report> read_json_lines(std::string_view text) {
  constexpr std::string_view kByteOrderMark = "\uFEFF";
  std::vector<model::Report> reports;
  std::size_t number = 0;
  for (std::string_view line : lines(text)) {
    ++number;
    // Files that were joined have a mark where each of them began.
    if (line.starts_with(kByteOrderMark)) line.remove_prefix(kByteOrderMark.size());
    if (line.find_first_not_of(" \t\r") == line.npos) continue;
    try {
      const Json parsed = parse_line(line);
      if (!parsed.is_object())
        throw UserError("expected an object, as upsolve check --json prints");
      reports.push_back(saved_report({parsed, ""}));
    } catch (const UserError& error) {
      throw UserError(fmt::format("line {}: {}", number, error.what()));
    }
  }
  return reports;
}

}  // namespace upsolve::view
