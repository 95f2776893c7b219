// Rust, built by rustc without Cargo.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "run/adapt/adapt.hpp"
#include "run/adapt/local_files.hpp"
#include "run/build/missing_library.hpp"
#include "run/languages/list.hpp"
#include "run/languages/newer.hpp"
#include "run/text_search.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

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

constexpr std::string_view kEditionFlag = "--edition=";
/// The newest comes last, since the errors of the last attempt are searched for a missing crate.
constexpr std::array<std::string_view, 4> kEditions{"2021", "2018", "2015", "2024"};

bool use_next_edition(WorkingCopy& copy) {
  std::string& flag = copy.flags.front();
  const auto* next = std::ranges::find(kEditions, following(flag, kEditionFlag)) + 1;
  if (next == kEditions.end()) return false;
  flag = fmt::format("{}{}", kEditionFlag, *next);
  std::erase_if(copy.adaptations, [](const auto& done) { return done.id == "rust-edition"; });
  copy.note(model::message("rust-edition", *next));
  return true;
}

std::string too_new_for_rust(const WorkingCopy& copy, std::string_view errors) {
  if (!mentions(following(errors, "error"), "`let` expressions in this position are ")) return "";
  return Newer{*copy.language, "Rust"}.feature("a chain of let conditions", "1.88");
}

void adapt_rust(WorkingCopy& copy, const Passes& passes) {
  adapt_to_utf8(copy, passes, /*return_ends_line=*/false);
  copy.flags.push_back(fmt::format("{}{}", kEditionFlag, kEditions.front()));

  const FileIdioms idioms{.openings = rust_openings,
                          .input = {.signs = {"stdin", "from_raw_fd"}},
                          .output = {.signs = {"println", "print", "stdout", "from_raw_fd"}},
                          .arguments = "env : : args"};
  if (passes.local_files) adapt_local_files(copy, idioms);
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
    return MissingLibrary{
        tr("the crate {}", name),
        {name + ".rs", name + "/mod.rs"},
        is_mistake,
        std::string(tr("rustc is run without Cargo, so paste the crate's code into the program"))};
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
  // Before Rust 1.73 it read "panicked at 'boom', a.rs:6:26".
  constexpr std::string_view kOldStart = "panicked at '";
  if (const auto end = report[0].rfind("', ");
      report[0].starts_with(kOldStart) && end != std::string::npos) {
    return fmt::format("panicked at {}: {}", report[0].substr(end + 3),
                       report[0].substr(0, end).substr(std::min(end, kOldStart.size())));
  }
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
      .build = {"rustc", "--cap-lints=allow", "--cfg=ONLINE_JUDGE", "--cfg=BOJ", "{source}", "-o",
                "main"},
      .optimize = {"-O", "-Cstrip=symbols"},
      .run = {"/program/main"},
      .products = {"main"},
      .package = "rustc",
      .locate = {"--print", "sysroot"},
      .allowance = {.extra_megabytes = 16},
      .adapt = adapt_rust,
      .remedies = {{"error", use_next_edition}},
      .missing_in_build = missing_crate,
      .too_new = too_new_for_rust,
      // An old rustc refuses the last edition before it looks for any crate.
      .remedy_hid_a_library = [](std::string_view, std::string_view) { return true; },
      .uncaught_error = rust_error,
      .out_of_bounds = {"index out of bounds"},
      .too_deep = {"stack overflow"},
      .out_of_memory = {"memory allocation of"},
  };
}

}  // namespace upsolve::run
