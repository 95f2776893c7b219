#include "run/build/missing_library.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <optional>

#include "run/text_search.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace upsolve::run {
namespace {

// The standard names that contest programs use, and so mistype.
constexpr std::string_view kUsualHeaders =
    "algorithm array assert bit bits/stdc++ bitset cassert cctype cfloat chrono cinttypes climits "
    "cmath complex cstddef cstdint cstdio cstdlib cstring ctime ctype deque float fstream "
    "functional inttypes iomanip ios iostream istream iterator limits list malloc map math memory "
    "numeric ostream queue random ranges regex set sstream stack stdbool stddef stdint stdio "
    "stdlib "
    "string time tuple unistd unordered_map unordered_set utility vector";
constexpr std::string_view kUsualPythonModules =
    "array bisect collections copy dataclasses datetime decimal fractions functools heapq io "
    "itertools math operator os queue random re statistics string sys threading time typing";
constexpr std::string_view kUsualNodeModules = "assert fs os path process readline util";
constexpr std::string_view kUsualRustModules =
    "std core alloc crate self super array cell char cmp collections convert env fmt fs hash io "
    "iter mem ops process ptr rc slice str string sync thread time vec";

// Names that programs take for a header or a module, though no judge on Linux has one.
constexpr std::string_view kMistakenHeaders = "pair priority_queue multiset multimap io process";
constexpr std::string_view kMistakenPythonModules =
    "deque defaultdict Counter combinations permutations product stdin msvcrt";

constexpr std::string_view kRecentHeaders =
    "expected flat_map flat_set format generator mdspan print spanstream stacktrace stdfloat";

bool is_listed(std::string_view name, std::string_view list) {
  return std::ranges::count(words(list), name) > 0;
}

/// The same but for one letter that is added, dropped, changed or swapped with the next.
bool is_within_a_slip(std::string_view one, std::string_view other) {
  while (!one.empty() && !other.empty() && one.front() == other.front()) {
    one.remove_prefix(1);
    other.remove_prefix(1);
  }
  while (!one.empty() && !other.empty() && one.back() == other.back()) {
    one.remove_suffix(1);
    other.remove_suffix(1);
  }
  return (one.size() <= 1 && other.size() <= 1) ||
         (one.size() == 2 && other.size() == 2 && one[0] == other[1] && one[1] == other[0]);
}

bool resembles(std::string_view name, std::string_view list) {
  std::string lower(name);
  for (char& letter : lower) letter = std::tolower(static_cast<unsigned char>(letter));
  return std::ranges::any_of(words(list),
                             [&](std::string_view one) { return is_within_a_slip(lower, one); });
}

std::string_view up_to(std::string_view text, std::string_view stop) {
  return text.substr(0, text.find(stop));
}

struct Lack {
  std::string what;                ///< Such as "the module numpy".
  std::vector<std::string> files;  ///< Where it would be, if it were beside the program.
  bool is_mistake = false;         ///< Unless it is one of the files.
  std::string remedy;
};

std::string header_remedy(std::string_view name) {
  if (is_listed(name, kRecentHeaders)) return "Install a newer g++";
  if (name.starts_with("boost/")) return "Run: sudo apt install libboost-dev";
  if (name.starts_with("gmp")) return "Run: sudo apt install libgmp-dev";
  if (name.starts_with("Eigen/") || name.starts_with("eigen3/")) {
    return "Install libeigen3-dev, and link its folder Eigen into /usr/local/include";
  }
  if (name.starts_with("atcoder/")) {
    return "Copy the AtCoder Library's folder atcoder into /usr/local/include";
  }
  return "Install it under /usr/local/include, or paste it into the program";
}

std::optional<Lack> missing_header(std::string_view errors) {
  const std::string_view line = following(errors, "fatal error: ");
  if (!line.ends_with(": No such file or directory")) return std::nullopt;
  const std::string name(up_to(line, ": No such file"));
  const std::string_view stem = up_to(name, ".");
  return Lack{
      "the header " + name,
      {name},
      resembles(stem, kUsualHeaders) || is_listed(stem, kMistakenHeaders) || name.starts_with('/'),
      header_remedy(name)};
}

std::optional<Lack> missing_python_module(std::string_view error, std::string_view interpreter) {
  const std::string name(following(error, "ModuleNotFoundError: No module named '", "'"));
  if (name.empty()) return std::nullopt;
  const std::string top(up_to(name, "."));
  return Lack{"the module " + name,
              {top + ".py", top},
              !top.starts_with('_') &&
                  (resembles(top, kUsualPythonModules) || is_listed(top, kMistakenPythonModules)),
              fmt::format("Install the package that has it for {}, with pip or apt", interpreter)};
}

std::optional<Lack> missing_node_module(std::string_view error) {
  std::string name(following(error, ": Cannot find module '", "'"));
  if (name.empty()) name = following(error, ": Cannot find package '", "'");
  if (name.empty()) return std::nullopt;
  name = replaced(name, "/program/", "./");
  return Lack{"the module " + name,
              {name, name + ".js", name + ".json", "node_modules/" + name},
              resembles(name, kUsualNodeModules),
              "Install it where node finds it from any folder, or paste it into the program"};
}

std::optional<Lack> missing_java_package(std::string_view errors) {
  const std::string name(following(errors, "error: package ", " "));
  if (name.empty()) {
    const std::string_view symbol = following(errors, "  symbol: ");
    if (symbol.empty()) return std::nullopt;
    const std::string type(symbol.substr(symbol.rfind(' ') + 1));
    return Lack{"the class " + type, {type + ".java"}, true};
  }
  // javac also takes a mistyped System in System.out for a package.
  const bool imported = mentions(errors, "import " + name) || mentions(errors, "static " + name);
  const std::string_view top = up_to(name, ".");
  return Lack{"the package " + name,
              {replaced(name, ".", "/"), name + ".java"},
              !imported || (top != "javax" && resembles(top, "java")),
              "Install a JDK that has it, or paste its classes into the program"};
}

std::optional<Lack> missing_crate(std::string_view errors) {
  const std::string_view first = following(errors, "error");
  for (const std::string_view start :
       {"unresolved import `", "can't find crate for `", "crate or module `", "module or crate `",
        "unlinked crate `", "missing crate `", "file not found for module `"}) {
    const std::string name(following(first, start, "`"));
    if (name.empty()) continue;
    const bool is_mistake = mentions(name, "::") || is_listed(name, kUsualRustModules) ||
                            resembles(name, "std") ||
                            std::isupper(static_cast<unsigned char>(name[0])) != 0;
    return Lack{"the crate " + name,
                {name + ".rs", name + "/mod.rs"},
                is_mistake,
                "rustc is run without Cargo, so paste the crate's code into the program"};
  }
  return std::nullopt;
}

std::optional<Lack> lack_in(const Language& language, std::string_view complaint) {
  if (language.syntax.preprocessor) return missing_header(complaint);
  if (language.id == "java") return missing_java_package(complaint);
  if (language.id == "rust") return missing_crate(complaint);
  if (auto lack = missing_node_module(complaint)) return lack;
  return missing_python_module(complaint, language.run.empty() ? "Python" : language.run.front());
}

}  // namespace

void refuse_missing_library(const Language& language, const std::filesystem::path& source,
                            std::string_view complaint) {
  const std::optional<Lack> lack = lack_in(language, complaint);
  if (!lack) return;
  const std::string program = source.empty() ? "the command" : source.filename().string();
  for (const std::string& file : lack->files) {
    std::error_code ignored;
    if (source.empty() || file.starts_with('/') || file == program) continue;
    // A folder of solutions may well be named after a library or a topic.
    const auto beside = source.parent_path() / file;
    if (!exists(beside, ignored) || (lack->is_mistake && is_directory(beside, ignored))) continue;
    throw Unavailable(printable(
        fmt::format("{} needs {}, which lies beside it, but a program is one file. Paste that code "
                    "into it",
                    program, file)));
  }
  if (lack->is_mistake) return;
  throw Unavailable(printable(
      fmt::format("{} needs {}, which this machine lacks. {}", program, lack->what, lack->remedy)));
}

}  // namespace upsolve::run
