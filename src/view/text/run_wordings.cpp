// What builds and runs say.

#include <array>

#include "view/text/wording.hpp"

namespace upsolve::view {
namespace {

constexpr auto kRunWordings = std::to_array<Wording>({
    // Adaptations.
    {"utf-16", "The file was converted from UTF-16, which a judge refuses."},
    {"byte-order-mark", "A byte-order mark was dropped. A judge refuses it in Java."},
    {"line-ends", "Line ends were changed to line feeds. Judges accept CRLF too."},
    {"not-utf-8",
     "Bytes that are not UTF-8 were replaced. A judge may refuse them: save the file as UTF-8."},
    {"no-break-spaces",
     "No-break or invisible spaces, as from a web page, were made plain. A judge refuses them in "
     "most languages."},
    {"relative-stdin",
     "The path {0} was read as /dev/stdin. Only some judges accept it without the first slash."},
    {"local-input-file",
     "Standard input took the place of the file that {0} opens. On a judge the program fails "
     "unless that is removed."},
    {"local-output-file",
     "Standard output took the place of the file that {0} opens. On a judge the program fails "
     "unless that is removed."},
    {"system-pause",
     "A call such as system(\"pause\") was dropped. A judge may stop a program for it."},
    {"void-main",
     "main was made to return int. A judge refuses void main, or takes its exit status for a "
     "crash."},
    {"visual-c",
     "Names that only Visual C++ has, such as {0}, were given their standard meaning. A judge that "
     "uses gcc refuses them."},
    {"windows-header", "The include of {0} was dropped. A judge on Linux refuses it."},
    {"gets", "gets was declared for the file. A judge refuses it from C++14 on."},
    {"cpp-as-c", "The file is C++, so it was built as C++. A judge refuses it as C."},
    {"older-standard",
     "The file was built as C++{0}. A judge refuses it under a newer standard, where a name "
     "clashes with the library's or a feature is gone."},
    {"c23", "The file was built as C23. A judge refuses it under an older standard."},
    {"import-std",
     "The standard headers took the place of import std. Few judges accept that line."},
    {"rust-edition",
     "The file was built in Rust's edition {0}. A judge refuses it in edition 2021."},
    {"compile-step",
     "The file was first run once with the argument ONLINE_JUDGE. Only AtCoder does that."},
    {"missing-include",
     "A standard header that the file needs was included for it. A judge that uses g++ refuses the "
     "file without it."},
    {"java-public-classes",
     "Only the first class was left public. A judge refuses a file with several."},
    {"java-class-name",
     "The program was started from the class {0}. Most judges refuse a file unless main is in Main "
     "and no other class is public."},
    {"java-package", "The program was started inside its package. A judge refuses a package line."},
    {"unused-import",
     "An unused import of a class that is not there was dropped. A judge refuses it."},
    {"flags-unused", "The compile flags were not used, since only C and C++ take them."},
    {"python-2-as-3",
     "The file may be Python 2, but was run as Python 3. The two can differ, as in division."},
    {"es-module", "The file was run as an ES module. Many judges accept only require()."},
    {"windows-lines",
     "The input was split at \\n, not at \\r\\n. A judge's lines end in \\n alone."},
    {"coding-line",
     "The file was read as UTF-8, though it declares another encoding. A judge refuses it."},

    // What sanitizers find.
    {"fault-outside-heap-block", "access outside a vector or an allocated block"},
    {"fault-outside-local-array", "access outside a local array"},
    {"fault-outside-global-array", "access outside a global array"},
    {"fault-use-after-free", "use of memory that was freed"},
    {"fault-use-after-scope", "use of a local variable that no longer exists"},
    {"fault-stack-overflowed", "the stack overflowed, probably from recursion that is too deep"},
    {"fault-overlapping-copy", "a copy between ranges that overlap"},
    {"fault-negative-size", "a negative size"},
    {"fault-invalid-free", "freeing memory that is not allocated"},
    {"fault-invalid-access", "access through an invalid pointer or index"},
    {"fault-division-by-zero", "division by zero"},
    {"fault-outside-container", "index out of bounds for a container"},
    {"fault-empty-container", "access to an element of an empty container"},
    {"fault-library-assertion", "the library's assertion '{0}"},
    {"fault-assertion", "the assertion '{0}"},
    {"fault-uncaught", "uncaught {0}"},
    {"fault-at", "{0}: {1}"},
    {"windows-format",
     "%I64d was read as %lld, as on Windows. On a judge on Linux it reads and prints wrong values, "
     "so write %lld."},
});

}  // namespace

std::span<const Wording> run_wordings() { return kRunWordings; }

}  // namespace upsolve::view
