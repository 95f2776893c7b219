// Functions in Java. The driver is compiled once, and its class files lie beside each solution.
#include "run/build/compiler.hpp"
#include "run/embedded.hpp"
#include "run/functions/driver.hpp"
#include "run/languages/drivers/brace_definitions.hpp"
#include "run/languages/drivers/drivers.hpp"
#include "run/text_search.hpp"
#include "support/errors.hpp"
#include "support/translation.hpp"

namespace upsolve::run {
namespace {

/// They share the solution's first line, since Java has no way to renumber lines.
constexpr std::string_view kLeetcodeImports =
    "import java.math.*; import java.util.*; import java.util.concurrent.atomic.*; "
    "import java.util.function.*; import java.util.regex.*; import java.util.stream.*; ";

Definitions read_java_definitions(const Code& code) {
  Definitions found = definitions_with_braces(code);
  // Java has no functions outside a class, other than in a file that is a program.
  std::erase_if(found.all, [](const Definition& one) { return !one.is_method; });
  found.has_entry_point = code.has("main (");
  found.reads_input =
      code.has("System . in") || code.has("FileDescriptor . in") || code.has("readln");
  return found;
}

/// The judge's classes are in no package, so the solution must not be in one either.
void drop_packages(WorkingCopy& copy) {
  Code code(copy);
  std::vector<int> statements = code.find("import javafx . util .");
  if (code.is(0, "package")) statements.push_back(0);
  for (const int first : statements)
    code.replace({first, std::min(code.first_of({first, code.size()}, ";") + 1, code.size())}, "");
  copy.source.bytes = code.edited();
}

void add_java_driver(WorkingCopy& copy, const Function& function, const BuildOptions& options) {
  const File driver{std::string(kDriverClass) + ".java",
                    std::string(embedded("languages/drivers/java_driver.java"))};
  Compiled compiled =
      Compiler({.sandbox = options.sandbox, .helper = true, .deadline = options.deadline})
          .compile({.language = copy.language, .user_path = driver.name, .source = driver});
  if (!compiled.succeeded)
    throw Unavailable(std::string(tr("a function in Java needs JDK 11 or newer")));

  drop_packages(copy);
  const Code code(copy);
  for (File& file : compiled.files) {
    const std::string_view name = up_to(file.name, ".");
    const bool is_wanted = names_a_driver(name) || (code.has(name) && !defines_class(code, name));
    if (file.name.ends_with(".class") && is_wanted) copy.extra_files.push_back(std::move(file));
  }
  if (!function.is_of_programmers()) copy.before = kLeetcodeImports;
  copy.entry = kDriverClass;
  std::erase_if(copy.adaptations, [](const auto& done) { return done.id == "java-class-name"; });
}

}  // namespace

FunctionRules java_functions() { return {read_java_definitions, add_java_driver}; }

}  // namespace upsolve::run
