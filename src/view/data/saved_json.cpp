// Reading back the lines that json.cpp writes.
//
// A line has its sentences in English, and under "messages" the id and values of each. A message
// takes a sentence's place only if this version words it as that very sentence. So one that is
// damaged, or whose wording has changed, leaves the saved sentence as it is.

#include <limits>
#include <map>

#include "support/errors.hpp"
#include "support/json/parse.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"
#include "view/data/json.hpp"
#include "view/text/columns.hpp"
#include "view/text/wording.hpp"

namespace upsolve::view {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::size_t kDeepestJson = 64;
/// A wording may use a value twice, so the length of a text can double with each level.
constexpr int kDeepestMessage = 10;

/// By their English words.
using SavedMessages = std::map<std::string, model::Message>;

/// A value of a saved line, with its key for messages. A key that is absent reads as null.
class Saved {
 public:
  Saved(const Json& value, std::string_view key) : value_(value), key_(key) {}

  bool is_null() const { return value_.is_null(); }

  Saved operator[](const char* key) const {
    static const Json absent;
    require(value_.is_object(), tr("an object"));
    return {value_.contains(key) ? value_.at(key) : absent, key};
  }

  std::string text() const {
    require(value_.is_string(), tr("a string"));
    return value_.get<std::string>();
  }

  std::optional<std::string> text_or_none() const {
    return is_null() ? std::nullopt : std::optional(text());
  }

  std::string text_or_empty() const { return is_null() ? "" : text(); }

  model::Message message(const SavedMessages& known) const {
    const auto found = known.find(text());
    return found != known.end() ? found->second : model::verbatim(text());
  }

  std::optional<model::Message> message_or_none(const SavedMessages& known) const {
    return is_null() ? std::nullopt : std::optional(message(known));
  }

  template <typename Integer>
  Integer whole() const {
    constexpr auto kMost = static_cast<std::uint64_t>(std::numeric_limits<Integer>::max());
    require(value_.is_number_unsigned() && value_.get<std::uint64_t>() <= kMost,
            tr("a whole number"));
    return value_.get<Integer>();
  }

  double number() const {
    require(value_.is_number(), tr("a number"));
    return value_.get<double>();
  }

  bool flag_or(bool otherwise) const {
    require(is_null() || value_.is_boolean(), tr("true or false"));
    return is_null() ? otherwise : value_.get<bool>();
  }

  std::vector<Saved> items() const {
    require(is_null() || value_.is_array(), tr("a list"));
    std::vector<Saved> all;
    for (const Json& item : value_) all.emplace_back(item, key_);
    return all;
  }

 private:
  void require(bool holds, std::string_view kind) const {
    if (holds) return;
    throw UserError(is_null() ? tr("\"{}\" is missing", key_)
                              : tr("\"{}\" must be {}", key_, kind));
  }

  const Json& value_;
  std::string_view key_;
};

model::Value saved_value(const Json& value, int depth);

/// Throws where the JSON is no message.
model::Message saved_message(const Json& message, int depth) {
  if (depth > kDeepestMessage) throw std::length_error("too deep");
  model::Message made{message.at("id").get<std::string>()};
  for (const Json& value : message.at("values"))
    made.values.push_back(saved_value(value, depth + 1));
  return made;
}

model::Value saved_value(const Json& value, int depth) {
  if (value.is_number_integer()) return value.get<std::int64_t>();
  if (value.is_number()) return value.get<double>();
  if (value.is_string()) return value.get<std::string>();
  if (value.contains("file"))
    return model::Place{value.at("file").get<std::string>(), Saved(value, "")["line"].whole<int>()};
  if (!value.is_array()) return saved_message(value, depth);
  std::vector<model::Message> list;
  for (const Json& item : value) list.push_back(saved_message(item, depth));
  return list;
}

SavedMessages saved_messages(const Json& line, std::string_view solution) {
  const InLocale english(Locale::english);
  SavedMessages known;
  if (!line.contains("messages")) return known;
  for (const Json& saved : line.at("messages")) {
    try {
      const model::Message message = saved_message(saved, 1);
      known.emplace(in_words(message, solution), message);
    } catch (const std::exception&) {
      continue;  // Its id is unknown, or its values do not fit the wording.
    }
  }
  return known;
}

Json parse_line(std::string_view line) {
  const auto shallow = [](std::size_t depth) {
    if (depth > kDeepestJson) throw std::length_error("too deep");
  };
  if (line.find('\0') != line.npos) {
    throw UserError(tr("it holds zero bytes, as UTF-16 does; save the file as UTF-8"));
  }
  try {
    return parse_json(line, shallow);
  } catch (const Json::parse_error& error) {
    const std::string_view advice = tr("each line must be one whole line of upsolve check --json");
    if (error.byte > line.size()) throw UserError(tr("it ends too early; {}", advice));
    const std::string_view rest = line.substr(error.byte - 1, 100);
    throw UserError(tr("it stops being JSON at byte {} ({}); {}", error.byte,
                       clipped(one_line(rest), 16), advice));
  } catch (const std::length_error&) {
    // The messages come last, and a line opens without them.
    const std::size_t messages = line.find(R"("messages":)");
    if (messages == line.npos) throw UserError(tr("it is nested too deeply to be a result"));
    return parse_line(std::string(line.substr(0, messages)) + R"("":0})");
  } catch (const Json::out_of_range&) {
    throw UserError(tr("it holds a number that is too large"));
  }
}

model::Verdict saved_verdict(const std::string& spelling) {
  if (const auto verdict = model::verdict_named(spelling)) return *verdict;
  throw UserError(tr("\"{}\" is not a verdict", clipped(one_line(spelling), 40)));
}

/// A later release may add modes, near misses and origins, and its lines must still open.
model::Counterexample saved_counterexample(const Saved& found, const SavedMessages& known) {
  model::Comparison comparison{.mode = model::mode_named(found["compare"].text_or_empty())
                                           .value_or(model::Comparison::Mode::words),
                               .ignore_case = found["ignore_case"].flag_or(false)};
  comparison.any_order = model::any_order_named(found["any_order"].text_or_empty())
                             .value_or(model::Comparison::AnyOrder::none);
  if (!found["tolerance"].is_null()) comparison.tolerance = found["tolerance"].number();
  if (comparison.tolerance && !found["relative_tolerance"].is_null())
    comparison.tolerance->relative = found["relative_tolerance"].number();
  std::vector<std::string> assumed;
  for (const Saved& sentence : found["assumed"].items()) assumed.push_back(sentence.text());
  return {.input = found["input"].text(),
          .expected = found["expected"].text_or_none(),
          .actual = found["actual"].text(),
          .errors = found["stderr"].text_or_empty(),
          .truncated = found["truncated"].flag_or(false),
          .ending = found["ending"].text_or_empty().empty()
                        ? std::nullopt
                        : found["ending"].message_or_none(known),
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

model::Diagnosis saved_diagnosis(const Saved& saved, const SavedMessages& known) {
  model::Diagnosis diagnosis{.mistake = saved["mistake"].text_or_none(),
                             .sentences = {saved["text"].message(known)},
                             .grounds = saved["grounds"].message_or_none(known),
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

model::Report saved_report(const Json& parsed) {
  const Saved line(parsed, "");
  if (const int version = line["version"].whole<int>(); version != kJsonVersion) {
    throw UserError(tr("it has version {}, but this upsolve reads version {}{}", version,
                       kJsonVersion, version > kJsonVersion ? tr("; upgrade upsolve") : ""));
  }
  model::Report report;
  report.problem = line["problem"].text();
  report.solution = line["solution"].text();
  const SavedMessages known = saved_messages(parsed, report.solution);
  report.language = line["language"].text_or_empty();
  report.verdict = saved_verdict(line["verdict"].text());
  report.inputs = line["inputs"].whole<std::int64_t>();
  report.runs = line["runs"].whole<std::int64_t>();
  if (!line["judged"].is_null()) report.judged = line["judged"].whole<std::int64_t>();
  report.seconds = line["seconds"].number();
  report.seed = line["seed"].whole<std::uint64_t>();
  report.sandbox = line["sandbox"].flag_or(true);
  report.message = line["message"].message_or_none(known);
  // A later release may add reasons. The message then stands in for one.
  if (report.verdict == model::Verdict::inconclusive)
    report.reason = model::reason_named(line["reason"].text_or_empty());
  report.guess = line["guess"].message_or_none(known);
  if (const Saved function = line["function"]; !function.is_null()) {
    report.call = {function["name"].text()};
    for (const Saved& name : function["parameters"].items())
      report.call->parameters.push_back(name.text());
  }
  if (const Saved found = line["counterexample"]; !found.is_null()) {
    report.counterexample = saved_counterexample(found, known);
  }
  if (const Saved diagnosis = line["diagnosis"]; !diagnosis.is_null())
    report.diagnosis = saved_diagnosis(diagnosis, known);
  report.tried_every_input = line["every_input"].flag_or(false);
  for (const Saved& adaptation : line["adaptations"].items()) {
    report.adaptations.push_back({adaptation["id"].text(), adaptation["text"].message(known)});
  }
  for (const Saved& warning : line["warnings"].items())
    report.warnings.push_back(warning.message(known));
  report.parts = line["parts"].message_or_none(known);
  for (const Saved& test : line["tests"].items()) {
    report.tests.push_back({test["name"].text(),
                            model::verdict_named(test["verdict"].text_or_empty()),
                            test["judged"].flag_or(true), test["seconds"].number()});
  }
  if (const Saved run = line["run"]; !run.is_null()) report.run = saved_counterexample(run, known);
  if (const Saved credit = line["collection"]; !credit.is_null())
    report.collection = {credit["name"].text(), credit["source"].text_or_empty()};
  report.drawn = line["drawn"].message_or_none(known);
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
        throw UserError(tr("expected an object, as upsolve check --json prints"));
      // A command that could not check anything has left its error among the results.
      if (parsed.contains("error") && !parsed.contains("verdict")) continue;
      reports.push_back(saved_report(parsed));
    } catch (const UserError& error) {
      throw UserError(tr("line {}: {}", number, error.what()));
    }
  }
  return reports;
}

}  // namespace upsolve::view
