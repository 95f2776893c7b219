// Kotlin for the JVM. Its classes run as Java's do, also in Java's warm worker.
#include <fmt/format.h>

#include "run/adapt/adapt.hpp"
#include "run/adapt/local_files.hpp"
#include "run/build/toolchain.hpp"
#include "run/command.hpp"
#include "run/languages/list.hpp"
#include "run/sandbox/process.hpp"
#include "run/text_search.hpp"
#include "support/errors.hpp"
#include "support/translation.hpp"

namespace upsolve::run {
namespace {

std::size_t kotlin_raw_literal_length(std::string_view text, std::string_view /*before*/) {
  constexpr std::string_view kQuotes = R"(""")";
  return text.starts_with(kQuotes) ? length_through(text, kQuotes.size(), kQuotes) : 0;
}

/// The class that holds main, without its package. Empty if there is no main.
std::string kotlin_main_class(const Code& code) {
  if (!code.has("fun main (")) return "";
  std::string_view owner;
  std::string_view static_owner;
  for (int at = 0; at < code.size(); ++at) {
    if (code.is(at, "fun main (")) {
      static_owner = {};
      break;
    }
    if (code.is(at, "object") || code.is(at, "class")) owner = code[at + 1].text;
    if (!code.is(at, "{")) continue;
    const TokenRange body{at, code.closing(at)};
    if (code.holds(body, {"JvmStatic"}) && code.holds(body, {"main"})) static_owner = owner;
    at = body.end;
  }
  if (!static_owner.empty()) return std::string(static_owner);
  for (const int at : code.find("file : JvmName (")) {
    const std::string_view name = code[at + 4].text;
    if (name.size() > 2) return std::string(name.substr(1, name.size() - 2));
  }
  return "MainKt";
}

std::string kotlin_package_prefix(const Code& code) {
  const std::vector<int> places = code.find("package");
  if (places.empty()) return "";
  std::string prefix;
  int at = places.front();
  do {
    // A name such as `2024` needs its quotes only in the source.
    const int quoted = code.is(at + 1, "`") ? 1 : 0;
    prefix.append(code[at + 1 + quoted].text).push_back('.');
    at += 2 + 2 * quoted;
  } while (code.is(at, "."));
  return prefix;
}

std::vector<Opening> kotlin_openings(const Code& code) {
  std::vector<Opening> openings = calls_of(code, {"FileInputStream (", "FileReader ("});
  std::ranges::copy(calls_of(code, {"FileOutputStream (", "FileWriter ("}, true),
                    std::back_inserter(openings));
  return openings;
}

void adapt_kotlin(WorkingCopy& copy, const Passes& passes) {
  adapt_to_utf8(copy, passes);
  const Code code(copy);
  if (const std::string name = kotlin_main_class(code); !name.empty())
    copy.entry = kotlin_package_prefix(code) + name;

  const FileIdioms idioms{
      .openings = kotlin_openings,
      .input = {{"System . `", "readln", "readlnOrNull", "readLine", "FileDescriptor . `"},
                {"setIn ("}},
      .output = {{"System . out", "print", "println", "FileDescriptor . out"}, {"setOut ("}},
      .not_files = {"FileDescriptor"}};
  if (passes.local_files) adapt_local_files(copy, idioms);
}

/// The folder of Kotlin's jars, as JetBrains, conda, Homebrew and snap lay them out.
std::filesystem::path kotlin_jars() {
  const std::filesystem::path prefix =
      find_command("kotlinc").value_or("").parent_path().parent_path();
  for (const char* folder :
       {"lib", "libexec/kotlin/lib", "libexec/lib", "/snap/kotlin/current/lib"}) {
    if (std::error_code missing; exists(prefix / folder / "kotlin-compiler.jar", missing))
      return canonical(prefix / folder);
  }
  throw Unavailable(std::string(
      tr("kotlin-compiler.jar is not where kotlinc is installed. Put the bin folder of Kotlin's "
         "compiler first on the PATH")));
}

/// kotlinc is a script that looks for Java in the user's environment, which the sandbox lacks. So
/// the compiler's jar is started directly, by the JVM that will run the program.
void use_kotlin_jars(const Installation& /*installation*/, LocatedCommand& located) {
  const std::filesystem::path jars = kotlin_jars();
  const bool is_run = located.words.back() == "{entry}";
  LocatedCommand java = locate(*language_of_id("java"), {"java"}, {});
  if (is_run) {
    // Unlike the class path, this holds for the worker too.
    java.words.push_back(with_doubled_braces(fmt::format(
        "-Xbootclasspath/a:{0}.jar:{0}-jdk7.jar:{0}-jdk8.jar", (jars / "kotlin-stdlib").string())));
  } else {
    java.words.insert(
        java.words.end(),
        {"-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xmx1g", "-Xss16m",
         "-Dkotlin.colors.enabled=false", "-cp", jars / "kotlin-compiler.jar",
         "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler", "-kotlin-home", jars.parent_path()});
  }
  java.words.insert(java.words.end(), located.words.begin() + 1, located.words.end());
  java.toolchain.push_back(jars);
  located = std::move(java);
}

bool follows_kotlinc_message(std::string_view line) { return mentions(line, ".kt:"); }

/// Debian has Kotlin 1.3.
std::string too_new_for_kotlin(const WorkingCopy& /*copy*/, std::string_view errors) {
  const std::string_view name = following(errors, "unresolved reference: ");
  if (name != "readln" && name != "readlnOrNull") return "";
  return fmt::format("{}, which needs Kotlin 1.6 or later. Put a newer kotlinc first on the PATH",
                     name);
}

}  // namespace

Language kotlin_language() {
  Language kotlin = java_language();
  kotlin.finish = nullptr;
  kotlin.id = "kotlin";
  kotlin.title = "";
  kotlin.extensions = {".kt"};
  kotlin.source_name = "Main.kt";
  kotlin.syntax = {.raw_literal_length = kotlin_raw_literal_length};
  kotlin.build = {"kotlinc", "-nowarn", "-d", ".", "{source}"};
  kotlin.build_limits = {.seconds = 90, .megabytes = 2048};
  kotlin.download = "https://kotlinlang.org/docs/command-line.html";
  kotlin.show_libraries = use_kotlin_jars;
  kotlin.adapt = adapt_kotlin;
  kotlin.remedies = {};
  kotlin.without_entry = "there is no fun main()";
  kotlin.banner = "WARNING: ";
  kotlin.follows_first_message = follows_kotlinc_message;
  kotlin.missing_in_build = nullptr;
  kotlin.too_new = too_new_for_kotlin;
  kotlin.remedy_hid_a_library = nullptr;
  return kotlin;
}

}  // namespace upsolve::run
