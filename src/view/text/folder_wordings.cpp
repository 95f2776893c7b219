// What is said of the files in a folder or a package, and of which problem they are for.

#include <array>

#include "view/text/wording.hpp"

namespace upsolve::view {
namespace {

constexpr auto kFolderWordings = std::to_array<Wording>({
    {"part-leads-outside",
     "{0} is a link that leads outside the problem's folder, so it is not used"},
    {"part-is-missing", "{0} is missing, so it is not used"},
    {"part-cannot-run", "{0} is in no language that upsolve runs, so it is not used"},
    {"rule-is-unsupported",
     "upsolve cannot judge by {0} in {1}, so it gives no verdict; use the judge's own tools"},
    {"name-is-not-allowed",
     "{0} has a name that ICPC packages do not allow, so it is not used, as on the judge"},
    {"time-limit-is-unknown",
     "the program was still running after {0} s on {1}, but the package has no time limit, and no "
     "accepted submission that runs here; give --time-limit"},
    {"dialogues-lack-answers",
     "the checker needs an answer for {0}, and the package has none, nor a solution that runs "
     "here; give one with --reference"},
    {"input-is-a-file", "this problem's input is in the file {0}, and standard input is empty"},
    {"output-is-a-file",
     "this problem's output must be in the file {0}, and standard output is not judged"},
    {"tests-are-missing",
     "the package lacks {0:test}, starting with {1}; a full package has them all"},
    {"several-formats", "there are several formats, such as {0} and {1}; name one as the problem"},
    {"part-has-a-rival",
     "{0} and {1} have the same job; keep one, or name it with --checker or --interactor"},
    {"part-is-anothers",
     "{0} is named after another problem, so it is not used; name it after the program to use it"},
    {"tests-have-no-owner",
     "this folder holds several problems, so tests named after none, such as {0}, are not used; "
     "name them after the program to use them"},
    {"not-a-regular-file", "{0} is not a regular file; save its text in one"},
    {"input-is-stray",
     "{0} has no answer and may be no test, so it is not used; add its answer, or run it with "
     "--input"},
    {"metadata-is-a-link", "{0} is a link to no file in the problem's folder; put a copy there"},
    {"key-is-unknown",
     "{0}: upsolve does not know the key {1}; the rules of judging are timeLimitMs, memoryLimitMb, "
     "isSpecialJudge, interactive, compare, ignore_case, tolerance, input_file and output_file"},
    {"several-problems",
     "{0} and {1} are for different problems, by the names of the files beside them; check one at "
     "a time, with upsolve check PROGRAM"},
    {"programs-differ",
     "{0} and {1} seem to be for different problems; check one at a time, or name their problem "
     "first"},
    {"several-cph-problems",
     "{0} holds the tests of several programs; check one at a time, with upsolve check PROGRAM"},
    {"interactor-is-missing",
     "this problem is interactive, and it has no interactor; give one with --interactor"},
    {"problem-is-guessed",
     "The problem is taken to be {0}, from {1}; if it is another, run upsolve check PROBLEM {2}."},
    {"id-with-title", "{0}, \"{1}\""},
    {"id-in-the-name", "the file's name {0}"},
    {"id-in-the-folder", "the folder's name {0}"},
    {"url-in-a-comment", "the link to {0} in a comment"},
});

}  // namespace

std::span<const Wording> folder_wordings() { return kFolderWordings; }

}  // namespace upsolve::view
