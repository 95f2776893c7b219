// C#, built and run by Mono.
#include "run/adapt/adapt.hpp"
#include "run/adapt/local_files.hpp"
#include "run/build/missing_library.hpp"
#include "run/languages/list.hpp"
#include "run/text_search.hpp"
#include "support/text.hpp"

namespace upsolve::run {
namespace {

/// A doubled quote in @"…" reads as the start of another literal, which is verbatim too.
std::size_t csharp_verbatim_length(std::string_view text, std::string_view before) {
  const bool verbatim = before == "@" || before.ends_with('"');
  return verbatim && text.starts_with('"') ? length_through(text, 1, "\"") : 0;
}

std::vector<Opening> csharp_openings(const Code& code) {
  std::vector<Opening> openings =
      calls_of(code, {"File . ReadAllLines (", "File . ReadAllText (", "File . OpenText ("});
  // This wraps a stream more often than it opens a file.
  for (const Opening& opening : calls_of(code, {"StreamReader ("})) {
    if (code[opening.path.first].is_literal()) openings.push_back(opening);
  }
  return openings;
}

void adapt_csharp(WorkingCopy& copy, const Passes& passes) {
  adapt_to_utf8(copy, passes);

  const FileIdioms idioms{.openings = csharp_openings,
                          .input = {{"Console . ReadLine", "Console . Read", "Console . In",
                                     "OpenStandardInput", "static System . Console"},
                                    {"SetIn ("}}};
  if (passes.local_files) adapt_local_files(copy, idioms);
}

bool follows_mcs_message(std::string_view /*line*/) { return true; }

/// What an error about an unknown name shows of the libraries of .NET. Empty for nothing.
std::string newer_csharp_name(const Code& code, std::string_view error) {
  const std::string_view wanted = following(error, "Are you missing `", "'");
  for (const std::string_view rest : {"' and no", "' could not", "' does not exist in"})
    error = up_to(error, rest);
  const std::string_view name = following(from_last(error, "`"), "`", "'");
  if (is_listed(name,
                "PriorityQueue BitOperations Int128 UInt128 HashCode CollectionsMarshal Log2 "
                "MaxBy MinBy Order OrderDescending Chunk DistinctBy Shared TrimEntries")) {
    return std::string(name);
  }
  // A project of .NET 6 or later has these without asking.
  const bool implicit =
      (is_listed(name, "Array Console Convert Math") && !code.has("using System ;")) ||
      is_listed(wanted, "System System.Collections.Generic System.IO System.Linq");
  return implicit ? "implicit usings" : "";
}

/// What the program has of C# 8 and later, or of the libraries of .NET. Empty for nothing.
std::string newer_csharp_feature(const Code& code, std::string_view errors) {
  const std::string_view first = following(errors, "error CS");
  if (first.starts_with("1644")) return std::string(following(first, "Feature `", "'"));
  if (!is_listed(first.substr(0, 4), "1031 1514 1519 1525 1526"))
    return newer_csharp_name(code, first);
  // The rest are syntax errors to mcs.
  if (!code.has("Main (") && code.has("Console")) return "top-level statements";
  for (const auto& [phrase, feature] : {std::pair{") ! .", "the operator !"},
                                        {") ! )", "the operator !"},
                                        {") ! ;", "the operator !"},
                                        {"new (", "new without a type"},
                                        {"switch {", "a switch expression"},
                                        {"using var", "a using declaration"},
                                        {"[ ^", "an index from the end"},
                                        {". .", "a range"},
                                        {"? ? =", "the operator ?\?="},
                                        {"= [", "a collection expression"},
                                        {"is not", "the pattern not"}}) {
    if (code.has(phrase)) return feature;
  }
  for (int at = 0; at < code.size(); ++at) {
    if (code.is(at, "record") && code[at + 1].kind == Token::Kind::word) return "a record";
    if (code.is(at, "namespace")) {
      while (code.is(at + 2, ".")) at += 2;
      if (code.is(at + 2, ";")) return "a file-scoped namespace";
    }
  }
  return "";
}

std::string too_new_for_mono(const WorkingCopy& copy, std::string_view errors) {
  const std::string feature = newer_csharp_feature(Code(copy), errors);
  if (feature.empty()) return "";
  return feature + ", which Mono's compiler does not know. Keep to C# 7 and Mono's libraries";
}

std::string mono_error(const Outcome& outcome) {
  if (!outcome.crashed()) return "";
  return std::string(following(outcome.errors, "[ERROR] FATAL UNHANDLED EXCEPTION: "));
}

}  // namespace

Language csharp_language() {
  return {
      .id = "csharp",
      .extensions = {".cs"},
      .source_name = "main.cs",
      .syntax = {.preprocessor = true, .raw_literal_length = csharp_verbatim_length},
      .build = {"mcs", "-optimize+", "-debug", "-unsafe", "-warn:0", "-langversion:latest",
                "-codepage:utf8", "-define:ONLINE_JUDGE;BOJ", "-r:System.Numerics", "-out:main.exe",
                "{source}"},
      .takes_sources = true,
      // With --debug, a stack trace has line numbers.
      .run = {"mono", "--debug", "/program/main.exe"},
      .products = {"main.exe", "main.exe.mdb"},
      // The sandbox allows neither shared memory nor a debugger's process.
      .environment = {"MONO_DISABLE_SHARED_AREA=1", "MONO_DEBUG=no-gdb-backtrace"},
      .package = "mono-mcs",
      .etc_prefix = "mono",
      .allowance = {.time_factor = 2,
                    .extra_seconds = 1,
                    .memory_factor = 2,
                    .extra_megabytes = 16},
      .runtime_megabytes = 32,
      .adapt = adapt_csharp,
      .follows_first_message = follows_mcs_message,
      .too_new = too_new_for_mono,
      .uncaught_error = mono_error,
      .out_of_bounds = {"IndexOutOfRangeException", "ArgumentOutOfRangeException"},
      .too_deep = {"StackOverflowException"},
      .out_of_memory = {"System.OutOfMemoryException"},
  };
}

}  // namespace upsolve::run
