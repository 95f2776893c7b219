#include "check/locate/edit_search.hpp"

#include <algorithm>
#include <atomic>
#include <future>

#include "support/stopwatch.hpp"

namespace upsolve::check {
namespace {

constexpr std::size_t kMostLinesShown = 3;
constexpr std::size_t kMostTrialsOfEachKind = 40;
constexpr std::size_t kMostSwitchedEdits = 3000;
constexpr std::size_t kMostBuildsOfTheirOwn = 6;
constexpr int kMostTriesOnALine = 4;
constexpr std::size_t kDigitsNearAnOverflow = 5;
/// How many steps of an edit's cost a line's suspicion is worth.
constexpr double kWeightOfSuspicion = 5;
/// Once an edit works, those that rank so much worse are no longer tried.
constexpr double kRanksPastAFix = 3.5;
constexpr double kShareOfTheTimeForTrying = 0.65;

class EditSearch {
 public:
  EditSearch(run::ProbedSource& source, Trials& trials, int jobs)
      : source_(source),
        trials_(trials),
        jobs_(jobs),
        try_by_(
            trials.deadline().within(kShareOfTheTimeForTrying * trials.deadline().seconds_left())) {
  }

  EditFindings run(const std::optional<run::Program>& probed) {
    try {
      if (probed) found_.coverage = Coverage::of(*probed, trials_);
      rank_the_edits();
      const std::size_t batch = source_.edits_of_a_copy();
      for (std::size_t first = 0; first < switched_.size() && is_worth_trying(switched_[first]);
           first += batch) {
        try_together(
            std::span(switched_).subspan(first, std::min(batch, switched_.size() - first)));
        if (!found_.fixes.empty()) break;
      }
      if (found_.fixes.empty()) try_builds_of_their_own();
    } catch (const Interrupted&) {
      // What is confirmed so far stands.
    }
    return std::move(found_);
  }

 private:
  void rank_the_edits() {
    const std::optional<model::Answer>& answer = trials_.counterexample().tested.answer;
    const std::optional<Coverage>& coverage = found_.coverage;
    const double usual =
        coverage ? std::sqrt(coverage->all.failing /
                             static_cast<double>(coverage->all.failing + coverage->all.passing))
                 : 0;
    const bool has_long_numbers = trials_.longest_number() >= kDigitsNearAnOverflow;
    for (run::Edit& edit : source_.edits(answer ? answer->text : "")) {
      if (edit.kind == run::Edit::Kind::wider_type && edit.unit < 0 && !has_long_numbers) continue;
      double suspicion = usual;
      if (const auto lines = coverage ? source_.probed_lines(edit) : std::nullopt) {
        const auto ran = coverage->of_the_counterexample.lower_bound(lines->first);
        const bool has_run = ran != coverage->of_the_counterexample.end() && *ran <= lines->second;
        if (!has_run && edit.kind != run::Edit::Kind::moves_a_line) continue;
        if (has_run) suspicion = coverage->suspicion(*ran);
      }
      const double rank = edit.cost - kWeightOfSuspicion * suspicion;
      (coverage && edit.unit >= 0 ? switched_ : own_builds_).push_back({std::move(edit), rank});
    }
    std::ranges::stable_sort(switched_, {}, &TriedEdit::rank);
    std::ranges::stable_sort(own_builds_, {}, &TriedEdit::rank);
    switched_.resize(std::min(switched_.size(), kMostSwitchedEdits));
  }

  bool is_worth_trying(const TriedEdit& next) const {
    return !try_by_.passed() && next.rank <= best_rank_ + kRanksPastAFix;
  }

  void try_together(std::span<TriedEdit> batch) {
    std::vector<run::Edit> edits;
    for (const TriedEdit& one : batch) edits.push_back(one.edit);
    const std::optional<run::Program> probed = source_.with_probes(edits, try_by_);
    if (!probed) return;
    const Subject subject{trials_.subject().problem, *probed, trials_.subject().limits};
    // Each round ends a little past its first edit that seems to work, and then puts that to the
    // test.
    for (std::atomic<std::size_t> next = 0;
         next < batch.size() && !try_by_.passed() && found_.fixes.empty();) {
      best_rank_ = HUGE_VAL;
      const std::size_t first = next;
      const auto work = [&] {
        std::optional<Judge> judge(subject);
        for (std::size_t at = next; at < batch.size() && is_worth_trying(batch[at]); at = next) {
          if (next.compare_exchange_weak(at, at + 1) && edits[at].unit >= 0)
            try_one(judge, static_cast<int>(at) + 1, batch[at]);
        }
      };
      std::vector<std::future<void>> workers(jobs_);
      for (std::future<void>& worker : workers) worker = std::async(std::launch::async, work);
      for (std::future<void>& worker : workers) worker.get();
      confirm(batch.subspan(first, next - first), subject, first);
    }
    best_rank_ = HUGE_VAL;
  }

  bool passes(std::optional<Judge>& judge, int number, const Tried& tried) const {
    const Subject& subject = judge->subject();
    const double seconds = seconds_for_a_probed_run(subject, tried);
    judge->arguments = run::probe_arguments(number, run::Probe::nothing, seconds);
    const Attempt attempt = trials_.run(*judge, tried.tested, seconds + 0.5);
    // A run that had to be stopped has cost the runner its warm worker.
    if (attempt.outcome.passed_a_limit()) judge.emplace(subject);
    return trials_.passes(attempt);
  }

  /// Most edits fail on the counterexample, and most others on one of the first passing inputs.
  void try_one(std::optional<Judge>& judge, int number, TriedEdit& edit) {
    const std::vector<Tried>& failing = trials_.failing();
    const std::vector<Tried>& passing = trials_.passing();
    if (!passes(judge, number, failing.front())) return;
    std::int64_t fixed = 1;
    std::int64_t tried = 1;
    // The inputs are taken from both ends in turn, since the smallest ones are much alike.
    const auto pick = [](const std::vector<Tried>& all, std::size_t turn) -> const Tried& {
      return all[turn % 2 == 0 ? turn / 2 : all.size() - 1 - turn / 2];
    };
    for (std::size_t turn = 0; turn < kMostTrialsOfEachKind; ++turn) {
      if (turn < passing.size() && !passes(judge, number, pick(passing, turn))) return;
      if (turn + 1 >= failing.size()) continue;
      ++tried;
      fixed += passes(judge, number, pick(failing, turn + 1)) ? 1 : 0;
      if (tried >= 6 && 3 * fixed < tried) return;
    }
    edit.fixed = fixed;
    edit.tried = tried;
    if (fixed == tried) best_rank_ = std::min<double>(best_rank_, edit.rank);
  }

  bool has_a_fix_on(int line) const {
    return std::ranges::any_of(found_.fixes,
                               [&](const TriedEdit& fix) { return fix.edit.line == line; });
  }

  void confirm(std::span<const TriedEdit> tried, const Subject& probed, std::size_t first) {
    std::optional<Judge> judge(probed);
    std::map<int, int> tries_by_line;
    for (int number = static_cast<int>(first); const TriedEdit& edit : tried) {
      ++number;
      if (edit.fixed > 0) found_.partial_fixes.push_back(edit);
      if (edit.fixed == 0 || edit.fixed < edit.tried || has_a_fix_on(edit.edit.line) ||
          found_.fixes.size() == kMostLinesShown) {
        continue;
      }
      // The last inputs of each kind are those that refuted other edits. They cost less than a
      // build.
      const auto survives = [&](const std::vector<Tried>& all) {
        return std::all_of(all.end() - std::min<std::ptrdiff_t>(std::ssize(all), 10), all.end(),
                           [&](const Tried& one) { return passes(judge, number, one); });
      };
      if (survives(trials_.failing()) && survives(trials_.passing()) &&
          ++tries_by_line[edit.edit.line] <= kMostTriesOnALine) {
        confirm(edit, source_.with_edit(edit.edit, trials_.deadline()));
      }
    }
  }

  void confirm(TriedEdit edit, const std::optional<run::Program>& copy) {
    edit.cure = copy ? trials_.cure_by(*copy) : std::nullopt;
    if (edit.cure) found_.fixes.push_back(std::move(edit));
  }

  void try_builds_of_their_own() {
    own_builds_.resize(std::min(own_builds_.size(), kMostBuildsOfTheirOwn));
    for (std::size_t first = 0; first < own_builds_.size() && found_.fixes.empty();
         first += jobs_) {
      std::vector<std::future<std::optional<run::Program>>> builds;
      for (std::size_t at = first; at < std::min(first + jobs_, own_builds_.size()); ++at) {
        builds.push_back(std::async(std::launch::async, [this, at] {
          return source_.with_edit(own_builds_[at].edit, trials_.deadline());
        }));
      }
      for (std::size_t at = first; auto& build : builds) {
        const TriedEdit& edit = own_builds_[at++];
        if (!has_a_fix_on(edit.edit.line) && found_.fixes.size() < kMostLinesShown)
          confirm(edit, build.get());
      }
    }
  }

  run::ProbedSource& source_;
  Trials& trials_;
  int jobs_;
  Deadline try_by_;
  std::vector<TriedEdit> switched_;
  std::vector<TriedEdit> own_builds_;
  std::atomic<double> best_rank_ = HUGE_VAL;
  EditFindings found_;
};

}  // namespace

EditFindings search_edits(run::ProbedSource& source, const std::optional<run::Program>& probed,
                          Trials& trials, int jobs) {
  return EditSearch(source, trials, jobs).run(probed);
}

}  // namespace upsolve::check
