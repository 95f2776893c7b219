#include "view/text/verdict.hpp"

#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::view {

using model::Reason;
using model::Verdict;

namespace {

std::string_view verdict_name(Verdict verdict) {
  switch (verdict) {
    case Verdict::passed: return tr("passed");
    case Verdict::wrong_answer: return tr("wrong answer");
    case Verdict::extra_output: return tr("extra output");
    case Verdict::runtime_error: return tr("runtime error");
    case Verdict::time_limit: return tr("time limit");
    case Verdict::memory_limit: return tr("memory limit");
    case Verdict::output_limit: return tr("output limit");
    case Verdict::compile_error: return tr("compile error");
    case Verdict::undefined_behaviour: return tr("undefined behaviour");
    case Verdict::inconclusive: return tr("inconclusive");
    case Verdict::not_run: break;
  }
  return tr("not run");
}

}  // namespace

std::string in_words(Verdict verdict) { return std::string(verdict_name(verdict)); }

std::string in_words(const model::TestResult& test) {
  if (!test.verdict) return std::string(tr("stopped"));
  return test.verdict == Verdict::passed && !test.judged ? std::string(tr("no answer"))
                                                         : in_words(*test.verdict);
}

std::string_view reason_in_short(const model::Report& report) {
  if (report.verdict != Verdict::inconclusive || !report.reason) return "";
  switch (*report.reason) {
    case Reason::no_answers: return tr("no answers to compare with");
    case Reason::too_few_inputs: return tr("too few inputs were judged");
    case Reason::largest_not_run: return tr("the largest size was not run");
    case Reason::near_the_limit: return tr("near the time limit");
    case Reason::references_disagree: return tr("the references disagree");
    case Reason::partial_score: return tr("a partial score");
    case Reason::unread_guarantee: return tr("it fails, but the input may break a guarantee");
    case Reason::needs_a_checker: break;
  }
  return tr("the problem needs a checker");
}

Ink ink_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::passed: return Ink::green;
    case Verdict::extra_output:
    case Verdict::not_run:
    case Verdict::inconclusive: return Ink::yellow;
    default: return Ink::red;
  }
}

bool is_refuted(const model::Report& report) {
  return report.counterexample && report.verdict != Verdict::inconclusive;
}

std::string_view note_on_verdict(const model::Report& report) {
  if (report.verdict == Verdict::extra_output)
    return tr("the answers are there, but a judge accepts nothing beside them.");
  const auto& found = report.counterexample;
  if (report.verdict != Verdict::undefined_behaviour || !found) return "";
  return found->expected || found->transcript
             ? tr("the output was right here, but may differ on the judge.")
             : tr("no fault was seen in the output here, but it may differ on the judge.");
}

std::string limit_of_pass(const model::Report& report) {
  if (report.verdict != Verdict::passed || !report.judged) return "";
  if (*report.judged == 0) return std::string(tr("only crashes and time were looked for"));
  if (*report.judged >= report.inputs) return "";
  return tr("only {} judged", tr_counted(*report.judged, "output"));
}

std::string grounds_of_pass(const model::Report& report) {
  const std::string inputs = tr_counted(report.inputs, "input");
  const std::string limit = limit_of_pass(report);
  if (report.tried_every_input)
    return tr("on every legal input ({} tried)", with_commas(report.inputs));
  if (report.judged == 0) return tr("but no output was judged: on {}, {}", inputs, limit);
  if (const std::int64_t count = std::ssize(report.tests) + report.unlisted_tests) {
    const std::string tests = tr_counted(count, "test");
    return limit.empty() ? tr("on its {}", tests) : tr("on its {}, with {}", tests, limit);
  }
  return limit.empty() ? tr("{} found no failure", inputs)
                       : tr("{} found no failure, with {}", inputs, limit);
}

}  // namespace upsolve::view
