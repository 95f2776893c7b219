// What is said of comparisons, checkers and interactors, and of dialogues.

#include <array>

#include "view/text/wording.hpp"

namespace upsolve::view {
namespace {

constexpr auto kJudgingWordings = std::to_array<Wording>({
    // Comparisons.
    {"layout-blank-line", "line {0} is blank where the answer has {1:word}"},
    {"layout-blank-answer", "line {0} has {1:word} where the answer is blank"},
    {"layout-word-count", "line {0} has {1:word} where the answer has {2}"},
    {"layout-leading-spaces", "line {0} has other leading spaces"},
    {"layout-inner-spaces", "line {0} has other spaces between its words"},
    {"integer-for-integer", "{0} for {1}"},
    {"answer-is-not-json",
     "the answer to {0} is {1}, but a function's result is one JSON value: a string has double "
     "quotes, and true, false and null are in lower case"},

    // Checkers.
    {"both-may-be-right", "if both answers are right, the problem needs a --checker."},
    {"checker-crashed",
     "{0} crashed on {1} and {3}: {2}; fix it, so that it rejects what it cannot read"},
    {"checker-failed", "{0} {1} on {2} and {3}; it must exit with {4}"},
    {"accepts-junk",
     "{0} accepts every kind of junk on {1}, even an empty output, so it can pass no program; it "
     "must exit with {2}"},
    {"verdict-in-words-alone",
     "{0} says \"{1}\" of {2} on {3}, yet its exit status accepts; it must exit with {4}"},
    {"short-output", "the output \"{0}\""},
    {"long-output", "an output that starts \"{0}\""},
    {"empty-output", "an empty output"},
    {"checker-rejects-the-answer",
     "{0} rejects the right answer too on {1} ({2}); fix it, or the reference"},
    {"output-is-no-answer-file",
     "{0} does not take the reference's output as the answer file of some inputs, such as {1}; "
     "those were not judged"},

    // Dialogues.
    {"interactor-says", "the interactor says: {0}"},
    {"interactor-rejects", "the interactor rejects it"},
    {"interactor-wrote", "the interactor wrote \"{0}\", which is not the answer"},
    {"interactor-failed", "{0} {1} on {2}, after {4}; it must exit with {3}"},
    {"interactor-never-listened",
     "{0} {1} on {2}, before it had read anything from the program; fix it, or the input"},
    {"ended-at-line", "{0} at line {1} (`{2}`)"},
    {"ended-in-mid-dialogue",
     "it ended in mid-dialogue; the interactor waited for more, and then {0}"},
    {"interactor-does-not-send", "{0} keeps the program waiting on {1}: {2}"},
    {"left-in-its-buffer", "\"{0}\" stays in its buffer; it must flush each line"},
    {"sent-only-at-the-end",
     "it wrote \"{0}\" only once its input was closed; see that it flushes each line"},
    {"left-without-a-line-end", "its line \"{0}\" has no line end; it must end each line"},
    {"icpc-statuses", "42 to accept, and 43 to reject"},
    {"testlib-statuses", "0 to accept, and 1 or 2 to reject"},
    {"interactor-needs-answers",
     "the dialogue could not be judged on inputs that have no answer file, such as {0}"},
    {"deadlock", "it and the interactor wait for each other"},
    {"missing-flush",
     "A flush is missing: what it printed is still in its buffer while it waits for the reply. "
     "After each line, {0}."},
    {"waits-in-vain",
     "It waits for input that never comes, and says no more with unbuffered output. Compare what "
     "it reads with the dialogue."},
    {"waits-or-lacks-a-flush",
     "It waits for input while the interactor waits for a line. Compare what it reads with the "
     "dialogue. If it has printed more than the dialogue shows, {0}."},
    {"unfinished-line", "Its last line has no line end, for which the interactor may be waiting."},
    {"flush-in-c", "call fflush(stdout)"},
    {"flush-in-cpp", "write std::endl or std::flush to cout, or call fflush(stdout) after printf"},
    {"flush-in-python", "call sys.stdout.flush(), or print with flush=True"},
    {"flush-the-writer", "call {0} on the writer"},
    {"flush-the-output", "flush standard output"},
});

}  // namespace

std::span<const Wording> judging_wordings() { return kJudgingWordings; }

}  // namespace upsolve::view
