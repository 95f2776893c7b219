#include "diagnosis/locate/locate_fault.hpp"

#include <algorithm>
#include <future>

#include "diagnosis/locate/second_edit.hpp"
#include "diagnosis/mistakes/separate_cases.hpp"
#include "diagnosis/mistakes/slowness.hpp"
#include "support/text.hpp"

namespace upsolve::diagnosis {
namespace {

using model::message;

constexpr std::size_t kMostLines = 3;
constexpr std::int64_t kFewestRunsForALead = 8;
/// Fewer known inputs, as a problem's tests alone often are, cannot tell a lead from a coincidence.
constexpr std::size_t kFewestInputsForALead = 6;
constexpr std::size_t kDigitsOfALikelyOverflow = 4;
constexpr std::size_t kMutantsAlwaysTried = 2000;
constexpr double kMutantsForASecond = 50;

model::Message other_inputs(const PassingPatch& patch) {
  return patch.fresh > 1 ? message("new-inputs-pass", patch.fresh) : message("other-inputs-pass");
}

model::Message grounds_of_a_lead(const PartialFix& best) {
  const Effect& effect = best.effect;
  if (effect.is_flawless()) return message("a-change-nearly-fixes", best.edit.line, effect.fixed);
  if (effect.fixed < effect.changed) {
    return message("a-change-alters-failures", best.edit.line, effect.fixed + effect.changed,
                   effect.failing, effect.broken);
  }
  return message("a-change-helps", best.edit.line, effect.fixed, effect.failing, effect.broken);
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
    const bool is_settled = !diagnosis_.lines.empty();
    if (diagnosis_.lines.empty() && crash_line_ > 0)
      point_at({crash_line_}, is_a_crash_ ? message("crashes-here") : message("is-undefined-here"));
    if (diagnosis_.lines.empty() && !locating_.knows_only_one_failure) follow_leads();
    weigh_the_undefined_behaviour();
    if (diagnosis_.lines.empty()) return end_without_a_line();
    diagnosis_.source = check::source_to_show(program_);
    const bool lacks_an_edit = locating_.reveals_the_edit && !diagnosis_.edit;
    if (found_.was_cut_short && !is_settled && (crash_line_ == 0 || lacks_an_edit))
      return message("no-line-in-time");
    return lacks_an_edit ? std::optional(message("no-edit-to-reveal")) : std::nullopt;
  }

 private:
  using Build = std::future<std::optional<run::Program>>;

  model::Message failing_inputs(const PassingPatch& patch) const {
    return patch.failing == 1 || locating_.knows_only_one_failure
               ? message("the-failing-input")
               : message("all-failing-inputs", patch.failing);
  }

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

    const std::optional<run::SanitizerFinding>& undefined = locating_.undefined;
    if (!undefined || (!locating_.is_undefined_only_in_failures && !has_died)) return;
    is_undefined_the_cause_ = true;
    if (crash_line_ == 0) crash_line_ = undefined->line;
    is_a_crash_ = has_died;
    using enum run::SanitizerFinding::Cause;
    if (undefined->cause == out_of_bounds) name("out-of-bounds", std::nullopt);
    if (undefined->cause == overflow) name("overflow", std::nullopt);
    if (undefined->cause == too_deep) name("recursion-depth", std::nullopt);
  }

  void run_experiments() {
    const Tried& failure = evidence_.counterexample();
    const bool is_interactive = evidence_.problem().checker->is_interactive();
    if (failure.attempt.verdict == model::Verdict::time_limit && !is_interactive) {
      if (const auto slow = explain_slowness(evidence_, instrumenter_)) {
        name(slow->mistake, slow->grounds);
        if (slow->line > 0) point_at({slow->line}, message("time-goes-here", slow->percent));
        return;
      }
    }
    if (is_too_heavy_for_mutants(failure)) return;
    sample_ = Sample::of(evidence_);  // It gives the nearest right input if the time runs out.
    evidence_.deadline().enforce();
    tester_.gather_more();
    if (const auto grounds = is_interactive || locating_.knows_only_one_failure
                                 ? std::nullopt
                                 : state_between_cases(evidence_))
      name("state-between-cases", grounds);
    sample_ = Sample::of(evidence_);
    if (instrumenter_ == nullptr || sample_.failing.empty()) return;

    // A build costs as much as hundreds of mutants, so an unlikely overflow is looked for last.
    const Prober& prober = instrumenter_->prober();
    const bool may_well_overflow =
        has_a_number_of(kDigitsOfALikelyOverflow, failure) ||
        (locating_.undefined &&
         locating_.undefined->cause == run::SanitizerFinding::Cause::overflow);
    Build wider = may_well_overflow ? start(prober.wider_integers) : Build();
    Build exact = start(prober.exact_arithmetic);
    coverage_ = Coverage::of(*instrumenter_, sample_, evidence_);
    look_for_an_overflow(std::move(wider));
    if (const auto patch = passing_patch(std::move(exact)))
      name("precision",
           message("exact-arithmetic-passes", failing_inputs(*patch), other_inputs(*patch)));
    if (found_.fixes.empty()) search_for_one_edit();
    if (found_.fixes.empty() && !may_well_overflow && has_a_number_of(2, failure))
      look_for_an_overflow(start(prober.wider_integers));
    drop_lucky_fixes();
    if (!found_.fixes.empty()) show_the_fixes();
    if (found_.fixes.empty() || found_.fixes.front().is_unusual() ||
        found_.fixes.front().edit.kind == Edit::Kind::gives_a_value)
      look_for_unset_memory();
    if (found_.fixes.empty() && diagnosis_.mistake != "uninitialised") search_for_two_edits();
  }

  void search_for_one_edit() {
    const RefutedEdits refuted(locating_.identity, instrumenter_->source());
    const double affordable =
        std::min(kMutantsForASecond * evidence_.deadline().seconds_left(), 1e6);
    found_ = search_mutants(
        *instrumenter_, evidence_, tester_,
        {.sample = sample_,
         .coverage = coverage_,
         .most_mutants = std::max(kMutantsAlwaysTried, static_cast<std::size_t>(affordable)),
         .seeks_leads = true,
         .refuted = &refuted});
  }

  void search_for_two_edits() {
    const auto two = fix_with_two_edits(*instrumenter_, evidence_, tester_, found_.lines);
    if (!two) return;
    std::vector<int> lines{two->changes.front().line};
    if (two->changes.back().line != lines.front()) lines.push_back(two->changes.back().line);
    point_at(lines,
             message("two-changes-fix", failing_inputs(two->patch), other_inputs(two->patch)));
    offer(two->changes);
  }

  void look_for_an_overflow(Build build) {
    const std::optional<run::Program> wider = build.valid() ? build.get() : std::nullopt;
    if (!wider) return;
    const std::optional<PassingPatch> patch = tester_.test(*wider);
    if (!patch) {
      // The sanitizer has seen an overflow, so it takes no new inputs to show that it is the cause.
      const std::optional<run::SanitizerFinding>& undefined = locating_.undefined;
      if (undefined && undefined->cause == run::SanitizerFinding::Cause::overflow &&
          tester_.fixes_the_counterexample(*wider)) {
        name("overflow", std::nullopt);
        is_undefined_the_cause_ = true;
      }
      return;
    }
    name("overflow", message("wider-integers-pass", failing_inputs(*patch), other_inputs(*patch)));
    found_.fixes = search_mutants(*instrumenter_, evidence_, tester_,
                                  {.sample = sample_,
                                   .coverage = coverage_,
                                   .most_mutants = kMutantsAlwaysTried,
                                   .only = Edit::Kind::wider_type})
                       .fixes;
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

  /// Gives the changes to a user who has asked for them. The first is on the first of the lines.
  void offer(const std::vector<model::LineEdit>& changes) {
    diagnosis_.lacks_a_statement = changes.front().from.empty();
    diagnosis_.hides_an_edit = !locating_.reveals_the_edit;
    if (!locating_.reveals_the_edit) return;
    diagnosis_.edit = changes.front();
    if (changes.size() > 1) diagnosis_.second_edit = changes[1];
  }

  void show_the_fixes() {
    std::vector<int> lines;
    lines.reserve(kMostLines);
    for (const Fix& fix : found_.fixes) lines.push_back(fix.edit.line);
    const Fix& best = found_.fixes.front();
    for (const int lead : best.is_unusual() ? leads() : std::vector<int>()) {
      if (lines.size() < kMostLines && std::ranges::count(lines, lead) == 0) lines.push_back(lead);
    }
    const model::Message fixed = failing_inputs(best.patch);
    const model::Message others = other_inputs(best.patch);
    if (lines.size() > found_.fixes.size()) {
      point_at(lines, message("one-change-fixes-among-leads", fixed, others, best.edit.line));
    } else if (lines.size() > 1) {
      point_at(lines, message("a-change-on-each-fixes", fixed, others));
    } else if (best.is_unusual() && best.edit.kind != Edit::Kind::wider_type) {
      point_at(lines, message("an-unusual-change-fixes", fixed, others));
    } else {
      point_at(lines, message("one-change-fixes", fixed, others));
    }
    offer(changes_of(best.edit, instrumenter_->source()));
    // An access out of bounds may happen in passing runs too, and so was not named before. A fix on
    // the same line shows that it is the cause.
    if (const auto& undefined = locating_.undefined;
        undefined && undefined->line == best.edit.line) {
      is_undefined_the_cause_ = true;
      if (undefined->cause == run::SanitizerFinding::Cause::out_of_bounds)
        name("out-of-bounds", std::nullopt);
    }
    if (best.edit.kind == Edit::Kind::wider_type)
      name("overflow", message("wider-integers-pass", fixed, others));
  }

  std::vector<int> leads() const {
    const bool has_enough =
        !locating_.knows_only_one_failure &&
        sample_.failing.size() + sample_.passing.size() >= kFewestInputsForALead;
    return has_enough && tester_.answers_differ() ? leads_among(found_.lines) : std::vector<int>();
  }

  void follow_leads() {
    if (std::vector<int> lines = leads(); !lines.empty()) {
      const PartialFix best = found_.lines.at(lines.front()).best.value_or(PartialFix());
      point_at(std::move(lines), grounds_of_a_lead(best));
      offer(changes_of(best.edit, instrumenter_->source()));
      return;
    }
    if (!coverage_ ||
        std::min(coverage_->all.failing, coverage_->all.passing) < kFewestRunsForALead ||
        !tester_.answers_differ())
      return;
    std::vector<int> lines;
    for (const auto& [line, runs] : coverage_->by_line) {
      if (runs.failing == coverage_->all.failing && runs.passing == 0) lines.push_back(line);
    }
    if (!lines.empty() && lines.size() <= kMostLines)
      point_at(lines,
               message("runs-only-in-failures", coverage_->all.failing, coverage_->all.passing));
  }

  /// Says so where nothing ties the sanitizer's finding to the failure. Its line is a last resort,
  /// unless it is an overflow, which is often harmless.
  void weigh_the_undefined_behaviour() {
    const std::optional<run::SanitizerFinding>& undefined = locating_.undefined;
    if (!undefined) return;
    const bool is_an_overflow = undefined->cause == run::SanitizerFinding::Cause::overflow;
    const bool is_the_cause =
        is_undefined_the_cause_ || (is_an_overflow && diagnosis_.mistake == "overflow");
    if (!is_the_cause) diagnosis_.sentences.push_back(message("may-be-unrelated"));
    if (diagnosis_.lines.empty() && undefined->line > 0 &&
        (is_the_cause || (!is_an_overflow && sample_.passing.empty())))
      point_at({undefined->line}, message("is-undefined-here"));
  }

  std::optional<model::Message> end_without_a_line() {
    diagnosis_.nearest_right = nearest_right(sample_, coverage_);
    if (diagnosis_.nearest_right && coverage_) diagnosis_.source = check::source_to_show(program_);
    if (found_.was_cut_short) return message("no-line-in-time");
    diagnosis_.sentences.push_back(message("no-single-line"));
    return std::nullopt;
  }

  Evidence& evidence_;
  const Locating& locating_;
  model::Diagnosis& diagnosis_;
  const run::Program& program_;
  Instrumenter* instrumenter_;
  PatchTester tester_;
  Sample sample_;
  std::optional<Coverage> coverage_;
  MutantFindings found_;
  int crash_line_ = 0;
  bool is_a_crash_ = true;
  bool is_undefined_the_cause_ = false;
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
