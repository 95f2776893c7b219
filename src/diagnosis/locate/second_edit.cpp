#include "diagnosis/locate/second_edit.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace upsolve::diagnosis {
namespace {

constexpr std::size_t kMostSecondEdits = 300;
constexpr std::size_t kInputsForAFirstEdit = 40;
constexpr std::size_t kRunsToRankSecondEdits = 8;
/// Among many odd edits, some two will cancel each other's faults.
constexpr int kMostCostOfAFirstEdit = 5;

const PartialFix* best_first_edit(const std::map<int, LineEvidence>& lines) {
  const PartialFix* best = nullptr;
  for (const auto& [line, evidence] : lines) {
    const std::optional<PartialFix>& one = evidence.best;
    if (one && one->effect.broken == 0 && one->effect.fixed > 0 &&
        one->edit.cost <= kMostCostOfAFirstEdit && one->edit.whole_lines.size() < 2 &&
        (best == nullptr || one->effect.score() > best->effect.score()))
      best = &*one;
  }
  return best;
}

/// The known inputs, sorted by how the edited program does on them. None if it breaks a pass, or
/// leaves no failure.
std::optional<Sample> sample_after(const run::Program& edited, const Evidence& evidence) {
  Evidence::Runs known = varied_sample(evidence.failing(), kInputsForAFirstEdit);
  const std::size_t failures = known.size();
  std::ranges::copy(varied_sample(evidence.passing(), kInputsForAFirstEdit),
                    std::back_inserter(known));
  std::vector<char> passes(known.size());
  CaseRunners runners = evidence.runners_of(edited);
  const bool breaks_nothing = runners.all_of(known.size(), [&](CaseRunner& runner, std::size_t at) {
    const bool passed =
        evidence.passes(evidence.run(runner, known[at]->tested, kSecondsForANewInput));
    passes[at] = passed ? 1 : 0;
    return passed || at < failures;
  });
  Sample sample;
  for (std::size_t at = 0; at < known.size(); ++at) {
    Evidence::Runs& kind = passes[at] != 0 ? sample.passing : sample.failing;
    if (kind.size() < kRunsToRankSecondEdits) kind.push_back(known[at]);
  }
  return breaks_nothing && !sample.failing.empty() ? std::optional(sample) : std::nullopt;
}

}  // namespace

std::optional<TwoEdits> fix_with_two_edits(const Instrumenter& instrumenter,
                                           const Evidence& evidence, PatchTester& tester,
                                           const std::map<int, LineEvidence>& lines) {
  const PartialFix* partial = best_first_edit(lines);
  if (partial == nullptr) return std::nullopt;
  const Edit& first = partial->edit;
  const std::optional<run::Program> edited = instrumenter.mutant(first, evidence.deadline());
  const std::optional<Sample> sample = edited ? sample_after(*edited, evidence) : std::nullopt;
  if (!edited || !sample) return std::nullopt;
  const auto further = instrumenter.start_on(*edited, evidence.deadline());
  const auto coverage = further ? Coverage::of(*further, *sample, evidence) : std::nullopt;
  if (!coverage) return std::nullopt;
  const MutantFindings found =
      search_mutants(*further, evidence, tester, {*sample, coverage, kMostSecondEdits});
  if (found.fixes.empty() || found.fixes.front().edit.whole_lines.size() > 1) return std::nullopt;

  const Fix& second = found.fixes.front();
  model::LineEdit one = changes_of(first, instrumenter.source()).front();
  model::LineEdit other = changes_of(second.edit, further->source()).front();
  // The second edit's line is counted in the edited text, which may be longer.
  if (second.edit.offset > first.offset) {
    other.line -= static_cast<int>(std::ranges::count(further->source(), '\n') -
                                   std::ranges::count(instrumenter.source(), '\n'));
  }
  if (other.from != one.to || other.from.empty() || std::abs(other.line - one.line) > 1)
    return TwoEdits{{one, other}, second.patch};
  one.to = other.to;
  return TwoEdits{{one}, second.patch};
}

std::vector<model::LineEdit> changes_of(const Edit& edit, std::string_view source) {
  if (!edit.whole_lines.empty()) return edit.whole_lines;
  const auto line_in = [&](std::string_view text) {
    const std::vector<std::string_view> all = lines(text);
    std::string_view line =
        edit.line <= std::ssize(all) ? without_blanks_at_its_end(all[edit.line - 1]) : "";
    if (edit.kind != Edit::Kind::moves_a_line)
      line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    return valid_utf8(line);
  };
  return {{edit.line, line_in(source), line_in(edit.applied_to(source))}};
}

}  // namespace upsolve::diagnosis
