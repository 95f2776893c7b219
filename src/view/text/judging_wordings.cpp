// What is said of checkers and interactors, and of dialogues.

#include <array>

#include "view/text/wording.hpp"

namespace upsolve::view {
namespace {

constexpr auto kJudgingWordings = std::to_array<Wording>({
    // Checkers.
    {"checker-crashed", "{0} crashed on {1}: {2}; fix it"},
    {"checker-failed", "{0} {1} on {2}; it must exit with 0 to accept, and 1 or 2 to reject"},
    {"checker-rejects-the-answer",
     "{0} rejects the right answer too on {1} ({2}); fix it, or the reference"},
    {"output-validator-failed", "{0} {1} on {2}; it must exit with 42 to accept, and 43 to reject"},
    {"output-is-no-answer-file",
     "{0} does not take the reference's output as the answer file of some inputs, such as {1}; "
     "those were not judged"},
    {"no-answer-for-the-checker",
     "no test has an answer for the checker; add them, or a --reference"},

    // Dialogues.
    {"interactor-says", "the interactor says: {0}"},
    {"interactor-rejects", "the interactor rejects it"},
    {"interactor-wrote", "the interactor wrote \"{0}\", which is not the answer"},
    {"interactor-failed", "{0} {1} on {2}; it must exit with {3}"},
    {"icpc-statuses", "42 to accept, and 43 to reject"},
    {"testlib-statuses", "0 to accept, and 1 or 2 to reject"},
    {"interactor-needs-answers",
     "the dialogue could not be judged on inputs that have no answer file, such as {0}"},
    {"deadlock", "it and the interactor wait for each other"},
    {"deadlock-with-held-words",
     "it and the interactor wait for each other; the interactor wrote \"{0}\" only once its input "
     "was closed, so see that the interactor flushes"},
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
