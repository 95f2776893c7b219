#include "check/check.hpp"

#include <chrono>

#include "check/afresh.hpp"
#include "check/judge.hpp"
#include "check/series.hpp"
#include "format/shrink.hpp"
#include "support/errors.hpp"

namespace upsolve::check {
namespace {

using model::Verdict;

constexpr std::int64_t kMostShrinkingRuns = 4000;
constexpr double kMostShrinkingSeconds = 30;

class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

class Hunt {
 public:
  Hunt(const model::Problem& problem, const run::Program& program, const Options& options,
       model::Report& report)
      : problem_(problem), options_(options), report_(report), judge_(problem, program) {}

  void run() {
    report_.verdict = Verdict::passed;
    Series series(problem_, options_.seed);
    while (!search_is_over()) {
      const std::optional<Case> next = series.next();
      if (!next) break;
      ++report_.inputs;
      const Attempt first = attempt(*next, "searching");
      if (first.failed()) {
        settle(*next, first);
        break;
      }
    }
    report_.runs = judge_.runs();
    report_.seconds = watch_.seconds();
  }

 private:
  bool search_is_over() const {
    return (options_.inputs && report_.inputs >= *options_.inputs) ||
           (options_.budget && report_.inputs > 0 && watch_.seconds() >= *options_.budget);
  }

  Attempt attempt(const Case& tried, std::string_view stage) {
    options_.on_progress({stage, report_.inputs, judge_.runs()});
    return judge_.attempt(tried);
  }

  void settle(const Case& found, const Attempt& first) {
    const Case smallest = shrink(found, first.verdict);
    const Attempt again = attempt(smallest, "shrinking");
    const bool confirmed = again.verdict == first.verdict;
    report_.verdict = first.verdict;
    report_.counterexample =
        judge_.counterexample(confirmed ? smallest : found, confirmed ? again : first);
    if (!confirmed) report_.warnings.emplace_back("the failure does not repeat on every run");
  }

  Case shrink(const Case& found, Verdict kind) {
    const Stopwatch watch;
    const std::int64_t last_run = judge_.runs() + kMostShrinkingRuns;
    const format::Trial trial{
        .fails =
            [&](const format::Input& input) {
              const std::optional<Case> smaller = solved(problem_, input);
              return smaller && attempt(*smaller, "shrinking").verdict == kind;
            },
        .spent =
            [&] { return judge_.runs() >= last_run || watch.seconds() > kMostShrinkingSeconds; }};
    const auto afresh = [&](format::Shrinking& state) { search_by_answers(problem_, state); };
    return *solved(problem_, format::shrink(problem_.format, found.input, trial, afresh));
  }

  const model::Problem& problem_;
  const Options& options_;
  model::Report& report_;
  Judge judge_;
  Stopwatch watch_;
};

}  // namespace

model::Report check(const model::Problem& problem, const run::Source& source,
                    const Options& options) {
  model::Report report{
      .problem = problem.name, .solution = source.path.string(), .seed = options.seed};
  try {
    report.language = run::language_of(source);
    options.on_progress({"building"});
    const run::Program program = run::build(source);
    report.adaptations = program.adaptations;
    Hunt(problem, program, options, report).run();
  } catch (const run::CompileError& error) {
    report.verdict = Verdict::compile_error;
    report.message = error.what();
  } catch (const Unavailable& error) {
    report.verdict = Verdict::not_run;
    report.message = error.what();
  }
  return report;
}

}  // namespace upsolve::check
