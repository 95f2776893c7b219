// Go, built without a module.
#include <fmt/format.h>

#include "run/adapt/adapt.hpp"
#include "run/adapt/local_files.hpp"
#include "run/build/toolchain.hpp"
#include "run/languages/list.hpp"
#include "run/text_search.hpp"
#include "support/translation.hpp"

namespace upsolve::run {
namespace {

std::size_t go_raw_literal_length(std::string_view text, std::string_view /*before*/) {
  return text.starts_with('`') ? length_through(text, 1, "`") : 0;
}

std::vector<Opening> go_openings(const Code& code) {
  std::vector<Opening> openings = calls_of(code, {"os . Open (", "ReadFile ("});
  std::ranges::copy(calls_of(code, {"os . Create (", "WriteFile ("}, true),
                    std::back_inserter(openings));
  return openings;
}

void adapt_go(WorkingCopy& copy, const Passes& passes) {
  adapt_to_utf8(copy, passes, /*return_ends_line=*/false);
  // Any other package builds too, but into a library.
  if (Code(copy).has("package main")) copy.entry = "main";

  // Opening a missing file only returns an error, which many programs take as a sign of the judge.
  const FileIdioms idioms{
      .openings = go_openings,
      .input = {.signs = {"Stdin", "fmt . Scan", "fmt . Scanf", "fmt . Scanln", "syscall"}},
      .output = {.signs = {"Stdout", "Print", "Printf", "Println", "syscall"}},
      .arguments = "os . Args",
      .missing_file_throws = false};
  if (passes.local_files) adapt_local_files(copy, idioms);
}

void show_go_root(const Installation& installation, LocatedCommand& located) {
  if (located.toolchain.empty()) return;
  for (const char* part : {"src", "pkg", "VERSION", "go.env"})
    located.toolchain.push_back(installation.prefix / part);
}

bool follows_go_message(std::string_view line) { return !line.starts_with('\t'); }

/// Debian 12 has Go 1.19, and judges have later ones.
std::string too_new_for_go(const WorkingCopy& /*copy*/, std::string_view errors) {
  const auto advice = [](std::string_view feature, std::string_view version) {
    return fmt::format("{}, which needs Go {} or later. Put a newer go first on the PATH", feature,
                       version);
  };
  for (const std::string_view name : {"min", "max", "clear"}) {
    if (mentions(errors, fmt::format("undefined: {}\n", name))) return advice(name, "1.21");
  }
  for (const auto& [name, version] : {std::pair{"cmp", "1.21"},
                                      {"maps", "1.21"},
                                      {"slices", "1.21"},
                                      {"math/rand/v2", "1.22"},
                                      {"iter", "1.23"}}) {
    if (mentions(errors, fmt::format("package {} is not in ", name)))
      return advice(tr("the package {}", name), version);
  }
  const std::string_view ranged = following(errors, "cannot range over ");
  if (mentions(ranged, "type int") || mentions(ranged, "untyped int"))
    return advice("range over an integer", "1.22");
  return "";
}

std::optional<MissingLibrary> missing_go_package(std::string_view errors) {
  const std::string name(following(errors, "no required module provides package ", ":;"));
  if (name.empty()) return std::nullopt;
  return MissingLibrary{
      .what = tr("the package {}", name),
      .remedy = std::string(tr("go is run without modules, so paste its code into the program"))};
}

std::string go_error(const Outcome& outcome) {
  if (!outcome.exited_with(2) || !mentions(outcome.errors, "\ngoroutine ")) return "";
  for (const std::string_view start : {"panic: ", "fatal error: "}) {
    const std::string_view reason = following(outcome.errors, start);
    if (!reason.empty()) return fmt::format("{}{}", start, reason);
  }
  return "";
}

}  // namespace

Language go_language() {
  return {
      .id = "go",
      .extensions = {".go"},
      .source_name = "main.go",
      .syntax = {.raw_literal_length = go_raw_literal_length},
      .build = {"go", "build", "-ldflags=-s -w", "-o", "main", "{source}"},
      .takes_sources = true,
      .run = {"/program/main"},
      .products = {"main"},
      // The collector would put every idle core to work, which counts as CPU time.
      // The last setting keeps Go 1.23 and later from starting a process for telemetry.
      .environment = {"GOMAXPROCS=1", "CGO_ENABLED=0", "GOTOOLCHAIN=local", "GO_TELEMETRY_CHILD=2"},
      // From Go 1.20 on, a build also compiles what it uses of the standard library.
      .build_limits = {.seconds = 90},
      .package = "golang-go",
      .locate = {"env", "GOROOT"},
      .show_libraries = show_go_root,
      // The collector lets the heap grow to twice what is in use.
      .allowance = {.extra_seconds = 2, .extra_megabytes = 512},
      .adapt = adapt_go,
      .without_entry = "a program must start with: package main",
      .banner = "# ",
      .follows_first_message = follows_go_message,
      .missing_in_build = missing_go_package,
      .too_new = too_new_for_go,
      .uncaught_error = go_error,
      .out_of_bounds = {"out of range"},
      .too_deep = {"stack overflow"},
      .out_of_memory = {"runtime: out of memory", "runtime: cannot allocate memory"},
  };
}

}  // namespace upsolve::run
