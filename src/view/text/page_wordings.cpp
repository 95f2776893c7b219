// How the local page words the messages that name a flag or a command. It has buttons in their
// place, which view/html/remedies.cpp chooses.

#include <array>

#include "view/text/wording.hpp"

namespace upsolve::view {
namespace {

constexpr auto kPageWordings = std::to_array<Wording>({
    {"page:fails-test-unshrunk", "it fails the test {0}; with a reference, that could be shrunk"},
    {"page:other-layout",
     "the words are right, but on {0}, {1}; if the judge compares lines, compare them here too"},
    {"page:time-limit-is-assumed",
     "the judge states no time limit, so {0} s is assumed for this language"},
    {"page:no-line-in-time", "the search for the faulty line ran out of time"},
    {"page:both-may-be-right", "if both answers are right, the problem needs a checker."},
    {"page:reference-misses-a-test",
     "{0} does not give the answer of {1}: {2}. Either it is wrong, or that test's answer is, or "
     "many answers are right and "
     "the problem needs a checker or a tolerance"},
    {"page:reference-is-of-another-kind",
     "the program and {0} never print the same kind of answer: on {1}, {2}. One of them may be for "
     "another problem, and there is no sample to tell which"},
    {"page:generator-layout-is-odd",
     "the program fails on {0} from the generator, but passes it once its spare spaces and blank "
     "lines are taken out; make the generator print the judge's layout, or write a format"},
    {"page:add-a-statement-and-a-reference",
     "To try more inputs, give the problem's statement and an accepted solution."},
    {"page:add-a-reference",
     "With an accepted solution or a brute force, new inputs would be checked for wrong answers "
     "too."},
    {"page:add-what-makes-inputs",
     "To try more inputs, give the problem's statement or a generator."},
    {"page:add-what-shrinks",
     "With the statement or a format, a failing input would be shrunk to a few values."},
    {"page:no-parts",
     "This problem has no inputs to try. Give its statement and an accepted solution."},
    {"page:no-inputs", "there are no inputs to try; give the problem's statement or a generator"},
    {"page:cannot-draw",
     "the validator cannot be run backwards to draw them, so add a sample or a generator"},
    {"page:test-breaks-the-statement",
     "{0} does not meet the format that upsolve read from the statement {1}: {2}. If that input is "
     "legal, correct the format"},
    {"page:format-is-the-statements", "that format was read from the statement {0}"},
    {"page:statement-can-be-fetched", "With its statement, upsolve could make new inputs."},
    {"page:download-failed",
     "cannot download {0}: {1}. Open it in your browser, select all, copy, and paste it here"},
    {"page:collection-may-have-it",
     "the collection {0} may have it, and the search box at the top can download that"},
    {"page:update-may-bring-it", "it is not in your copy of the collection {0} either"},
    {"page:search-the-collections", "the search box at the top looks in your collections"},
    {"page:collection-is-gone", "the collection {0} has no problems left in {1}"},
    {"page:name-is-taken", "there is already a collection named {0}"},
    {"page:source-is-added", "{0} is already the collection {1}"},
    {"page:id-is-ambiguous",
     "\"{0}\" may mean several problems; choose one in the search box at the top"},
    {"page:time-limit-is-unknown",
     "the program was still running after {0} s on {1}, but the package has no time limit, and no "
     "accepted submission that runs here; give it a time limit"},
    {"page:dialogues-lack-answers",
     "the checker needs an answer for {0}, and the package has none, nor a solution that runs "
     "here; give it a reference"},
    {"page:part-has-a-rival", "{0} and {1} have the same job; keep one"},
    {"page:input-is-stray",
     "{0} has no answer and may be no test, so it is not used; add its answer"},
    {"page:several-problems",
     "{0} and {1} are for different problems, by the names of the files beside them; make a new "
     "problem for each"},
    {"page:several-cph-problems",
     "{0} holds the tests of several programs; make a new problem for each"},
    {"page:interactor-is-missing", "This problem is interactive, and it has no interactor."},
    {"page:new-inputs-lack-answers",
     "It did not crash on {0:input}, but nothing could tell whether its outputs were right. Add an "
     "accepted solution or a brute force."},
    {"page:tests-have-no-answers",
     "It did not crash, but no test has an answer to compare its output with. Give the samples "
     "their answers, or add a brute force."},
    {"page:few-in-the-time", "{0}: the time ran out first."},
    {"page:few-were-answered",
     "{0}: most of the {1:input} got no answer. Use a faster reference, or smaller bounds in the "
     "format."},
    {"page:few-were-made",
     "{0}: no more inputs came. Unless these are all that there are, add a format, or a generator "
     "that makes more kinds."},
    {"page:time-ended-in-a-run",
     "The check ran out of time in the middle of a run. Try again when the machine is less busy, "
     "or search for longer."},
    {"page:largest-not-run",
     "No input of the largest size could be made and run, so its time and memory there are "
     "unknown. Narrow the sizes in the format to those that can be drawn, and try a large input of "
     "your own."},
    {"page:near-the-limit",
     "It took {0:.2f} s on {1}, and the time limit is {2} s, but the judge may be faster than this "
     "machine. Make it faster, or raise the limit for a slow machine."},
    {"page:references-mostly-disagree",
     "The references disagree on {1} of {2:input}; for example, {0}. Empty the one that is wrong, "
     "or add a checker if many answers are right."},
    {"page:needs-a-checker",
     "Its output differs from the answer, but the judge accepts many answers, and its checker is "
     "not here. Work out whether this output is right, or add a checker or a tolerance."},
    {"page:unread-guarantee",
     "It fails on this input, but upsolve did not understand all that the statement promises, so "
     "the input may be illegal. If it keeps to what is quoted with it, the failure is real. To "
     "settle it, replace each assume in the format with a rule, or delete it if it restricts "
     "nothing."},
    {"page:bound-is-missing",
     "No input failed, but its time and memory at the real limits are unknown: \"{0}\" Write that "
     "bound in the format, and delete its assume."},
    {"page:only-the-samples-ran",
     "Only the samples ran, since {0}. Write the format, or add a generator."},
});

}  // namespace

std::span<const Wording> page_wordings() { return kPageWordings; }

}  // namespace upsolve::view
