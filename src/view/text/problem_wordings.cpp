// What is said of a problem's own parts: its helper programs, its tests and what it lacks.

#include <array>

#include "view/text/wording.hpp"

namespace upsolve::view {
namespace {

constexpr auto kProblemWordings = std::to_array<Wording>({
    {"verbatim", "{0}"},
    {"line", "line {0}"},
    {"line-of", "line {0} of {1}"},
    {"short-input", "the input \"{0}\""},
    {"long-input", "an input of {0:value} that starts \"{1}\""},

    // Helper programs.
    {"the-reference", "the reference {0}"},
    {"the-checker", "the checker {0}"},
    {"the-generator", "the generator {0}"},
    {"the-program", "the program {0}"},
    {"helper-does-not-build", "{0} does not build:\n{1}"},
    {"helper-failed", "{0} {1} on {2}"},
    {"ran-out-of-time", "ran out of time"},
    {"ran-out-of-memory", "ran out of memory"},
    {"printed-too-much", "printed too much"},
    {"ended-with-status", "ended with exit status {0}"},
    {"ended-with-signal", "ended with signal {0}"},
    {"ended-saying", "{0} ({1})"},
    {"ending-on-input", "{0} on {1}"},

    // Folders and packages.
    {"part-leads-outside",
     "{0} is a link that leads outside the problem's folder, so it is not used"},
    {"part-is-missing", "{0} is missing, so it is not used"},
    {"part-cannot-run", "{0} is in no language that upsolve runs, so it is not used"},
    {"part-has-a-rival", "{0} is not used, since {1} has the same job"},
    {"setting-is-not-used", "upsolve does not use {0} in {1}, so programs that need it may fail"},
    {"tests-are-missing",
     "the package lacks {0:test}, starting with {1}; a full package has them all"},
    {"several-formats", "there are several formats, such as {0} and {1}; name one as the problem"},
    {"several-cph-problems", "{0} holds the tests of several programs, so none is used"},
    {"samples-are-dialogues", "{0} is for an interactive problem, so its samples are not used"},
    {"checker-is-not-included",
     "{0} says that a checker judges this problem, so an output that differs may still be right; "
     "add --checker or --tolerance"},

    // References.
    {"no-reference", "without a --reference, the search looks for crashes and slowness alone"},
    {"reference-is-capped",
     "{0} gets slow or fails on larger inputs, so the search compared answers only for {1:, }; "
     "beyond that it looked for crashes and time alone"},
    {"reference-is-slow", "{0} takes {1:.1f} s or more on every input, so few were tried"},
    {"reference-crashed", "{0} {1}; such inputs had no answer"},
    {"reference-answers-nothing", "{0} has answered no input: it {1}. Fix it, or the format"},
    {"reference-answers-differ", "the reference gave two different answers for {0}"},
    {"no-answer-in-time", "the reference has answered no input in time, so no output was judged"},

    // Checkers.
    {"checker-crashed", "{0} crashed on {1}: {2}; fix it"},
    {"checker-failed", "{0} {1} on {2}; it must exit with 0 to accept, and 1 or 2 to reject"},
    {"checker-rejects-the-answer",
     "{0} rejects the right answer too on {1} ({2}); fix it, or the reference"},
    {"no-answer-for-the-checker",
     "no test has an answer for the checker; add them, or a --reference"},

    // Generators.
    {"generator-failed", "{0} {1} with the seed {2}"},
    {"generated-input-is-illegal",
     "{0} gave, with the seed {1}, an input that does not meet the format: {2}"},
    {"generator-gave-nothing", "{0} gave no input before the search ended"},
    {"generator-is-constant",
     "{0} printed the same input for each of {1} seeds; seed its random numbers with its first "
     "argument"},
    {"generator-does-not-repeat",
     "{0} printed two different inputs for one seed, so --seed does not repeat this search; seed "
     "its random numbers with its first argument"},

    // Tests and inputs.
    {"test-is-malformed", "{0} does not meet the format: {1}"},
    {"test-is-illegal", "{0} is not legal: {1}"},
    {"tests-lack-answers", "there is no .ans, .out or .a file for {0:, }"},
    {"tests-answered-by-the-reference",
     "there is no .ans, .out or .a file for {0:, }, so the reference was asked"},
    {"no-legal-input", "found no input that meets the format and its guarantees: {0}"},
    {"no-input-in-time",
     "found no input that meets the format and its guarantees within the budget"},
    {"out-of-time-in-a-run",
     "the check ran out of time in the middle of a run, so there is no verdict; try again when the "
     "machine is less busy, or with a larger --budget"},
});

}  // namespace

std::span<const Wording> problem_wordings() { return kProblemWordings; }

}  // namespace upsolve::view
