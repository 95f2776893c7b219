#include "judging/programs/grade.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>

#include "run/text_search.hpp"
#include "support/text.hpp"

namespace upsolve::judging {
namespace {

constexpr int kTestlibPointsStatus = 7;

std::optional<double> points_as_a_number(std::string_view points) {
  double number = 0;
  const auto [end, error] = std::from_chars(points.begin(), points.end(), number);
  return error == std::errc() && end == points.end() ? std::optional(number) : std::nullopt;
}

/// testlib's exit status for a partial score can be anything, 0 too, so its message has to tell.
std::optional<Grade> score_in(const run::Outcome& ended, const std::string& said) {
  for (std::string_view line : lines(ended.errors)) {
    if (line.starts_with("partially correct"))
      return Grade{Grade::Kind::partial, said, std::string(run::following(line, "correct (", ")"))};
    if (!line.starts_with("points ") || ended.code != kTestlibPointsStatus) continue;
    const std::string_view before =
        line.starts_with("points points_info=") ? "points_info=" : "points ";
    return Grade{Grade::Kind::scored, said, std::string(run::following(line, before, " \t\r"))};
  }
  return std::nullopt;
}

bool starts_with_a_rejection(std::string_view line) {
  const std::vector<std::string_view> all = words(line);
  const std::string first(all.empty() ? ""
                                      : all.front().substr(0, all.front().find_first_of(":,!")));
  return is_listed(in_lower_case(first), "no wrong wa incorrect false fail failed rejected 0 0.0");
}

std::string protest_in(const run::Outcome& ended, std::string_view printed) {
  // An assertion that fails in a side thread leaves the exit status at 0.
  if (run::mentions(ended.errors, "Exception in thread ")) return last_words(ended.errors);
  for (const std::string& line : {last_words(printed), last_words(ended.errors)})
    if (starts_with_a_rejection(line)) return line;
  return "";
}

}  // namespace

std::string last_words(std::string_view text) {
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return valid_utf8(text.substr(text.rfind('\n') + 1).substr(0, 200));
}

Grade icpc_grade(const run::Outcome& ended) {
  if (ended.exited_with(kIcpcAccepts)) return {};
  if (!ended.exited_with(kIcpcRejects)) return {Grade::Kind::failed};
  const std::string written = ended.files.empty() ? "" : last_words(ended.files.front().bytes);
  return {Grade::Kind::rejected, written.empty() ? last_words(ended.errors) : written};
}

Grade testlib_grade(const run::Program& program, const run::Outcome& ended,
                    std::string_view printed) {
  if (ended.ending != run::Ending::exited) return {Grade::Kind::failed};
  const std::string said = last_words(ended.errors.empty() ? printed : ended.errors);
  if (const std::optional<Grade> score = score_in(ended, said)) return *score;
  if (ended.succeeded()) return {.protest = protest_in(ended, printed)};
  // An uncaught exception exits with 1 too. Only a failed assertion is meant as a rejection.
  const std::optional<std::string> crash = run::uncaught_error(program, ended);
  if (crash && !run::mentions(*crash, "AssertionError")) return {Grade::Kind::failed};
  const bool rejects = ended.code <= 2 || ended.code == kTestlibPointsStatus ||
                       said.starts_with("wrong output format") ||
                       said.starts_with("unexpected eof");
  return {rejects ? Grade::Kind::rejected : Grade::Kind::failed, said};
}

bool has_full_marks(const Grade& given, const Grade& right) {
  if (given.kind != Grade::Kind::scored || right.kind != Grade::Kind::scored) return false;
  const std::optional<double> earned = points_as_a_number(given.points);
  const std::optional<double> full = points_as_a_number(right.points);
  return earned && full ? *earned >= *full : given.points == right.points;
}

model::Ruling refusal(const Grade& given, model::Message objection) {
  const bool has_points = given.kind == Grade::Kind::partial || given.kind == Grade::Kind::scored;
  return {.verdict = model::Verdict::wrong_answer,
          .objection = std::move(objection),
          .partial = has_points && points_as_a_number(given.points).value_or(1) > 0};
}

model::Message statuses_of(bool icpc) {
  return icpc ? model::message("icpc-statuses") : model::message("testlib-statuses");
}

model::Message mention_output(std::string_view output) {
  constexpr std::size_t kMostBytesMentioned = 200;
  const std::string_view start = output.substr(0, kMostBytesMentioned);
  const std::string shown = valid_utf8(fmt::to_string(fmt::join(lines(start), " / ")));
  if (output.size() > start.size()) return model::message("long-output", shown);
  return words(start).empty() ? model::message("empty-output")
                              : model::message("short-output", shown);
}

}  // namespace upsolve::judging
