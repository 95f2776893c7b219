#include "view/html/failure_groups.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>
#include <tuple>

#include "support/text.hpp"
#include "support/translation.hpp"
#include "view/text/columns.hpp"
#include "view/text/verdict.hpp"

namespace upsolve::view {
namespace {

struct GeneralHint {
  std::string_view mistake;
  std::string_view text;
};

/// For the mistakes that a diagnosis can name on any problem.
constexpr auto kGeneralHints = std::to_array<GeneralHint>({
    {"overflow", translatable("A value grows too large for its integer type.")},
    {"out-of-bounds", translatable("It reads or writes outside an array or a list.")},
    {"uninitialised", translatable("It reads a variable before giving it a value.")},
    {"state-between-cases",
     translatable("It does not reset its data between the cases of one input.")},
    {"recursion-depth",
     translatable("Its recursion goes deeper than the stack allows, or never ends.")},
    {"precision", translatable("It calculates with real numbers that are not exact enough.")},
    {"slow-io", translatable("It loses its time on reading or printing, not on solving.")},
    {"too-slow", translatable("Its method takes too many steps on a large input.")},
    {"missing-flush",
     translatable("It waits for a reply while its own output is still in a buffer.")},
});

}  // namespace

std::vector<FailureGroup> failure_groups(std::span<const model::Report> reports) {
  std::map<std::tuple<std::string, model::Verdict, std::optional<std::string>, std::string>,
           std::vector<std::size_t>>
      members_of;
  for (std::size_t at = 0; at < reports.size(); ++at) {
    const model::Report& report = reports[at];
    if (report.diagnosis && report.diagnosis->mistake) {
      members_of[{report.problem, report.verdict, report.diagnosis->mistake, ""}].push_back(at);
    } else if (is_refuted(report)) {
      members_of[{report.problem, report.verdict, std::nullopt, report.counterexample->input}]
          .push_back(at);
    }
  }
  std::vector<FailureGroup> groups;
  for (const auto& [shared, members] : members_of) {
    const auto& [problem, verdict, mistake, input] = shared;
    if (mistake || members.size() > 1)
      groups.push_back({problem, verdict, mistake, input, members});
  }
  std::ranges::stable_sort(groups, std::greater(), [](const FailureGroup& group) {
    return std::pair(group.members.size(), group.mistake.has_value());
  });
  return groups;
}

std::string name_of_group(const FailureGroup& group) {
  constexpr std::size_t kColumns = 40;
  if (group.mistake) return *group.mistake;
  const std::string start = fmt::to_string(fmt::join(lines(group.input), " / "));
  return clipped(one_line(start), kColumns);
}

std::string meaning_of_mistake(std::string_view problem, std::string_view mistake,
                               const ProblemLookup& lookup) {
  std::string listed = lookup.hint(problem, mistake);
  if (!listed.empty()) return listed;
  const auto* general = std::ranges::find(kGeneralHints, mistake, &GeneralHint::mistake);
  return general == kGeneralHints.end() ? "" : std::string(tr(general->text));
}

std::string hint_for_group(const FailureGroup& group, const ProblemLookup& lookup) {
  return group.mistake
             ? meaning_of_mistake(group.problem, *group.mistake, lookup)
             : std::string(tr("They fail on the same input, so they may share a mistake."));
}

}  // namespace upsolve::view
