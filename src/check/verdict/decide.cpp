#include "check/verdict/decide.hpp"

#include <algorithm>

#include "support/shell_quoting.hpp"

namespace upsolve::check {
namespace {

using model::message;
using model::Reason;
using Rest = SearchRecord::Rest;

constexpr std::int64_t kInputsForAPass = 100;

Conclusion inconclusive(Reason reason, model::Message explanation) {
  return {model::Verdict::inconclusive, reason, std::move(explanation)};
}

bool has_judged_enough(const SearchRecord& record) {
  if (record.rest == Rest::never_reached) return false;
  if (record.rest == Rest::only_tests) return true;
  // Trying every input is worth little where the reference managed only a few of them.
  if (record.rest == Rest::nothing && 2 * record.judged > record.inputs) return true;
  return record.judged >= inputs_for_a_pass(record.inputs_asked_for);
}

model::Message why_nothing_was_judged(const SearchRecord& record) {
  if (record.has_a_reference) return message("reference-answered-nothing-new");
  return record.new_inputs > 0 ? message("new-inputs-lack-answers", record.new_inputs)
                               : message("tests-have-no-answers");
}

model::Message why_so_few(const SearchRecord& record) {
  if (record.rest == Rest::never_reached) return message("time-ended-in-a-run");
  const model::Message few =
      message("only-so-many-judged", record.judged, inputs_for_a_pass(record.inputs_asked_for));
  if (2 * record.judged <= record.inputs) return message("few-were-answered", few, record.inputs);
  return record.rest == Rest::more ? message("few-in-the-time", few)
                                   : message("few-were-made", few, record.judged);
}

}  // namespace

std::int64_t inputs_for_a_pass(std::optional<std::int64_t> inputs_asked_for) {
  return std::min(kInputsForAPass, inputs_asked_for.value_or(kInputsForAPass));
}

Conclusion decide(const SearchRecord& record) {
  if (record.rests_on_an_assume) {
    return inconclusive(Reason::unread_guarantee,
                        record.statement.empty()
                            ? message("unchecked-guarantee")
                            : message("unread-guarantee", shell_word(record.statement)));
  }
  if (record.failure) return {*record.failure};
  if (record.strays) return {model::Verdict::undefined_behaviour};

  // Something speaks against the program, but does not convict it.
  if (record.scores_partly) return inconclusive(Reason::partial_score, message("partial-score"));
  if (record.differs_without_a_checker)
    return inconclusive(Reason::needs_a_checker, message("needs-a-checker"));
  if (const auto& slow = record.slow_run) {
    return inconclusive(Reason::near_the_limit,
                        message("near-the-limit", slow->seconds, slow->input, slow->limit));
  }

  if (record.unjudged_overflow) return inconclusive(Reason::no_answers, *record.unjudged_overflow);

  // Nothing speaks against it, but the search has not looked well enough.
  if (const model::Agreement& references = record.references;
      references.dispute && references.disputed > references.agreed) {
    return inconclusive(Reason::references_disagree,
                        message("references-mostly-disagree", *references.dispute,
                                references.disputed, references.disputed + references.agreed));
  }
  if (record.lacks_a_format && record.judged < inputs_for_a_pass(record.inputs_asked_for))
    return inconclusive(Reason::too_few_inputs, *record.lacks_a_format);
  if (record.inputs > 0 && (record.new_inputs > 0 ? record.new_judged : record.judged) == 0)
    return inconclusive(Reason::no_answers, why_nothing_was_judged(record));
  if (record.is_its_own_reference && record.new_inputs > 0 && !record.inputs_asked_for)
    return inconclusive(Reason::no_answers, message("is-its-own-reference"));
  if (!has_judged_enough(record)) return inconclusive(Reason::too_few_inputs, why_so_few(record));
  if (record.lacks_the_largest && !record.inputs_asked_for)
    return inconclusive(Reason::largest_not_run, message("largest-not-run"));
  if (record.missing_bound && !record.inputs_asked_for) {
    return inconclusive(Reason::largest_not_run,
                        message("bound-is-missing", *record.missing_bound));
  }
  return {model::Verdict::passed};
}

}  // namespace upsolve::check
