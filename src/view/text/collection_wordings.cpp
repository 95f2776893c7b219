// What is said of collections, and of a problem that is verified.

#include <array>

#include "view/text/wording.hpp"

namespace upsolve::view {
namespace {

constexpr auto kCollectionWordings = std::to_array<Wording>({
    // Adding, updating and removing.
    {"no-such-source",
     "{0} is no folder, no git URL and no known name; the known names are testcase-ac, leetcode, "
     "ac-library and testlib"},
    {"source-is-not-text", "the path {0} is not UTF-8; rename the folder"},
    {"folder-is-in-a-clone", "{0} is part of a collection that upsolve keeps; add a copy of it"},
    {"bad-collection-name",
     "\"{0}\" cannot name a collection; give a --name of at most 100 bytes that has no / or : and "
     "starts with no . or -"},
    {"name-is-built-in", "{0} is the name of a built-in problem; give another with --name"},
    {"name-is-taken", "there is already a collection named {0}; give another name with --name"},
    {"source-is-added", "{0} is already the collection {1}; upsolve collection update renews it"},
    {"no-such-collection", "there is no collection \"{0}\"; upsolve collection list names them"},
    {"collection-is-empty",
     "found no folders of problems in {0}; a collection holds one for each problem, and a single "
     "problem needs no adding: give its path to upsolve check"},
    {"collection-is-too-large",
     "{0} holds more than the limit of {1} folders; add the one that holds the problems"},
    {"collection-is-gone",
     "the collection {0} has no problems left in {1}; put them back, or use upsolve collection "
     "update or remove"},
    {"collection-list-is-newer",
     "{0} has version {1}, but this upsolve reads version {2}; upgrade upsolve"},
    {"clone-failed", "cannot clone {0}, so nothing was changed; git says: {1}"},
    {"clone-has-own-work",
     "{0} was left as it is, since this would lose the changes that you made to it:\n{2:\n}\nMove "
     "the folder {1} elsewhere to keep them, or delete it, and run the command again."},
    {"clone-is-unreadable",
     "{0} was left as it is, since git cannot tell whether you have changed it. Move the folder "
     "{1} elsewhere, or delete it, and run the command again."},
    {"own-file", "  the file {0}"},
    {"own-commit", "  the commit {0}"},
    {"own-branch", "  the branch {0}"},
    {"own-stash", "  the stash {0}"},
    {"more-own-work", "  and {0} more"},
    {"collection-added", "Added {0}, with {1:problem}. upsolve list --search TEXT finds them."},
    {"collection-updated", "{0} is up to date, with {1:problem}."},
    {"library-added", "Added {0}. Programs now find its headers without -I."},
    {"library-updated", "{0} is up to date."},
    {"library-keeps-its-name",
     "{0} is a library, and takes no --name; for a folder of that name, write ./{0}"},
    {"library-is-empty", "{0} holds no {1}, so nothing was changed"},
    {"a-library", "library"},
    {"clone-removed", "Removed {0}, and deleted its clone."},
    {"folder-forgotten", "Removed {0} from the list. Its folder {1} is untouched."},
    {"no-collections", "there are no collections; to get one: upsolve collection add {0}"},
    {"collection-size", "{0:problem}"},
    {"collection-missing", "missing"},

    // Ids.
    {"id-is-ambiguous", "\"{0}\" may mean several problems; name one of these:\n{1:\n}"},
    {"a-choice", "  {0}  {1}"},
    {"more-choices", "  and {0} more, which upsolve list --search shows"},
    {"collection-may-have-it", "the collection {0} may have it: upsolve collection add {0}"},
    {"update-may-bring-it", "a newer {0} may have it: upsolve collection update {0}"},
    {"search-the-collections", "to look in your collections: upsolve list --search TEXT"},
    {"name-is-a-collection", "{0} is a whole collection; upsolve verify --list names its problems"},
    {"unknown-with-advice", "{0}; {1}"},
    {"id-in-name-is-unknown", "{0}.\nNor is there a problem {1}; {2}"},
    {"nothing-matches", "no problem has \"{0}\" in its id or title"},
    {"built-in", "built in"},
    {"credit", "the collection {0}"},
    {"credit-with-source", "the collection {0}, {1}"},

    // The steps of verifying.
    {"building-parts", "building"},
    {"building-part", "building {0}"},
    {"validating", "validating {0}"},
    {"drawing", "drawing, {0:input}"},
    {"checking", "checking {0}, {1:input}"},

    // Its findings and notes.
    {"nothing-to-verify", "name a PROBLEM or a collection; see upsolve verify --help"},
    {"legality-is-untested", "with no format and no usable validator, any input counts as legal"},
    {"nothing-drawn",
     "no legal input could be drawn from the validator or the format; a sample to start from may "
     "help"},
    {"nothing-is-judged",
     "no output can be judged; it takes a reference that answers, or a test with its answer"},
    {"no-verdict", "{0} got no verdict: {1}"},
    {"printed-instead", "it prints \"{0}\" for \"{1}\""},
    {"reference-fails-tests", "{0} does not give the answer of {1:, }: {2} on {3}"},
    {"references-differ", "{0} disagrees with {1} on {2}: {3}"},
    {"reference-fails", "{0} fails on {1}: {2}"},
    {"wrong-program-passes", "{0} is known to be wrong, yet {1:input} found no failure"},
    {"verified", "ok"},
    {"findings", "{0:finding}"},
    {"verified-by", "{0:output} judged, {1:input} drawn, {2:.1f} s"},
    {"verified-in-all", "{0:problem}: {1} ok, {2} with findings; {3} can be checked"},
});

}  // namespace

std::span<const Wording> collection_wordings() { return kCollectionWordings; }

}  // namespace upsolve::view
