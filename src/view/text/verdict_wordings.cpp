// Why a check is inconclusive, and what to do about it.

#include <array>

#include "view/text/wording.hpp"

namespace upsolve::view {
namespace {

constexpr auto kVerdictWordings = std::to_array<Wording>({
    {"new-inputs-lack-answers",
     "It did not crash on {0:input}, but nothing could tell whether its outputs were right. "
     "Add an accepted solution or a brute force with --reference."},
    {"tests-have-no-answers",
     "It did not crash, but no test has an answer to compare its output with. Save the answer of "
     "NAME.in as NAME.out, or add a brute force with --reference."},
    {"reference-answered-nothing-new",
     "The reference gave no usable answer for any new input, so none of their outputs was judged. "
     "Use another reference, or smaller inputs."},
    {"is-its-own-reference",
     "The program has the same text as the reference, so their agreeing shows nothing. See that "
     "each is the one that you meant."},
    {"undefined-and-unjudged",
     "It has undefined behaviour on {1} ({0}), and no answer could tell whether that spoils its "
     "output. Mend that line, or add a reference that manages such an input."},
    {"only-so-many-judged", "Only {0:output} could be judged, and a pass takes {1}"},
    {"few-in-the-time", "{0}: the time ran out first. Give the search a larger --budget."},
    {"few-were-answered",
     "{0}: most of the {1:input} got no answer. Use a faster reference, or make smaller inputs, as "
     "with --set n=1..8."},
    {"few-were-made",
     "{0}: no more inputs came. If these are all that there are, say so with --runs {1}; otherwise "
     "add a format, or a generator that makes more kinds."},
    {"time-ended-in-a-run",
     "The check ran out of time in the middle of a run. Try again when the machine is less busy, "
     "or with a larger --budget."},
    {"largest-not-run",
     "No input of the largest size could be made and run, so its time and memory there are "
     "unknown. Narrow the sizes with --set to those that can be drawn, and try a large input of "
     "your own with --input."},
    {"near-the-limit",
     "It took {0:.2f} s on {1}, and the time limit is {2} s, but the judge may be faster than this "
     "machine. Make it faster, or allow for a slow machine with --time-factor."},
    {"references-mostly-disagree",
     "The references disagree on {1} of {2:input}; for example, {0}. Remove the one that is wrong, "
     "or add a --checker if many answers are right."},
    {"partial-score",
     "On this input it earns some points, but not full marks. Improve its output, unless that "
     "score is what you aim for."},
    {"needs-a-checker",
     "Its output differs from the answer, but the judge accepts many answers, and its checker is "
     "not here. Work out whether this output is right, or add a --checker or a --tolerance. "
     "From a statement, upsolve init --folder writes a checker to fill in."},
    {"unread-guarantee",
     "It fails on this input, but upsolve did not understand all that the statement promises, so "
     "the input may be illegal. If it keeps to what is quoted with it, the failure is real. To "
     "settle it, run upsolve init {0} --folder DIR, and in DIR/input.format replace each assume "
     "with a rule, or delete it if it restricts nothing."},
    {"unchecked-guarantee",
     "It fails on this input, but nothing checks the format's assume, so the input may be illegal. "
     "If it keeps to what is quoted with it, the failure is real. To settle it, replace each "
     "assume with a rule, or delete it if it restricts nothing."},
    {"bound-is-missing",
     "No input failed, but its time and memory at the real limits are unknown: \"{0}\" Write that "
     "bound in the format, and delete its assume; for a statement, upsolve init with --folder "
     "writes the format to a file."},
    {"only-the-samples-ran",
     "Only the samples ran, since {0}. Run upsolve init {1} --folder DIR and write the format "
     "there, or add a --generator."},

    // Python's two implementations.
    {"checked-under-pypy",
     "Under CPython it {0}, so it was checked under PyPy. Submit it as PyPy."},
    {"is-too-slow", "is too slow"},
    {"recurses-too-deeply", "recurses too deeply"},
    {"pypy-does-not-help", "it fails on that input under PyPy too"},
    {"pypy-may-help", "it may pass if it is submitted as PyPy; install pypy3 to have that tried"},
});

}  // namespace

std::span<const Wording> verdict_wordings() { return kVerdictWordings; }

}  // namespace upsolve::view
