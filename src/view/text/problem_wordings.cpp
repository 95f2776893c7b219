// What is said of a problem's own parts: its helper programs, its tests and what it lacks.

#include <array>

#include "view/text/wording.hpp"

namespace upsolve::view {
namespace {

constexpr auto kProblemWordings = std::to_array<Wording>({
    {"verbatim", "{0}"},
    {"sentences", "{0: }"},
    {"line", "line {0}"},
    {"line-of", "line {0} of {1}"},
    {"short-input", "the input \"{0}\""},
    {"long-input", "an input of {0:value} that starts \"{1}\""},

    // Helper programs.
    {"the-reference", "the reference {0}"},
    {"the-checker", "the checker {0}"},
    {"the-interactor", "the interactor {0}"},
    {"the-generator", "the generator {0}"},
    {"the-validator", "the validator {0}"},
    {"the-program", "the program {0}"},
    {"helper-does-not-build", "{0} does not build:\n{1}"},
    {"helper-passed-over", "{0} cannot be used: {1}"},
    {"said-of", "{0}: {1}"},
    {"helper-ended", "{0} {1}"},
    {"helper-failed", "{0} {1} on {2}"},
    {"ran-out-of-time", "ran out of time"},
    {"ran-out-of-memory", "ran out of memory"},
    {"printed-too-much", "printed too much"},
    {"ended-with-status", "ended with exit status {0}"},
    {"ended-with-signal", "ended with signal {0}"},
    {"ended-saying", "{0} ({1})"},
    {"ending-on-input", "{0} on {1}"},
    {"not-the-arguments", "{0} in {1} cannot be called with {2}: {3}"},
    {"argument-count", "it takes {0:argument}, one a line, and the input has {1:line}"},
    {"argument-not-json", "argument {0} ({1}) is not JSON"},
    {"argument-of-another-type", "argument {0} ({1}) is not JSON of the type {2}"},
    {"argument-out-of-range", "argument {0} ({1}) holds a number that does not fit its type, {2}"},

    // References.
    {"reference-is-capped",
     "{0} gets slow or fails on larger inputs, so the search compared answers only for {1:, }; "
     "beyond that it looked for crashes and time alone"},
    {"reference-is-slow", "{0} takes {1:.1f} s or more on every input, so few were tried"},
    {"reference-crashed", "{0} {1}; such inputs had no answer"},
    {"reference-answers-nothing", "{0} has answered no input: it {1}. Fix it, or the format"},
    {"reference-answers-differ", "the reference gave two different answers for {0}"},
    {"dispute", "{0} and {1} disagree on {2}"},
    {"references-disagree",
     "{0}, so one of them is wrong, or the statement forbids that input or allows several answers; "
     "such inputs were left out ({1} in all)"},
    {"reference-misses-a-test",
     "{0} does not give the answer of {1}: {2}. Either it is wrong, or many answers are right and "
     "the problem needs a --checker or a --tolerance"},
    {"reference-crashes-on-a-test", "{0} {1} on {2}; fix it"},
    {"reference-prints-nothing",
     "{0} printed nothing on any of {1:input}, so there are no answers to judge by; it must read "
     "standard input and print the answer"},
    {"reference-is-of-another-kind",
     "the program and {0} never print the same kind of answer: on {1}, {2}. One of them may be for "
     "another problem, and there is no sample to tell which; give the statement's with --tests"},
    {"reference-is-untried",
     "the collection has no sample and no second solution that bear out its reference, so work out "
     "this input's answer by hand"},
    {"reference-is-undefined", "{0} has undefined behaviour on {1} ({2})"},
    {"reference-cannot-convict", "{0}, so its answer there proves nothing; fix it"},
    {"such-inputs-were-left-out", "{0}; such inputs were left out"},

    // Generators.
    {"generator-failed", "{0} {1} with the seed {2}"},
    {"generated-input-is-illegal", "{0} gave, with the seed {1}, an input that is not legal: {2}"},
    {"generated-test-is-illegal", "{0} gave an input that is not legal: {1}"},
    {"generated-inputs-passed-over", "{0}; such seeds were passed over"},
    {"generator-did-not-end", "{0}; its argument is a seed for its random numbers, and no size"},
    {"generator-is-constant",
     "{0} printed the same input for each of {1} seeds; seed its random numbers with its first "
     "argument, and not with a constant or the clock"},
    {"generator-does-not-repeat",
     "{0} printed two different inputs for one seed, so its search cannot be repeated; seed its "
     "random numbers with its first argument, and with nothing else"},
    {"generator-layout-is-odd",
     "the program fails on {0} from the generator, but passes it once its spare spaces and blank "
     "lines are taken out; make the generator print the judge's layout, or add a --validator if "
     "the statement allows this one"},

    // Validators.
    {"validator-rejects", "{0} {1}"},
    {"validator-says", "{0} says: {1}"},
    {"validator-gave-out", "{0} {1}, so it cannot tell whether the input is legal"},
    {"nothing-to-validate-with", "this problem has no format and no validator; add --validator"},
    {"cannot-validate", "this problem has no validator that can be used: {0:; }"},

    // The parts that were used, and what to add next.
    {"the-format", "the format {0}"},
    {"some-tests", "{0:test}"},
    {"parts-and-advice", "{0:, }. {1}"},
    {"parts-are-complete", "{0:, }."},
    {"add-a-statement-and-a-reference",
     "To try more inputs, give the problem's statement and an accepted solution (--reference), or "
     "a --generator and a brute force."},
    {"add-a-reference",
     "With an accepted solution or a brute force (--reference), new inputs would be checked for "
     "wrong answers too."},
    {"add-what-makes-inputs",
     "To try more inputs, give the problem's statement, or add a --generator or a --validator."},
    {"add-what-shrinks",
     "With a format or a --validator, a failing input would be shrunk to a few values; upsolve "
     "init reads a format from the statement."},
    {"mind-the-validator", "With all of its validators, a failing input would be shrunk."},
    {"this-folder", "this folder"},
    {"no-parts",
     "found no tests, generator or format in {0}; name the problem's saved page or URL before the "
     "program, and an accepted solution with --reference. Samples saved there as 1.in and 1.out, "
     "--tests DIR or a --generator work too"},
    {"no-inputs",
     "there are no inputs to try; give the problem's statement, or add --tests DIR or a "
     "--generator"},
    {"cannot-draw",
     "the validator cannot be run backwards to draw them, so add a sample or a --generator"},
    {"no-usable-inputs", "there are no inputs to try: {0:; }"},
    {"nothing-to-generate-with",
     "this problem has nothing to make inputs with; add a --generator, a --validator with tests, "
     "or a format"},

    // Statements.
    {"the-statement", "the statement {0}"},
    {"statement-is-unreadable", "cannot read {0} as a statement: {1}"},
    {"statement-has-no-format", "no format could be read from {0}: {1}"},
    {"test-breaks-the-statement",
     "{0} does not meet the format that upsolve read from the statement {1}: {2}. If that input is "
     "legal, the statement was misread, and upsolve init with --folder writes the format for you "
     "to correct"},
    {"format-is-the-statements",
     "that format was read from the statement {0}; upsolve init prints it"},
    {"only-the-tests-run", "{0}; until then, only the tests run"},
    {"statement-can-be-fetched",
     "To draw inputs from its statement, fetch that once with: upsolve show {0}"},
    {"download-failed",
     "cannot download {0}: {1}. Open it in a browser and save the page, or paste its text into a "
     ".txt file, and give that file in place of the URL"},
    {"guarantee-is-unchecked", "nothing checks this guarantee: {0}"},

    // Tests and inputs.
    {"test-passed-over", "{0}; that test was passed over"},
    {"test-is-malformed", "{0} does not meet the format: {1}"},
    {"test-is-illegal", "{0} is not legal: {1}"},
    {"tests-lack-answers", "the .ans, .out or .a file is missing or empty for {0:, }"},
    {"tests-answered-by-the-reference",
     "the .ans, .out or .a file is missing or empty for {0:, }, so the reference was asked"},
    {"no-legal-input", "found no input that meets the format and its guarantees: {0}"},
    {"no-input-in-time",
     "found no input that meets the format and its guarantees within the budget"},
    {"an-assumed-time-limit", "an assumed time limit of {0} s, or more in a slower language"},
    {"problem-is-unsupported",
     "{0} needs {1}, and upsolve runs only a function of numbers, strings, lists, linked lists and "
     "binary trees"},
    {"problem-takes-a-program",
     "{0} only defines class Solution or solution(...), but this problem takes a program that "
     "reads standard input; add code that reads the input, calls it and prints the result, or name "
     "the right problem, such as leetcode:56"},
    {"function-is-another",
     "{0} defines {1}, but {2} calls {3}; is this the right file and the right problem?"},
    {"name-a-problem",
     "PROBLEM may be a statement's file or URL, a folder, a package, a .format file, or a name "
     "from upsolve list"},
});

}  // namespace

std::span<const Wording> problem_wordings() { return kProblemWordings; }

}  // namespace upsolve::view
