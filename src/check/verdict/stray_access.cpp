#include "check/verdict/stray_access.hpp"

#include <map>
#include <set>

namespace upsolve::check {
namespace {

// The limits are of CPU time, so that a busy machine changes no verdict.
constexpr double kSecondsForEachKindOfPass = 3;
constexpr double kSecondsToShrinkAStrayAccess = 3;

bool is_a_stray_access(const run::SanitizerFinding& finding) {
  using enum run::SanitizerFinding::Cause;
  return finding.cause == out_of_bounds || finding.cause == dangling;
}

class PassSanitizer {
 public:
  PassSanitizer(SanitizedBuild& sanitized, CaseRunner& runner, const OnRun& on_run,
                const Deadline& deadline)
      : sanitized_(sanitized),
        runner_(runner),
        problem_(runner.subject().problem),
        on_run_(on_run),
        deadline_(deadline) {}

  void look_at(const std::vector<Tried>& passes) {
    const double end = sanitized_.seconds_spent() + kSecondsForEachKindOfPass;
    for (const Tried& pass : passes) {
      if (found.stray || sanitized_.seconds_spent() > end) return;
      const std::optional<run::SanitizerFinding> finding = finding_on(pass.tested);
      if (!finding) continue;
      if (is_a_stray_access(*finding)) {
        if (can_convict(pass.tested)) found.stray = shrunk({pass, *finding});
      } else if (pass.attempt.judged) {
        harmless_lines_.insert(finding->line);
        if (!found.warning)
          found.warning =
              model::message("undefined-behaviour-in-a-pass", finding->text, mention(pass));
      } else if (finding->cause != run::SanitizerFinding::Cause::too_deep &&
                 can_convict(pass.tested)) {
        unjudged_.emplace(finding->line,
                          model::message("undefined-and-unjudged", finding->text, mention(pass)));
      }
    }
  }

  void settle_the_unjudged() {
    for (const auto& [line, words] : unjudged_) {
      if (!found.unjudged && !harmless_lines_.contains(line)) found.unjudged = words;
    }
  }

  SanitizedPasses found;

 private:
  static model::Message mention(const Tried& pass) {
    return model::mention_input(pass.tested.input.text());
  }

  std::optional<run::SanitizerFinding> finding_on(const Case& tested) {
    on_run_();
    return sanitized_.finding_on(tested, runner_.subject().limits.megabytes);
  }

  bool can_convict(const Case& tested) const {
    return is_legal(problem_, tested, deadline_) &&
           problem_.oracle->vouches_for(tested.input, deadline_);
  }

  StrayAccess shrunk(StrayAccess first) {
    try {
      return smaller_than(first.tried.tested).value_or(first);
    } catch (const model::ProblemError&) {
      return first;
    }
  }

  std::optional<StrayAccess> smaller_than(const Case& first) {
    // A given test keeps every guarantee, and a smaller input may not.
    if (!problem_.assumptions.sentences.empty() && !rests_on_an_assume(problem_, first))
      return std::nullopt;
    const double end = sanitized_.seconds_spent() + kSecondsToShrinkAStrayAccess;
    const Deadline soon = deadline_.within(3 * kSecondsToShrinkAStrayAccess);
    const auto strays = [&](const model::Input& input) {
      const std::optional<run::SanitizerFinding> finding = finding_on({{input}});
      return finding && is_a_stray_access(*finding);
    };
    const auto spent = [&] { return sanitized_.seconds_spent() > end || soon.passed(); };
    Case smallest{{problem_.inputs->shrink(first.input, {strays, spent, soon}), first.origin}};
    if (smallest.input == first.input || !can_convict(smallest)) return std::nullopt;
    const std::optional<run::SanitizerFinding> finding = finding_on(smallest);
    smallest.answer =
        problem_.oracle->answer(smallest.input, model::Oracle::Effort::insist, deadline_);
    Attempt attempt = runner_.fresh(smallest, runner_.subject().seconds_allowed(), deadline_);
    if (!finding || attempt.verdict != model::Verdict::passed) return std::nullopt;
    return StrayAccess{{std::move(smallest), std::move(attempt)}, *finding};
  }

  SanitizedBuild& sanitized_;
  CaseRunner& runner_;
  const Problem& problem_;
  const OnRun& on_run_;
  const Deadline& deadline_;
  std::set<int> harmless_lines_;
  std::map<int, model::Message> unjudged_;  ///< By line.
};

}  // namespace

SanitizedPasses sanitize_passes(SanitizedBuild& sanitized, CaseRunner& runner,
                                const Findings& findings, const OnRun& on_run,
                                const Deadline& deadline) {
  PassSanitizer sanitizer(sanitized, runner, on_run, deadline);
  sanitizer.look_at(findings.sample);
  sanitizer.look_at(findings.extremes);
  sanitizer.settle_the_unjudged();
  return std::move(sanitizer.found);
}

}  // namespace upsolve::check
