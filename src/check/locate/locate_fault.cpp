#include "check/locate/locate_fault.hpp"

#include <algorithm>
#include <future>

#include "check/locate/edit_search.hpp"
#include "check/locate/separate_cases.hpp"
#include "check/locate/slowness.hpp"
#include "run/text_search.hpp"
#include "support/text.hpp"

namespace upsolve::check {
namespace {

using model::message;
using run::Experiment;

constexpr std::size_t kMostLines = 3;
constexpr std::int64_t kFewestRunsForALead = 8;
constexpr std::size_t kLargestSourceShown = 64 << 10;

model::LineEdit shown(const run::Edit& edit, std::string_view source) {
  const std::string edited = edit.applied_to(source);
  std::string_view from = without_blanks_at_its_end(lines(source).at(edit.line - 1));
  const std::vector<std::string_view> after = lines(edited);
  std::string_view to =
      edit.line <= std::ssize(after) ? without_blanks_at_its_end(after[edit.line - 1]) : "";
  if (edit.kind != run::Edit::Kind::moves_a_line) {
    from.remove_prefix(std::min(from.find_first_not_of(" \t"), from.size()));
    to.remove_prefix(std::min(to.find_first_not_of(" \t"), to.size()));
  }
  return {edit.line, valid_utf8(from), valid_utf8(to)};
}

model::Message failing_inputs(const Cure& cure) {
  return cure.failing == 1 ? message("the-failing-input")
                           : message("all-failing-inputs", cure.failing);
}

model::Message other_inputs(const Cure& cure) {
  return cure.fresh > 1 ? message("new-inputs-pass", cure.fresh) : message("other-inputs-pass");
}

class Locator {
 public:
  Locator(Trials& trials, const Locating& locating, model::Diagnosis& diagnosis)
      : trials_(trials),
        locating_(locating),
        diagnosis_(diagnosis),
        program_(trials.subject().program),
        source_(locating.probes.source()) {}

  std::optional<model::Message> run() {
    read_the_crash();
    try {
      experiment();
    } catch (const Interrupted&) {
      found_.was_cut_short = true;  // What is found so far stands.
    } catch (const std::runtime_error&) {
      found_.fixes.clear();  // A part of the problem broke on a new input, so no edit is confirmed.
    }
    if (diagnosis_.lines.empty() && crash_line_ > 0)
      point_at({crash_line_}, is_a_crash_ ? message("crashes-here") : message("is-undefined-here"));
    if (diagnosis_.lines.empty()) follow_leads();
    if (!diagnosis_.lines.empty()) diagnosis_.source = source_to_show(program_);
    if (found_.was_cut_short && diagnosis_.lines.empty()) return message("no-line-in-time");
    if (locating_.reveals_the_edit && !diagnosis_.edit) return message("no-edit-to-reveal");
    return std::nullopt;
  }

 private:
  void name(std::string mistake, std::optional<model::Message> evidence) {
    if (diagnosis_.mistake) return;
    diagnosis_.mistake = std::move(mistake);
    if (evidence) diagnosis_.sentences.insert(diagnosis_.sentences.begin(), std::move(*evidence));
  }

  void point_at(std::vector<int> lines, model::Message grounds) {
    diagnosis_.lines = std::move(lines);
    diagnosis_.grounds = std::move(grounds);
  }

  void read_the_crash() {
    const run::Outcome& outcome = trials_.counterexample().attempt.outcome;
    const bool has_died = outcome.crashed() || run::lost_its_thread(outcome);
    const run::Crash crash = has_died ? run::crash_of(program_, outcome) : run::Crash();
    crash_line_ = crash.line;
    if (crash.cause == run::Crash::Cause::out_of_bounds)
      name("out-of-bounds", message("index-is-outside"));
    if (crash.cause == run::Crash::Cause::too_deep)
      name("recursion-depth", message("recursion-is-too-deep"));

    // Undefined behaviour that passing runs share may have nothing to do with the failure.
    const std::optional<run::SanitizerFinding>& undefined = locating_.undefined;
    if (!undefined || (locating_.is_undefined_in_passes && !has_died)) return;
    if (crash_line_ == 0) crash_line_ = undefined->line;
    is_a_crash_ = has_died;
    using enum run::SanitizerFinding::Cause;
    if (undefined->cause == out_of_bounds) name("out-of-bounds", std::nullopt);
    if (undefined->cause == overflow) name("overflow", std::nullopt);
    if (undefined->cause == too_deep) name("recursion-depth", std::nullopt);
  }

  void experiment() {
    const Tried& failure = trials_.counterexample();
    if (trials_.subject().problem.checker->is_interactive()) return;
    if (failure.attempt.verdict == model::Verdict::time_limit) {
      if (const auto slow = explain_slowness(trials_, locating_.probes)) {
        name(slow->mistake, slow->evidence);
        if (slow->line > 0) point_at({slow->line}, message("time-goes-here", slow->percent));
        return;
      }
    }
    const bool is_large = failure.tested.input.size().values > kMostValuesOfASmallInput;
    if (failure.attempt.outcome.passed_a_limit() && is_large) return;
    trials_.gather_more();
    if (const auto evidence = state_between_cases(trials_)) name("state-between-cases", evidence);
    if (source_ == nullptr) return;

    std::future<std::optional<run::Program>> wider = start(Experiment::wider_integers);
    std::future<std::optional<run::Program>> exact = start(Experiment::exact_arithmetic);
    if (const auto cure = cure_by(std::move(wider))) {
      name("overflow", message("wider-integers-pass", failing_inputs(*cure), other_inputs(*cure)));
      found_ = search_edits(locating_.probes, trials_, run::Edit::Kind::wider_type);
    }
    if (const auto cure = cure_by(std::move(exact)))
      name("precision",
           message("exact-arithmetic-passes", failing_inputs(*cure), other_inputs(*cure)));
    if (found_.fixes.empty()) found_ = search_edits(locating_.probes, trials_);
    drop_lucky_fixes();
    if (!found_.fixes.empty()) show_the_fixes();
    if (found_.fixes.empty() || found_.fixes.front().is_unusual() ||
        found_.fixes.front().edit.kind == run::Edit::Kind::gives_a_value)
      look_for_unset_memory();
  }

  std::future<std::optional<run::Program>> start(Experiment experiment) const {
    const bool numbers_are_small =
        experiment == Experiment::wider_integers && trials_.longest_number() < 2;
    if (diagnosis_.mistake || numbers_are_small) return {};
    return std::async(std::launch::async,
                      [=, this] { return source_->copy_for(experiment, trials_.deadline()); });
  }

  std::optional<Cure> cure_by(std::future<std::optional<run::Program>> build) {
    const std::optional<run::Program> copy = build.valid() ? build.get() : std::nullopt;
    return copy && !diagnosis_.mistake ? trials_.cure_by(*copy) : std::nullopt;
  }

  void look_for_unset_memory() {
    if (diagnosis_.mistake || std::exchange(has_looked_for_unset_memory_, true)) return;
    std::future<std::optional<run::Program>> garbage = start(Experiment::memory_of_garbage);
    const std::optional<run::Program> zeros =
        source_->copy_for(Experiment::memory_of_zeros, trials_.deadline());
    const std::optional<run::Program> filled = garbage.get();
    if (!zeros || !filled) return;
    const auto outcome_of = [&](const run::Program& copy) {
      const Subject subject{trials_.subject().problem, copy, trials_.subject().limits};
      CaseRunner runner(subject);
      run::Outcome outcome =
          trials_.run(runner, trials_.counterexample().tested, subject.limits.seconds).outcome;
      return std::pair(outcome.succeeded(), outcome.succeeded() ? std::move(outcome.output) : "");
    };
    // A program that is random differs from itself.
    const auto with_zeros = outcome_of(*zeros);
    const auto with_garbage = outcome_of(*filled);
    if (with_zeros != with_garbage && with_zeros == outcome_of(*zeros) &&
        with_garbage == outcome_of(*filled))
      name("uninitialised", message("output-follows-fresh-memory"));
  }

  /// An edit that has a build of its own may work only because it moves a variable that has no
  /// value to other memory.
  void drop_lucky_fixes() {
    const auto may_be_luck = [](const Fix& fix) {
      return fix.edit.unit < 0 && fix.edit.kind != run::Edit::Kind::gives_a_value;
    };
    if (std::ranges::none_of(found_.fixes, may_be_luck)) return;
    look_for_unset_memory();
    if (diagnosis_.mistake == "uninitialised") std::erase_if(found_.fixes, may_be_luck);
  }

  void show_the_fixes() {
    std::vector<int> lines;
    lines.reserve(found_.fixes.size());
    for (const Fix& fix : found_.fixes) lines.push_back(fix.edit.line);
    const Fix& best = found_.fixes.front();
    const Cure cure = best.cure;
    const std::size_t fixed_lines = lines.size();
    for (const int lead : lines_of_near_misses()) {
      if (lines.size() < kMostLines) lines.push_back(lead);
    }
    const model::Message fixed = failing_inputs(cure);
    const model::Message others = other_inputs(cure);
    if (lines.size() > fixed_lines) {
      point_at(lines, message("one-change-fixes-among-leads", fixed, others, best.edit.line));
    } else if (lines.size() == 1) {
      point_at(lines, message("one-change-fixes", fixed, others));
    } else {
      point_at(lines, message("a-change-on-each-fixes", fixed, others));
    }
    diagnosis_.hides_an_edit = !locating_.reveals_the_edit;
    if (locating_.reveals_the_edit) diagnosis_.edit = shown(best.edit, source_->text());
    // Runs that pass may stray too. That the fix is on the same line ties it to the failure.
    if (const auto& undefined = locating_.undefined;
        undefined && undefined->line == best.edit.line &&
        undefined->cause == run::SanitizerFinding::Cause::out_of_bounds) {
      name("out-of-bounds", std::nullopt);
    }
    if (best.edit.kind == run::Edit::Kind::wider_type)
      name("overflow", message("wider-integers-pass", failing_inputs(cure), other_inputs(cure)));
  }

  /// None if so many lines come near that it says little of any.
  std::vector<int> lines_of_near_misses() const {
    const std::vector<NearMiss>& all = found_.near_misses;
    std::vector<int> lines;
    for (const NearMiss& one : all) {
      if (all.size() <= kMostLines || one.misses() < all[kMostLines].misses())
        lines.push_back(one.line);
    }
    return lines;
  }

  void follow_leads() {
    if (std::vector<int> lines = lines_of_near_misses(); !lines.empty()) {
      const NearMiss& best = found_.near_misses.front();
      return point_at(std::move(lines), message("a-change-helps", best.line, best.fixed,
                                                best.failing, best.passing - best.kept));
    }
    const std::optional<Coverage>& coverage = found_.coverage;
    if (!coverage || std::min(coverage->all.failing, coverage->all.passing) < kFewestRunsForALead ||
        !trials_.answers_differ())
      return;
    std::vector<int> lines;
    for (const auto& [line, runs] : coverage->by_line) {
      if (runs.failing == coverage->all.failing && runs.passing == 0) lines.push_back(line);
    }
    if (!lines.empty() && lines.size() <= kMostLines)
      point_at(lines,
               message("runs-only-in-failures", coverage->all.failing, coverage->all.passing));
  }

  Trials& trials_;
  const Locating& locating_;
  model::Diagnosis& diagnosis_;
  const run::Program& program_;
  run::ProbedSource* source_;
  EditFindings found_;
  int crash_line_ = 0;
  bool is_a_crash_ = true;
  bool has_looked_for_unset_memory_ = false;
};

}  // namespace

std::string source_to_show(const run::Program& program) {
  const std::string_view text = run::source_text(program);
  return text.size() <= kLargestSourceShown ? valid_utf8(text) : "";
}

std::optional<model::Message> locate_fault(Trials& trials, const Locating& locating,
                                           model::Diagnosis& diagnosis) {
  return Locator(trials, locating, diagnosis).run();
}

}  // namespace upsolve::check
