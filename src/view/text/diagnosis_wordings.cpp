// Where a fault is, and the mistakes that every problem shares.
#include <array>

#include "view/text/wording.hpp"

namespace upsolve::view {
namespace {

constexpr auto kDiagnosisWordings = std::to_array<Wording>({
    // Why a line is shown.
    {"one-change-fixes", "One change on this line fixes {0}, and {1}."},
    {"a-change-on-each-fixes", "One change on any of these lines fixes {0}, and {1}."},
    {"the-failing-input", "the failing input"},
    {"all-failing-inputs", "all {0} failing inputs"},
    {"new-inputs-pass", "{0} new ones pass"},
    {"other-inputs-pass", "all the others still pass"},
    {"a-change-helps",
     "A lead, not a proof: a small change on line {0} fixes {1} of {2} failing inputs that were "
     "tried, and breaks {3} of those that pass."},
    {"one-change-fixes-among-leads",
     "One change on line {2} fixes {0}, and {1}. It may make up for a fault on another of these "
     "lines, where a change fixes most of them."},
    {"runs-only-in-failures",
     "A lead, not a proof: this runs on all of {0} failing inputs, and on none of {1} that pass."},
    {"an-unusual-change-fixes",
     "One change on this line fixes {0}, and {1}. It is an unusual change, and may make up for a "
     "fault on another line."},
    {"two-changes-fix", "Two changes together fix {0}, and {1}."},
    {"a-change-nearly-fixes",
     "A lead, not a proof: a small change on line {0} fixes {1} of the failing inputs, but could "
     "not be shown to be right on every input."},
    {"a-change-alters-failures",
     "A lead, not a proof: a small change on line {0} alters the output for {1} of {2} failing "
     "inputs that were tried, and breaks {3} of those that pass."},
    {"if-the-input-is-legal",
     "{0} This holds only if the input keeps to the sentence that could not be checked."},
    {"no-single-line", "No single line was found to be at fault."},
    {"may-be-unrelated", "That may have nothing to do with this failure."},
    {"no-line-in-time",
     "the search for the faulty line ran out of time; a larger --diagnose gives it more"},
    {"no-edit-to-reveal", "no small change on one line was found that fixes the program"},
    {"crashes-here", "It crashes on this line."},
    {"is-undefined-here", "The undefined behaviour is on this line."},
    {"time-goes-here", "This line takes {0}% of the time."},

    // Mistakes.
    {"wider-integers-pass", "An integer overflows: a copy with wider ones passes {0}, and {1}."},
    {"exact-arithmetic-passes",
     "A real number is not exact enough: a copy with more precise arithmetic passes {0}, and {1}."},
    {"index-is-outside", "An index is outside its list."},
    {"recursion-is-too-deep", "The recursion goes deeper than the stack allows, or never ends."},
    {"output-follows-fresh-memory",
     "A variable is read before it has a value: the result changes with what fresh memory holds."},
    {"each-case-passes-alone",
     "Something is left over from one case to the next: each case of the input passes alone."},
    {"fast-io-passes", "Input or output is too slow: a copy with faster ones takes {0:.2f} s."},
    {"time-grows", "It is too slow: its time grows {0}."},
    {"time-grows-beside", "It is too slow: its time grows {0}, where the reference's grows {1}."},
    {"time-grows-beside-a-moment",
     "It is too slow: its time grows {0}, where the reference takes {1:.2f} s on this input."},
    {"each-case-costs-the-same",
     "It is too slow: its time grows with {0}, and each case costs the same, however small."},
    {"grows-like", "about as {0}{1}{2}"},
    {"grows-with", "with {0}"},
    {"grows-exponentially", "exponentially with {0}"},
    {"input-size", "(input size)"},
});

}  // namespace

std::span<const Wording> diagnosis_wordings() { return kDiagnosisWordings; }

}  // namespace upsolve::view
