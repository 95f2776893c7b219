#include "diagnosis/locate/locate_fault.hpp"

#include <algorithm>
#include <future>

#include "diagnosis/locate/mutant_search.hpp"
#include "diagnosis/mistakes/separate_cases.hpp"
#include "diagnosis/mistakes/slowness.hpp"
#include "support/text.hpp"

namespace upsolve::diagnosis {
namespace {

using model::message;

constexpr std::size_t kMostLines = 3;
constexpr std::int64_t kFewestRunsForALead = 8;

/// The line before and after the edit. Indentation is shown only where the edit changes it.
model::LineEdit shown(const Edit& edit, std::string_view source) {
  const std::string edited = edit.applied_to(source);
  std::string_view from = without_blanks_at_its_end(lines(source).at(edit.line - 1));
  const std::vector<std::string_view> after = lines(edited);
  std::string_view to =
      edit.line <= std::ssize(after) ? without_blanks_at_its_end(after[edit.line - 1]) : "";
  if (edit.kind != Edit::Kind::moves_a_line) {
    from.remove_prefix(std::min(from.find_first_not_of(" \t"), from.size()));
    to.remove_prefix(std::min(to.find_first_not_of(" \t"), to.size()));
  }
  return {edit.line, valid_utf8(from), valid_utf8(to)};
}

model::Message failing_inputs(const PassingPatch& patch) {
  return patch.failing == 1 ? message("the-failing-input")
                            : message("all-failing-inputs", patch.failing);
}

model::Message other_inputs(const PassingPatch& patch) {
  return patch.fresh > 1 ? message("new-inputs-pass", patch.fresh) : message("other-inputs-pass");
}

class Locator {
 public:
  Locator(Evidence& evidence, const Locating& locating, model::Diagnosis& diagnosis)
      : evidence_(evidence),
        locating_(locating),
        diagnosis_(diagnosis),
        program_(evidence.subject().program),
        instrumenter_(locating.instrumenter),
        tester_(evidence) {}

  std::optional<model::Message> run() {
    read_the_crash();
    try {
      run_experiments();
    } catch (const Interrupted&) {
      found_.was_cut_short = true;  // What was found in time is still reported.
    } catch (const std::runtime_error&) {
      found_.fixes.clear();  // A part of the problem broke on a new input, so no edit is confirmed.
    }
    if (diagnosis_.lines.empty() && crash_line_ > 0)
      point_at({crash_line_}, is_a_crash_ ? message("crashes-here") : message("is-undefined-here"));
    if (diagnosis_.lines.empty()) follow_leads();
    if (!diagnosis_.lines.empty()) diagnosis_.source = check::source_to_show(program_);
    if (found_.was_cut_short && diagnosis_.lines.empty()) return message("no-line-in-time");
    if (locating_.reveals_the_edit && !diagnosis_.edit) return message("no-edit-to-reveal");
    return std::nullopt;
  }

 private:
  using Build = std::future<std::optional<run::Program>>;

  /// Names a mistake, unless one is named already.
  void name(std::string mistake, std::optional<model::Message> grounds) {
    if (diagnosis_.mistake) return;
    diagnosis_.mistake = std::move(mistake);
    if (grounds) diagnosis_.sentences.insert(diagnosis_.sentences.begin(), std::move(*grounds));
  }

  void point_at(std::vector<int> lines, model::Message grounds) {
    diagnosis_.lines = std::move(lines);
    diagnosis_.grounds = std::move(grounds);
  }

  void read_the_crash() {
    const run::Outcome& outcome = evidence_.counterexample().attempt.outcome;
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

  void run_experiments() {
    const Tried& failure = evidence_.counterexample();
    if (evidence_.problem().checker->is_interactive()) return;
    if (failure.attempt.verdict == model::Verdict::time_limit) {
      if (const auto slow = explain_slowness(evidence_, instrumenter_)) {
        name(slow->mistake, slow->grounds);
        if (slow->line > 0) point_at({slow->line}, message("time-goes-here", slow->percent));
        return;
      }
    }
    if (is_too_heavy_for_mutants(failure)) return;
    tester_.gather_more();
    if (const auto grounds = state_between_cases(evidence_)) name("state-between-cases", grounds);
    if (instrumenter_ == nullptr) return;

    const Prober& prober = instrumenter_->prober();
    Build wider = longest_number(failure) > 1 ? start(prober.wider_integers) : Build();
    Build exact = start(prober.exact_arithmetic);
    if (const auto patch = passing_patch(std::move(wider))) {
      name("overflow",
           message("wider-integers-pass", failing_inputs(*patch), other_inputs(*patch)));
      found_ = search_mutants(*instrumenter_, evidence_, tester_, Edit::Kind::wider_type);
    }
    if (const auto patch = passing_patch(std::move(exact)))
      name("precision",
           message("exact-arithmetic-passes", failing_inputs(*patch), other_inputs(*patch)));
    if (found_.fixes.empty()) found_ = search_mutants(*instrumenter_, evidence_, tester_);
    drop_lucky_fixes();
    if (!found_.fixes.empty()) show_the_fixes();
    if (found_.fixes.empty() || found_.fixes.front().is_unusual() ||
        found_.fixes.front().edit.kind == Edit::Kind::gives_a_value)
      look_for_unset_memory();
  }

  /// Starts an experiment's build, unless a mistake is named already.
  Build start(Experiment experiment) const {
    if (diagnosis_.mistake) return {};
    return std::async(std::launch::async, [=, this] {
      return instrumenter_->rewritten(experiment, evidence_.deadline());
    });
  }

  std::optional<PassingPatch> passing_patch(Build build) {
    const std::optional<run::Program> built = build.valid() ? build.get() : std::nullopt;
    return built && !diagnosis_.mistake ? tester_.test(*built) : std::nullopt;
  }

  /// The program reads uninitialised memory if its output depends on what fresh memory holds.
  void look_for_unset_memory() {
    if (diagnosis_.mistake || std::exchange(has_looked_for_unset_memory_, true)) return;
    Build garbage = start(instrumenter_->prober().memory_of_garbage);
    const std::optional<run::Program> zeros =
        instrumenter_->rewritten(instrumenter_->prober().memory_of_zeros, evidence_.deadline());
    const std::optional<run::Program> filled = garbage.get();
    if (!zeros || !filled) return;
    const auto outcome_of = [&](const run::Program& built) {
      const Case& tested = evidence_.counterexample().tested;
      CaseRunners runners = evidence_.runners_of(built);
      run::Outcome outcome =
          evidence_.run(runners.first(), tested, runners.subject().limits.seconds).outcome;
      return std::pair(outcome.succeeded(), outcome.succeeded() ? std::move(outcome.output) : "");
    };
    // Each build runs twice, since a program that uses random numbers would differ as well.
    const auto with_zeros = outcome_of(*zeros);
    const auto with_garbage = outcome_of(*filled);
    if (with_zeros != with_garbage && with_zeros == outcome_of(*zeros) &&
        with_garbage == outcome_of(*filled))
      name("uninitialised", message("output-follows-fresh-memory"));
  }

  /// A mutant with a build of its own may pass only because an uninitialised variable now lies in
  /// other memory. Such fixes are dropped if the program reads uninitialised memory.
  void drop_lucky_fixes() {
    const auto may_be_luck = [](const Fix& fix) {
      return fix.edit.unit < 0 && fix.edit.kind != Edit::Kind::gives_a_value;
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
    const PassingPatch patch = best.patch;
    const std::size_t fixed_lines = lines.size();
    for (const int lead : lines_of_near_misses()) {
      if (lines.size() < kMostLines) lines.push_back(lead);
    }
    const model::Message fixed = failing_inputs(patch);
    const model::Message others = other_inputs(patch);
    if (lines.size() > fixed_lines) {
      point_at(lines, message("one-change-fixes-among-leads", fixed, others, best.edit.line));
    } else if (lines.size() == 1) {
      point_at(lines, message("one-change-fixes", fixed, others));
    } else {
      point_at(lines, message("a-change-on-each-fixes", fixed, others));
    }
    diagnosis_.hides_an_edit = !locating_.reveals_the_edit;
    if (locating_.reveals_the_edit) diagnosis_.edit = shown(best.edit, instrumenter_->source());
    // An access out of bounds may happen in passing runs too, and so was not named before. A fix on
    // the same line shows that it is the cause.
    if (const auto& undefined = locating_.undefined;
        undefined && undefined->line == best.edit.line &&
        undefined->cause == run::SanitizerFinding::Cause::out_of_bounds) {
      name("out-of-bounds", std::nullopt);
    }
    if (best.edit.kind == Edit::Kind::wider_type)
      name("overflow", message("wider-integers-pass", failing_inputs(patch), other_inputs(patch)));
  }

  /// The lines of the near misses. If there are too many, only those that beat the rest are kept.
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
        !tester_.answers_differ())
      return;
    std::vector<int> lines;
    for (const auto& [line, runs] : coverage->by_line) {
      if (runs.failing == coverage->all.failing && runs.passing == 0) lines.push_back(line);
    }
    if (!lines.empty() && lines.size() <= kMostLines)
      point_at(lines,
               message("runs-only-in-failures", coverage->all.failing, coverage->all.passing));
  }

  Evidence& evidence_;
  const Locating& locating_;
  model::Diagnosis& diagnosis_;
  const run::Program& program_;
  Instrumenter* instrumenter_;
  PatchTester tester_;
  MutantFindings found_;
  int crash_line_ = 0;
  bool is_a_crash_ = true;
  bool has_looked_for_unset_memory_ = false;
};

}  // namespace

bool is_too_heavy_for_mutants(const Tried& failure) {
  return failure.attempt.outcome.passed_a_limit() &&
         failure.tested.input.size().values > kMostValuesOfASmallInput;
}

std::optional<model::Message> locate_fault(Evidence& evidence, const Locating& locating,
                                           model::Diagnosis& diagnosis) {
  return Locator(evidence, locating, diagnosis).run();
}

}  // namespace upsolve::diagnosis
