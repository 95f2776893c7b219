#include "diagnosis/evidence/patch_tester.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "check/search/variations.hpp"

namespace upsolve::diagnosis {
namespace {

constexpr std::uint64_t kSeedOfTheFreshSearch = 0x5EED;
constexpr std::size_t kEnoughOfEachKind = 20;
constexpr double kSecondsToGather = 0.5;
constexpr int kFreshInputsForAJob = 8;
constexpr int kMostSlowInputsSkipped = 300;
constexpr int kPercentNearAFailure = 30;
constexpr std::size_t kMostFreshInputs = 1500;
constexpr std::int64_t kFewestFreshInputs = 100;
constexpr std::int64_t kFewestInputsOfASmallProblem = 5;
constexpr double kSecondsForAFreshSearch = 0.4;
constexpr double kLeastSecondsOfAPatch = 0.7;
constexpr double kSlowdownOfAPatch = 4;

}  // namespace

/// A patch that fixes only a part of the fault is likeliest to fail near a failing input, so a
/// share of the new inputs are mutations of those.
std::optional<model::Drawn> PatchTester::draw(const Deadline& deadline) {
  const model::InputSource& source = *evidence_.problem().inputs;
  if (source.facts().knows_what_is_legal && random_.chance(kPercentNearAFailure)) {
    const Evidence::Runs failing = evidence_.failing();
    const model::Input& failure = random_.pick(failing)->tested.input;
    if (auto near = source.mutate(failure, random_, deadline)) return model::Drawn{*near};
  }
  if (!stream_) stream_ = varied_stream(evidence_.subject(), kSeedOfTheFreshSearch, 1, nullptr);
  return stream_->next({.large = false, .out_of_order = true}, deadline);
}

bool PatchTester::draw_fresh(const Deadline& deadline) {
  std::vector<Case> cases;
  int skipped = 0;
  while (std::ssize(cases) < std::int64_t{kFreshInputsForAJob} * evidence_.runners().jobs() &&
         !has_every_input_) {
    deadline.enforce();
    std::optional<model::Drawn> drawn = draw(deadline);
    has_every_input_ = !drawn;
    if (drawn && evidence_.looks_slow(drawn->input) && ++skipped <= kMostSlowInputsSkipped) {
      has_skipped_inputs_ = true;
      continue;
    }
    if (drawn && drawn->input.size().values <= kMostValuesOfAQuickRun &&
        !evidence_.has_a_quick_run(drawn->input) && drawn_.insert(drawn->input.hash()).second)
      cases.push_back({std::move(*drawn)});
  }
  const check::Problem& problem = evidence_.problem();
  evidence_.runners().for_each(cases.size(), [&](CaseRunner&, std::size_t at) {
    cases[at].answer = problem.oracle->answer(cases[at].input, model::Oracle::Effort::if_near,
                                              evidence_.deadline());
  });
  for (Case& one : cases) {
    if (can_be_judged(problem, one)) fresh_.push_back(std::move(one));
  }
  return !cases.empty();
}

void PatchTester::gather_more() {
  const Deadline soon = evidence_.deadline().within(kSecondsToGather);
  const auto lacks_runs = [&] {
    const std::size_t failing = evidence_.failing().size();
    const std::size_t passing = evidence_.passing().size();
    return std::min(failing, passing) < kEnoughOfEachKind &&
           failing + passing < 10 * kEnoughOfEachKind;
  };
  try {
    while (lacks_runs() && !soon.passed() && draw_fresh(soon)) {
      evidence_.probe(std::exchange(fresh_, {}), kSecondsForANewInput / 2);
      evidence_.deadline().enforce();
    }
  } catch (const Interrupted&) {
    evidence_.deadline().enforce();
  }
}

/// Whether a case on which a patch failed counts against it, and so joins the evidence. It does not
/// if the program itself is too slow on it, or if the references disagree.
bool PatchTester::refutes(const Case& failed) {
  Attempt own = evidence_.run(evidence_.runners().first(), failed, kSecondsForANewInput);
  if (own.outcome.passed_a_limit() ||
      !evidence_.problem().oracle->vouches_for(failed.input, evidence_.deadline()))
    return false;
  evidence_.add({failed, std::move(own)}, true);
  return true;
}

bool PatchTester::answers_differ() const {
  const std::optional<model::Answer>& first = evidence_.counterexample().tested.answer;
  const auto differs = [&](const Case& one) {
    return !first || !one.answer || one.answer->text != first->text;
  };
  const auto tested = [](const Tried* tried) -> const Case& { return tried->tested; };
  return std::ranges::any_of(evidence_.failing(), differs, tested) ||
         std::ranges::any_of(evidence_.passing(), differs, tested) ||
         std::ranges::any_of(fresh_, differs);
}

/// Many a wrong patch loops for ever, and the problem's whole time limit is too long to wait.
double PatchTester::seconds_for(const Tried& known) const {
  const double limit = evidence_.subject().limits.seconds;
  const run::Outcome& own = known.attempt.outcome;
  const bool may_need_more =
      own.passed_a_limit() || known.tested.input.size().values > kMostValuesOfASmallInput;
  return may_need_more
             ? limit
             : std::min(limit, kLeastSecondsOfAPatch + kSlowdownOfAPatch * own.cpu_seconds);
}

bool PatchTester::fixes_the_counterexample(const run::Program& patched) const {
  CaseRunners runners = evidence_.runners_of(patched);
  try {
    return evidence_.passes(runners.first().fresh(evidence_.counterexample().tested,
                                                  seconds_for(evidence_.counterexample()),
                                                  evidence_.deadline()));
  } catch (const std::runtime_error&) {
    return false;  // The patch upsets the checker, or needs a library that is missing.
  }
}

std::optional<PassingPatch> PatchTester::test(const run::Program& patched) {
  // Most patches fail on the counterexample, so it is run before any warm worker has to start.
  if (!fixes_the_counterexample(patched)) return std::nullopt;
  CaseRunners runners = evidence_.runners_of(patched);
  return test(runners);
}

std::optional<PassingPatch> PatchTester::test(CaseRunners& patched,
                                              const std::function<bool(const Tried&)>& has_passed) {
  while (!answers_differ() && std::ssize(fresh_) < 3 * kFewestFreshInputs &&
         draw_fresh(evidence_.deadline())) {
  }
  if (!answers_differ() && !has_every_input_) return std::nullopt;
  for (const Evidence::Runs& known : {evidence_.failing(), evidence_.passing()}) {
    const auto is_passed = [&](CaseRunner& runner, std::size_t at) {
      return (has_passed && has_passed(*known[at])) ||
             evidence_.passes(evidence_.run(runner, known[at]->tested, seconds_for(*known[at])));
    };
    if (!patched.all_of(known.size(), is_passed)) return std::nullopt;
  }
  PassingPatch patch{std::ssize(evidence_.failing())};
  // Every case that is drawn by now is run, since the only one with another answer may be the last.
  const std::size_t first_drawn = fresh_.size();
  const Deadline soon = evidence_.deadline().within(kSecondsForAFreshSearch);
  for (std::size_t done = 0;
       done < kMostFreshInputs &&
       (patch.fresh < kFewestFreshInputs || done < first_drawn || !soon.passed()) &&
       (done < fresh_.size() || draw_fresh(evidence_.deadline()));) {
    const auto some = std::span(fresh_).subspan(done).first(
        std::min<std::size_t>(fresh_.size() - done, kFewestFreshInputs / 2));
    std::vector<Attempt> attempts(some.size());
    patched.for_each(some.size(), [&](CaseRunner& runner, std::size_t at) {
      attempts[at] = evidence_.run(runner, some[at], kSecondsForANewInput);
    });
    for (std::size_t at = 0; at < some.size(); ++at) {
      evidence_.note_time(some[at].input, attempts[at].outcome.cpu_seconds);
      if (evidence_.has_a_quick_run(some[at].input)) continue;
      if (!evidence_.passes(attempts[at]) && refutes(some[at])) return std::nullopt;
      patch.fresh += evidence_.passes(attempts[at]) ? 1 : 0;
    }
    done += some.size();
  }
  // Fewer new inputs will do only if there are no more. A problem's tests alone do not count as
  // all inputs: they are too few to tell a fix from a coincidence.
  const bool has_tried_all =
      has_every_input_ && !has_skipped_inputs_ &&
      evidence_.problem().inputs->facts().knows_what_is_legal &&
      patch.failing + std::ssize(evidence_.passing()) >= kFewestInputsOfASmallProblem;
  const bool takes_no_input = has_every_input_ && patch.failing == 1 &&
                              evidence_.passing().empty() &&
                              evidence_.counterexample().tested.input.text().empty();
  return patch.fresh >= kFewestFreshInputs || has_tried_all || takes_no_input ? std::optional(patch)
                                                                              : std::nullopt;
}

}  // namespace upsolve::diagnosis
