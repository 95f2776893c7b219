// What a check says of a program.

#include <array>

#include "view/text/wording.hpp"

namespace upsolve::view {
namespace {

constexpr auto kCheckWordings = std::to_array<Wording>({
    // How a run ended.
    {"exit-status", "exit status {0}"},
    {"signal", "signal {0}: {1}"},
    {"still-running", "still running after {0} s; the limit is {1} s"},
    {"still-waiting", "still waiting after {0} s; the limit is {1} s"},
    {"needed-more-memory", "needed more than {0} MB"},
    {"output-would-not-end", "stopped, since its output would not end"},
    {"checker-says", "the checker says: {0}"},

    // Warnings.
    {"fails-test", "it fails the test {0}"},
    {"fails-test-shrunk", "it fails the test {0}, from which the counterexample was shrunk"},
    {"fails-test-unshrunk", "it fails the test {0}; with a --reference, that could be shrunk"},
    {"failure-did-not-repeat",
     "the failure did not repeat on the same input: look for uninitialised memory, randomness or "
     "the clock"},
    {"over-the-assumed-limit",
     "it took {0:.2f} s on an input of {1:value}; the assumed time limit is {2} s, though the "
     "judge may be faster than this machine"},
    {"other-layout",
     "the words are right, but on {0}, {1}; if the judge compares lines, use --compare lines"},
    {"other-integer",
     "the tolerance accepted the integer {0} on {1}; a judge may want integers exact"},
    {"long-output-unjudged",
     "it was stopped after {0} MB of output on {1}, which has no answer to compare"},
    {"undefined-behaviour-in-a-pass",
     "undefined behaviour, {0} (on {1}); the answers were right here, but may not be on the judge"},
    {"no-landlock",
     "this kernel has no Landlock, so the sandbox rests on bubblewrap and seccomp alone"},

    // The class table.
    {"tally", "{0} {1}"},

    // What was drawn.
    {"draw-summary", "{0:; }"},
    {"range", "{0} {1}..{2}"},
    {"answers-for", "answers for {0} of {1:input}"},
    {"no-draws-rejected", "0% of draws rejected"},
    {"draws-rejected", "{0}% of draws rejected, most as {1:translated}"},
    {"draws-repaired", "{0}% repaired to meet a condition"},

    // Diagnoses.
    {"mistake-matches",
     "{0:translated} This mistake matches on {1} of {1} inputs, {2} of them failing."},
    {"undefined-behaviour", "Undefined behaviour on this input, {0}."},
    {"fails-on-all", "It fails on all {0} inputs tried."},
    {"fails-only-when",
     "It fails only when {0}: on all {1} such inputs tried, and on none of {2} others."},
    {"in-its-failures", "In {0} failures, {1}."},
    {"always-prints", "it always prints {0}"},
    {"prints-modulo", "it prints the answer modulo 2^{0}"},
    {"too-large-by", "its answer is always {0} too large"},
    {"too-small-by", "its answer is always {0} too small"},
    {"too-large", "its answer is always too large"},
    {"too-small", "its answer is always too small"},
    {"is", "{0} is {1}"},
    {"exceeds", "{0} exceeds {1}"},
    {"is-at-least", "{0} is at least {1}"},
    {"is-at-most", "{0} is at most {1}"},
    {"is-less-than", "{0} is less than {1}"},
    {"is-between", "{0} is between {1} and {2}"},
    {"is-positive", "{0} is positive"},
    {"is-negative", "{0} is negative"},
    {"some-case-has", "some case has {0} {1} {2}"},
    {"every-case-has", "every case has {0} {1} {2}"},
    {"some", "some {0}"},
    {"every", "every {0}"},
    {"relation", "{0} {1} {2}"},
    {"somewhere", "{0} somewhere"},
    {"holds-a-value-twice", "{0} holds a value twice"},
    {"is-not-sorted", "{0} is not sorted"},
    {"the-answer", "the answer"},
    {"length-of", "the length of {0}"},
    {"largest-of", "the maximum of {0}"},
    {"smallest-of", "the minimum of {0}"},
    {"largest-of-cases", "the maximum of {0} over the cases"},
    {"smallest-of-cases", "the minimum of {0} over the cases"},
    {"sum-of", "the sum of {0}"},
    {"time-limit-is-assumed",
     "the judge states no time limit, so {0} s is assumed for this language; --time-limit sets "
     "another"},
});

}  // namespace

std::span<const Wording> check_wordings() { return kCheckWordings; }

}  // namespace upsolve::view
