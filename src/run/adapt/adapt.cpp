// The order of the passes, and the remedies that only a compiler's complaint can call for.
#include "run/adapt/adapt.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "run/adapt/code.hpp"

namespace upsolve::run {
namespace {

void treat_as_cpp(WorkingCopy& copy) {
  copy.language = language_of_id("cpp");
  copy.source.name = copy.language->source_name;
  copy.note("cpp-as-c", "The file is C++, so it was built as C++. A judge refuses it as C.");
}

bool is_plainly_cpp(const Code& code) {
  const auto lacks_h = [&](int at) {
    return code.is(at + 4, ">") || code.is(at + 3, "bits / stdc");
  };
  return code.has("using namespace") || std::ranges::any_of(code.find("# include <"), lacks_h);
}

void treat_as_module(WorkingCopy& copy) {
  copy.source.name = "main.mjs";
  copy.note("es-module", "The file was run as an ES module. Many judges accept only require().");
}

bool is_plainly_module(const Code& code) {
  const auto is_statement = [&](int at) {
    return code[at].column == 0 && !code.is(at + 1, "(") && !code.is(at + 1, ":");
  };
  const bool awaits_a_stream = code.has("for await") && !code.has("async");
  return awaits_a_stream || std::ranges::any_of(code.find("import"), is_statement) ||
         std::ranges::any_of(code.find("export"), is_statement);
}

// Each remedy returns false if it has nothing to change.

bool add_flags(WorkingCopy& copy, const Command& flags) {
  if (std::ranges::count(copy.flags, flags.back()) > 0) return false;
  copy.flags.insert(copy.flags.end(), flags.begin(), flags.end());
  return true;
}

/// Judges that have C++23 offer C++20 too, so there is nothing to note.
bool use_cpp20(WorkingCopy& copy) { return add_flags(copy, {"-std=gnu++20"}); }

bool use_older_standard(WorkingCopy& copy) {
  if (use_cpp20(copy)) return true;
  for (const int year : {17, 14, 11}) {
    if (!add_flags(copy, {fmt::format("-std=gnu++{}", year)})) continue;
    std::erase_if(copy.adaptations, [](const auto& done) { return done.id == "older-standard"; });
    copy.note("older-standard",
              fmt::format("The file was built as C++{}. A judge refuses it under a newer standard, "
                          "where a name clashes with the library's or a feature is gone.",
                          year));
    return true;
  }
  return false;
}

bool include_the_library(WorkingCopy& copy) {
  if (Code(copy).has("bits / stdc") || !add_flags(copy, {"-include", "bits/stdc++.h"})) {
    return false;
  }
  copy.note("missing-include",
            "A standard header that the file needs was included for it. A judge that uses g++ "
            "refuses the file without it.");
  return true;
}

/// Editors add imports by themselves, also of classes that only the author's project has.
bool drop_unused_imports(WorkingCopy& copy) {
  Code code(copy);
  std::map<std::string_view, int> uses;
  for (int at = 0; at < code.size(); ++at) ++uses[code[at].text];
  for (const int first : code.find("import")) {
    int end = first + 1;
    while (end < code.size() && !code.is(end, ";") && !code.is(end, "import")) ++end;
    const bool standard = code.is(first + 1, "java") || code.is(first + 1, "static java");
    const bool unused = code.is(end - 1, "*") ? !standard : uses[code[end - 1].text] == 1;
    if (unused && code.is(end, ";")) code.replace({first, end + 1}, "");
  }
  std::string edited = code.edited();
  if (edited == copy.source.bytes) return false;
  copy.source.bytes = std::move(edited);
  copy.note("unused-import",
            "An unused import of a class that is not there was dropped. A judge refuses it.");
  return true;
}

bool retry_as_cpp(WorkingCopy& copy) {
  treat_as_cpp(copy);
  return true;
}

bool retry_as_module(WorkingCopy& copy) {
  if (copy.source.name.ends_with(".mjs")) return false;
  treat_as_module(copy);
  return true;
}

struct Remedy {
  std::string_view language;
  std::string_view complaint;  ///< Part of the compiler's message.
  bool (*apply)(WorkingCopy&);
};

constexpr std::array kRemedies{
    Remedy{"c", "execution character set", replace_invalid_bytes},
    Remedy{"cpp", "execution character set", replace_invalid_bytes},
    Remedy{"c", "error", retry_as_cpp},
    Remedy{"cpp", "is ambiguous", use_older_standard},
    Remedy{"cpp", "redeclared as different kind", use_older_standard},
    Remedy{"cpp", "dynamic exception specifications", use_older_standard},
    Remedy{"cpp", "operator>>", use_older_standard},  // Into a char*.
    Remedy{"cpp", "forbidden in C++17", use_older_standard},
    Remedy{"cpp", "invocable as const", use_older_standard},
    Remedy{"cpp", "was not declared", include_the_library},
    Remedy{"cpp", "is not a member of", include_the_library},
    Remedy{"cpp", "does not name a", include_the_library},
    Remedy{"cpp", "incomplete type", include_the_library},
    Remedy{"cpp", ": error: ", use_cpp20},
    Remedy{"python", "Error", ignore_declared_encoding},
    Remedy{"pypy", "Error", ignore_declared_encoding},
    Remedy{"java", "\nimport ", drop_unused_imports},
    Remedy{"javascript", "await is only valid", retry_as_module},
    Remedy{"javascript", "outside a module", retry_as_module},
};

}  // namespace

WorkingCopy adapt(const Language& language, std::string bytes, Passes passes) {
  WorkingCopy copy{&language, {std::string(language.source_name), std::move(bytes)}};
  adapt_encoding(copy);
  if (passes.repairs) adapt_spaces(copy);
  if (passes.repairs && language.id == "c" && is_plainly_cpp(Code(copy))) treat_as_cpp(copy);
  if (language.id == "javascript" && is_plainly_module(Code(copy))) treat_as_module(copy);
  if (language.id == "java") adapt_java_classes(copy);
  if (language.syntax.preprocessor) adapt_c_habits(copy);
  if (passes.repairs && language.syntax.preprocessor) repair_c_habits(copy);
  if (passes.local_files) adapt_local_files(copy);
  return copy;
}

bool remedy(WorkingCopy& copy, std::string_view errors) {
  return std::ranges::any_of(kRemedies, [&](const Remedy& known) {
    return known.language == copy.language->id && errors.find(known.complaint) != errors.npos &&
           known.apply(copy);
  });
}

}  // namespace upsolve::run
