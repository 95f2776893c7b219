// Java.
//
// Java ties a public class to its file's name and starts a program by its class's name. So the copy
// is named after the class, and the class that has main is looked for. Nothing is renamed.
#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "run/adapt/adapt.hpp"
#include "run/adapt/local_files.hpp"
#include "run/build/artifact.hpp"
#include "run/build/missing_library.hpp"
#include "run/functions/driver.hpp"
#include "run/languages/drivers/drivers.hpp"
#include "run/languages/list.hpp"
#include "run/languages/newer.hpp"
#include "run/text_search.hpp"
#include "run/traceback.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::run {
namespace {

struct JavaClass {
  std::string name;    ///< As the JVM spells it, such as Outer$Inner.
  int end = 0;         ///< The brace that closes it.
  int public_at = -1;  ///< Its keyword `public`, in a class at the top level.
  bool has_main = false;
  bool has_classic_main = false;  ///< It is static and takes strings, as before Java 25.
};

/// The place of a modifier of the declaration whose name or keyword is here, or -1.
int modifier(const Code& code, int at, std::string_view word) {
  for (int before = at - 1; before >= std::max(0, at - 5); --before) {
    if (code[before].kind != Token::Kind::word) break;
    if (code[before].text == word) return before;
  }
  return -1;
}

bool declares_class(const Code& code, int at) {
  const std::string_view word = code[at].text;
  return (word == "class" || word == "enum" || word == "interface" || word == "record") &&
         !code.is(at - 1, ".") && code[at + 1].kind == Token::Kind::word &&
         !code.is(at + 1, "instanceof");
}

bool declares_main(const Code& code, int at) {
  if (!code.is(at, "void main (") || modifier(code, at, "private") >= 0) return false;
  const auto parameters = code.arguments(at + 2);
  constexpr std::size_t kLongestType = 100;
  return code.is(at + 3, ")") ||
         (parameters.size() == 1 &&
          mentions(code.text(parameters[0]).substr(0, kLongestType), "String"));
}

std::vector<JavaClass> classes_in(const Code& code) {
  constexpr std::size_t kLongestFileStem = 249;
  std::vector<JavaClass> classes;
  std::vector<std::size_t> open;
  for (int at = 0; at < code.size(); ++at) {
    while (!open.empty() && classes[open.back()].end < at) open.pop_back();
    if (declares_main(code, at) && !open.empty()) {
      JavaClass& owner = classes[open.back()];
      owner.has_main = true;
      owner.has_classic_main |= modifier(code, at, "static") >= 0 && !code.is(at + 3, ")");
    }
    if (!declares_class(code, at)) continue;

    JavaClass found{.name = std::string(code[at + 1].text)};
    if (open.empty()) {
      found.public_at = modifier(code, at, "public");
    } else {
      found.name.insert(0, classes[open.back()].name + '$');
    }
    if (found.name.size() > kLongestFileStem) break;  // The compiler will refuse it.
    while (at < code.size() && !code.is(at, "{")) ++at;
    found.end = code.closing(at);
    open.push_back(classes.size());
    classes.push_back(std::move(found));
  }
  return classes;
}

/// Such as "week1.day2.", or nothing.
std::string package_prefix(const Code& code) {
  if (!code.is(0, "package")) return "";
  std::string prefix;
  for (int at = 1; code[at].kind == Token::Kind::word || code.is(at, "."); ++at) {
    prefix += code[at].text;
  }
  return prefix + '.';
}

void adapt_java_classes(WorkingCopy& copy) {
  Code code(copy);
  // The compiler puts such a file into a class that is named after it.
  if (is_compact_java(code)) {
    copy.entry = "Main";
    return;
  }
  const std::vector<JavaClass> classes = classes_in(code);

  bool named = false;
  for (const JavaClass& declared : classes) {
    if (declared.public_at < 0) continue;
    if (!std::exchange(named, true)) {
      copy.source.name = declared.name + ".java";
      continue;
    }
    code.replace(declared.public_at, "      ");
    copy.note(model::message("java-public-classes"));
  }

  const auto start = std::ranges::max_element(classes, {}, [](const JavaClass& declared) {
    return std::tuple(declared.has_classic_main, declared.has_main, declared.name == "Main",
                      declared.public_at >= 0);
  });
  const std::string package = package_prefix(code);
  if (start != classes.end()) {
    // A judge would start Main, which may inherit its main.
    const bool inherits = code.has("class Main extends " + start->name);
    if (start->has_main) copy.entry = package + (inherits ? "Main" : start->name);
    if (copy.entry != package + "Main" || (named && copy.source.name != "Main.java")) {
      copy.note(model::message("java-class-name", start->name));
    }
  }
  if (!package.empty()) {
    copy.note(model::message("java-package"));
  }
  copy.source.bytes = code.edited();
}

/// An older compiler accepts the main methods of Java 25, but its JVM cannot start them.
void require_a_jvm_for_main(WorkingCopy& copy, Artifact& artifact) {
  if (names_a_driver(copy.entry)) return;
  const std::vector<JavaClass> classes = classes_in(Code(copy));
  if (std::ranges::any_of(classes, &JavaClass::has_classic_main)) return;
  refuse_too_new(Newer{*copy.language, "Java"}.feature(
                     "a main that is not static void main(String[] args)", "25"),
                 copy.user_path);
  artifact.has_classic_main = false;
}

std::vector<Opening> java_openings(const Code& code) {
  std::vector<Opening> openings = calls_of(
      code, {"FileInputStream (", "FileReader (", "new File (", "Paths . get (", "Path . of ("});
  for (Opening& opening : openings) {
    const int at = opening.at;
    opening.writes = code.is(at - 4, "Files .") &&
                     code.holds({at - 2, at - 1},
                                {"write", "writeString", "newBufferedWriter", "newOutputStream"});
    opening.only_names =
        code.is(at, "new File") ? !code.is(at - 2, "Scanner (") : code[at].text.starts_with("Path");
  }
  std::ranges::copy(calls_of(code, {"FileOutputStream (", "FileWriter ("}, true),
                    std::back_inserter(openings));
  // These wrap a stream more often than they open a file.
  for (const Opening& opening : calls_of(code, {"PrintStream (", "PrintWriter ("}, true)) {
    const int first = opening.path.first;
    if (code[first].is_literal() || code.is(first, "new File")) openings.push_back(opening);
  }
  return openings;
}

void adapt_java(WorkingCopy& copy, const Passes& passes) {
  adapt_to_utf8(copy, passes);
  adapt_java_classes(copy);

  const FileIdioms idioms{
      .openings = java_openings,
      .input = {{"System . in", "FileDescriptor . in", "System . *", "readln"}, {"setIn ("}},
      .output = {{"System . out", "FileDescriptor . out", "System . *", "IO ."}, {"setOut ("}},
      .not_files = {"FileDescriptor"}};
  if (passes.local_files) adapt_local_files(copy, idioms);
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
  copy.note(model::message("unused-import"));
  return true;
}

/// drop_unused_imports cannot tell whether the import of a whole package is used.
bool dropped_a_needed_import(std::string_view first, std::string_view last) {
  return mentions(first, ".*;") && mentions(last, "cannot find symbol");
}

bool follows_javac_message(std::string_view line) {
  return line.starts_with("1 error") || mentions(line, ".java:");
}

std::optional<MissingLibrary> missing_java_package(std::string_view errors) {
  const std::string name(following(errors, "error: package ", " "));
  if (name.empty()) {
    const std::string_view symbol = following(errors, "  symbol: ");
    if (symbol.empty()) return std::nullopt;
    const std::string type(symbol.substr(symbol.rfind(' ') + 1));
    return MissingLibrary{tr("the class {}", type), {type + ".java"}, true};
  }
  // javac also takes a mistyped System in System.out for a package.
  const bool imported = mentions(errors, "import " + name) || mentions(errors, "static " + name);
  const std::string_view top = up_to(name, ".");
  return MissingLibrary{
      tr("the package {}", name),
      {replaced(name, ".", "/"), name + ".java"},
      !imported || (top != "javax" && resembles(top, "java")),
      std::string(tr("Install a JDK that has it, or paste its classes into the program"))};
}

std::string java_error(const Outcome& outcome) {
  if (!outcome.exited_with(1) && !lost_its_thread(outcome)) return "";
  const auto report = from_last(outcome.errors, outcome.code == 1 ? "Exception in thread \"main\""
                                                                  : "Exception in thread \"");
  const std::string_view error = following(report, "\" ");
  const std::string_view cause = following(report, "\nCaused by: ");
  return std::string(error.ends_with("InInitializerError") && !cause.empty() ? cause : error);
}

/// The worker's frames are callMain, the reflection above it and the thread below it.
std::string without_java_worker_frames(std::string_view errors) {
  if (!mentions(errors, "Main.callMain(")) return std::string(errors);
  std::vector<std::string_view> kept;
  bool below_worker = false;
  for (const std::string_view line : lines(errors)) {
    if (line.starts_with("\tat Main.callMain(")) {
      while (!kept.empty() && kept.back().starts_with("\tat ") &&
             (mentions(kept.back(), ".reflect.") || mentions(kept.back(), ".Class.forName"))) {
        kept.pop_back();
      }
      below_worker = true;
    }
    below_worker = below_worker && line.starts_with("\tat ");
    if (!below_worker) kept.push_back(line);
  }
  std::string text;
  for (const std::string_view line : kept) text.append(line).push_back('\n');
  return text;
}

}  // namespace

Language java_language() {
  return {
      .id = "java",
      .title = "Java",
      .extensions = {".java"},
      .source_name = "Main.java",
      .syntax = {.long_quotes = {R"(""")"}},
      // javac goes on after an error, since it may report a missing package only after the uses
      // of its classes.
      .build = {"javac", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData",
                "-J-Xmx768m", "-encoding", "UTF-8", "-proc:none", "-nowarn", "-Xmaxerrs", "100",
                "-d", ".", "{source}"},
      .takes_sources = true,
      // Without the serial collector, its threads nearly double the CPU time. A full stack
      // trace could push the exception's name out of the kept end of standard error.
      .run = {"java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx{megabytes}m",
              "-Xss{stack_kilobytes}k", "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1", "-DBOJ=1",
              "-XX:MaxJavaStackTraceDepth=128", "-cp", "/program", "{entry}"},
      .functions = java_functions(),
      .worker = WarmWorker{.source = "languages/java_worker.java",
                           .name = "Main.java",
                           .built_as = "java",
                           .arguments = {"-cp", "/program/.worker", "Main", "/program"},
                           .fresh_only = "addShutdownHook deleteOnExit finalize setProperty "
                                         "clearProperty getProperties setProperties setDefault "
                                         "setSecurityManager getDeclaredField sun/misc/ "
                                         "java/util/logging/ java/security/Security readln",
                           .without_own_frames = without_java_worker_frames},
      .compiling_program = CompilingProgram{.source = "languages/java_compiler.java",
                                            .name = "Compile.java",
                                            .entry = "Compile",
                                            .run_flags = {"-XX:TieredStopAtLevel=1"}},
      .package = "default-jdk-headless",
      .etc_prefix = "java",
      .allowance = {.time_factor = 2,
                    .extra_seconds = 1,
                    .memory_factor = 2,
                    .extra_megabytes = 16},
      .runtime_megabytes = 128,
      .adapt = adapt_java,
      .remedies = {{"\nimport ", drop_unused_imports}},
      .without_entry = "no class has a method public static void main(String[] args)",
      .finish = require_a_jvm_for_main,
      .follows_first_message = follows_javac_message,
      .missing_in_build = missing_java_package,
      .too_new = too_new_for_java,
      .remedy_hid_a_library = dropped_a_needed_import,
      .uncaught_error = java_error,
      .out_of_bounds = {"IndexOutOfBoundsException"},
      .too_deep = {"StackOverflowError"},
      .out_of_memory = {"java.lang.OutOfMemoryError"},
  };
}

}  // namespace upsolve::run
