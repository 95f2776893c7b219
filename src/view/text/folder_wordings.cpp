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
    {"part-has-a-rival", "{0} is not used, since {1} has the same job"},
    {"setting-is-not-used", "upsolve does not use {0} in {1}, so programs that need it may fail"},
    {"tests-are-missing",
     "the package lacks {0:test}, starting with {1}; a full package has them all"},
    {"several-formats", "there are several formats, such as {0} and {1}; name one as the problem"},
    {"several-cph-problems", "{0} holds the tests of several programs, so none is used"},
    {"samples-are-dialogues", "{0} is for an interactive problem, so its samples are not used"},
});

}  // namespace

std::span<const Wording> folder_wordings() { return kFolderWordings; }

}  // namespace upsolve::view
