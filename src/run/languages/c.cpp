// C and C++.
#include <fmt/format.h>

#include "run/adapt/encoding.hpp"
#include "run/languages/c_adaptations.hpp"
#include "run/languages/c_headers.hpp"
#include "run/languages/drivers/drivers.hpp"
#include "run/languages/list.hpp"
#include "run/languages/newer.hpp"
#include "run/text_search.hpp"
#include "support/text.hpp"

namespace upsolve::run {
namespace {

std::string native_error(const Outcome& outcome) {
  if (!outcome.aborted()) return "";
  const std::string_view report = from_last(outcome.errors, "terminate called after throwing");
  if (const auto type = following(report, "instance of '", "'"); !type.empty()) {
    const std::string_view what = following(report, "what():  ");
    return what.empty() ? fmt::format("uncaught {}", type) : fmt::format("{}: {}", type, what);
  }
  const auto all = lines(outcome.errors);
  return !all.empty() && mentions(all.back(), ": Assertion ") ? std::string(all.back()) : "";
}

bool follows_gcc_message(std::string_view line) {
  return line.starts_with("compilation terminated") || line.starts_with("collect2:");
}

Sanitizers c_sanitizers() {
  // AddressSanitizer cannot be linked statically, and older ones can collide with the random
  // address of a position-independent program.
  const Command flags{"-O1",
                      "-g1",
                      "-no-pie",
                      "-fsanitize=address,undefined",
                      "-fno-sanitize-recover=all",
                      "-D_GLIBCXX_ASSERTIONS"};
  // Contest programs leave their memory to the system, and how they free it changes no answer.
  const File settings{"sanitizer_settings.c", R"(
#ifdef __cplusplus
extern "C" {
#endif
const char* __asan_default_options(void) {
  return "detect_leaks=0:handle_abort=1:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:"
         "quarantine_size_mb=16:malloc_context_size=0:print_legend=0";
}
const char* __ubsan_default_options(void) { return "print_stacktrace=1"; }
#ifdef __cplusplus
}
#endif
)"};
  return {flags, settings};
}

}  // namespace

Language c_language() {
  return {.id = "c",
          .extensions = {".c"},
          .source_name = "main.c",
          .syntax = c_syntax(),
          // From gcc 14 on, old C such as an undeclared function needs -fpermissive. A char is
          // signed on every judge, and unsigned on Arm.
          .build = {"gcc", "-std=gnu11", "-fpermissive", "-fsigned-char", "-DONLINE_JUDGE", "-DBOJ",
                    "-w", "-fmax-errors=1", "{source}", "-o", "main", "-lm"},
          .optimize = {"-O2", "-static", "-s"},
          .quick = {"-O1"},
          .takes_flags = true,
          .takes_sources = true,
          .run = {"/program/main"},
          .products = {"main"},
          .headers = {.includes_in = c_includes,
                      .extensions = {".h", ".hh", ".hpp", ".hxx", ".h++", ".inl", ".inc", ".ipp",
                                     ".tcc", ".tpp"},
                      .quoted_flag = "-iquote",
                      .folder_flag = "-I",
                      .fallback_flag = "-idirafter"},
          .sanitizers = c_sanitizers(),
          .worker = WarmWorker{.is_linked = true},
          .package = "gcc",
          .adapt = adapt_c,
          .remedies = {{"execution character set", replace_invalid_bytes},
                       {"error", use_c23},
                       {"error", treat_as_cpp}},
          .follows_first_message = follows_gcc_message,
          .missing_in_build = missing_header,
          .missing_optional = missing_optional_header,
          .too_new = too_new_for_gcc,
          .uncaught_error = native_error};
}

Language cpp_language() {
  Language cpp = c_language();
  cpp.id = "cpp";
  cpp.title = "C, C++";
  cpp.extensions = {".cpp", ".cc", ".cxx", ".c++", ".C"};
  cpp.source_name = "main.cpp";
  cpp.build = {"g++",   "-std=gnu++2b", "-fsigned-char",  "-DONLINE_JUDGE",
               "-DBOJ", "-w",           "-fmax-errors=1", "{source}",
               "-o",    "main"};
  cpp.headers.precompiled = "bits/stdc++.h";
  cpp.functions = cpp_functions();
  cpp.package = "g++";
  cpp.remedies = {
      {"execution character set", replace_invalid_bytes},
      {"this auto", pass_lambdas_to_themselves},
      {"import", include_for_import_std},
      {"is ambiguous", use_older_standard},
      {"redeclared as different kind", use_older_standard},
      {"dynamic exception specifications", use_older_standard},
      {"operator>>", use_older_standard},  // Into a char*.
      {"forbidden in C++17", use_older_standard},
      {"invocable as const", use_older_standard},
      {"was not declared", include_the_library},
      {"is not a member of", include_the_library},
      {"does not name a", include_the_library},
      {"incomplete type", include_the_library},
      {": error: ", use_cpp20},
  };
  cpp.out_of_bounds = {"std::out_of_range"};
  cpp.out_of_memory = {"std::bad_alloc"};
  return cpp;
}

}  // namespace upsolve::run
