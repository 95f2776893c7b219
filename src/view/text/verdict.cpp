#include "view/text/verdict.hpp"

#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::view {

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

Ink ink_of(Verdict verdict) {
  if (verdict == Verdict::passed) return Ink::green;
  return verdict == Verdict::not_run || verdict == Verdict::extra_output ? Ink::yellow : Ink::red;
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
  return limit.empty() ? tr("{} found no failure", inputs)
                       : tr("{} found no failure, with {}", inputs, limit);
}

}  // namespace upsolve::view
