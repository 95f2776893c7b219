// Rust, built by rustc without Cargo.
#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "run/adapt/adapt.hpp"
#include "run/adapt/encoding.hpp"
#include "run/adapt/local_files.hpp"
#include "run/build/missing_library.hpp"
#include "run/languages/list.hpp"
#include "run/text_search.hpp"
#include "support/text.hpp"

namespace upsolve::run {
namespace {

std::size_t rust_raw_literal_length(std::string_view text, std::string_view before) {
  if (before != "r" && before != "br") return 0;
  const auto open = text.find_first_not_of('#');
  if (open == text.npos || text[open] != '"') return 0;
  return length_through(text, open + 1, '"' + std::string(open, '#'));
}

std::vector<Opening> rust_openings(const Code& code) {
  std::vector<Opening> openings = calls_of(code, {"File : : open (", "fs : : read_to_string ("});
  std::ranges::copy(calls_of(code, {"File : : create (", "fs : : write ("}, true),
                    std::back_inserter(openings));
  return openings;
}

void adapt_rust(WorkingCopy& copy, const Passes& passes) {
  adapt_encoding(copy, /*return_ends_line=*/false);
  replace_invalid_bytes(copy);
  if (passes.repairs) adapt_spaces(copy);

  const FileIdioms idioms{.openings = rust_openings,
                          .input = {.signs = {"stdin", "from_raw_fd"}},
                          .output = {.signs = {"println", "print", "stdout", "from_raw_fd"}},
                          .arguments = "env : : args"};
  if (!passes.local_files) return;
  adapt_relative_stdin(copy, idioms);
  adapt_local_files(copy, idioms);
}

constexpr std::string_view kUsualRustModules =
    "std core alloc crate self super array cell char cmp collections convert env fmt fs hash io "
    "iter mem ops process ptr rc slice str string sync thread time vec";

std::optional<MissingLibrary> missing_crate(std::string_view errors) {
  const std::string_view first = following(errors, "error");
  for (const std::string_view start :
       {"unresolved import `", "can't find crate for `", "crate or module `", "module or crate `",
        "unlinked crate `", "missing crate `", "file not found for module `"}) {
    const std::string name(following(first, start, "`"));
    if (name.empty()) continue;
    const bool is_mistake = mentions(name, "::") || is_listed(name, kUsualRustModules) ||
                            resembles(name, "std") ||
                            std::isupper(static_cast<unsigned char>(name[0])) != 0;
    return MissingLibrary{"the crate " + name,
                          {name + ".rs", name + "/mod.rs"},
                          is_mistake,
                          "rustc is run without Cargo, so paste the crate's code into the program"};
  }
  return std::nullopt;
}

std::string rust_error(const Outcome& outcome) {
  constexpr int kPanicStatus = 101;
  if (outcome.aborted() && mentions(outcome.errors, "has overflowed its stack")) {
    return "stack overflow";
  }
  if (!outcome.exited_with(kPanicStatus) && !outcome.aborted()) return "";
  // A later panic only passes the first on from its thread.
  const auto at = outcome.errors.find("panicked at ");
  if (at == std::string::npos) return "";
  const auto report = lines(std::string_view(outcome.errors).substr(at));
  const bool continues = report[0].ends_with(':') && report.size() > 1;
  return continues ? fmt::format("{} {}", report[0], report[1]) : std::string(report[0]);
}

}  // namespace

Language rust_language() {
  return {
      .id = "rust",
      .extensions = {".rs"},
      .source_name = "main.rs",
      .syntax = {.long_quotes = {"\""},
                 .lifetimes = true,
                 .raw_literal_length = rust_raw_literal_length},
      .build = {"rustc", "--edition=2021", "--cap-lints=allow", "--cfg=ONLINE_JUDGE", "--cfg=BOJ",
                "{source}", "-o", "main"},
      .optimize = {"-O", "-Cstrip=symbols"},
      .run = {"/program/main"},
      .products = {"main"},
      .package = "rustc",
      .locate = {"--print", "sysroot"},
      .adapt = adapt_rust,
      .missing_in_build = missing_crate,
      .uncaught_error = rust_error,
      .out_of_bounds = {"index out of bounds"},
      .too_deep = {"has overflowed its stack"},
      .out_of_memory = {"memory allocation of"},
  };
}

}  // namespace upsolve::run
