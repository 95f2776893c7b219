// Output that appears once the program's input is closed would prove nothing: a program that reads
// too much goes on at that point too.
#include "check/diagnose/deadlock.hpp"

#include "judging/interactor.hpp"
#include "run/text_search.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

namespace upsolve::check {
namespace {

/// Goes after a program in C or C++, whose macros may have redefined `int` and `endl`.
constexpr std::string_view kUnbufferingCode = R"(

#include <stdio.h>
__attribute__((constructor)) static void upsolve_unbuffer(void) { setvbuf(stdout, 0, _IONBF, 0); }
#if defined(_GLIBCXX_IOSTREAM) || defined(_LIBCPP_IOSTREAM)
static auto& upsolve_unbuffered = std::unitbuf(std::cout);
#endif
)";

/// These classes hide their namesakes of java.io from a program in the same file.
constexpr std::string_view kUnbufferedJavaWriters = R"(

class BufferedWriter extends java.io.BufferedWriter {
  BufferedWriter(java.io.Writer to) { super(to); }
  BufferedWriter(java.io.Writer to, int size) { super(to, size); }
  public void write(int c) throws java.io.IOException { super.write(c); flush(); }
  public void write(char[] s, int at, int n) throws java.io.IOException {
    super.write(s, at, n); flush();
  }
  public void write(String s, int at, int n) throws java.io.IOException {
    super.write(s, at, n); flush();
  }
}
class PrintWriter extends java.io.PrintWriter {
  PrintWriter(java.io.Writer to) { super(to, true); }
  PrintWriter(java.io.Writer to, boolean flushes) { this(to); }
  PrintWriter(java.io.OutputStream to) { super(to, true); }
  PrintWriter(java.io.OutputStream to, boolean flushes) { this(to); }
  public void write(int c) { super.write(c); flush(); }
  public void write(char[] s, int at, int n) { super.write(s, at, n); flush(); }
  public void write(String s, int at, int n) { super.write(s, at, n); flush(); }
}
)";

bool is_python(std::string_view language) { return language == "python" || language == "pypy"; }
bool is_c_or_cpp(std::string_view language) { return language == "c" || language == "cpp"; }

model::Message how_to_flush(std::string_view language) {
  using model::message;
  if (language == "c") return message("flush-in-c");
  if (language == "cpp") return message("flush-in-cpp");
  if (is_python(language)) return message("flush-in-python");
  if (language == "java" || language == "kotlin" || language == "rust")
    return message("flush-the-writer", "flush()");
  if (language == "go" || language == "csharp") return message("flush-the-writer", "Flush()");
  return message("flush-the-output");
}

std::string unbuffered_source(std::string text, std::string_view language) {
  if (is_c_or_cpp(language)) return text.append(kUnbufferingCode);
  for (const char* import : {"import java.io.BufferedWriter;", "import java.io.PrintWriter;"})
    text = run::replaced(std::move(text), import, "");
  return text.append(kUnbufferedJavaWriters);
}

run::Program build_unbuffered(run::Source source, std::string_view language,
                              const run::BuildOptions& building) {
  const TemporaryFolder folder;
  const std::filesystem::path original =
      std::exchange(source.path, folder.path() / source.path.filename());
  write_file(source.path, unbuffered_source(read_file(original), language));
  if (source.sees_neighbours)
    source.include_folders.insert(source.include_folders.begin(), absolute(original).parent_path());
  return run::build(source, building);
}

/// What the program says with unbuffered output. None where that cannot be tried.
std::optional<std::string> said_unbuffered(const Subject& subject, const run::Source& source,
                                           const run::BuildOptions& building, const Case& tested) {
  const std::string& language = subject.program.language;
  if (!is_python(language) && !is_c_or_cpp(language) && language != "java") return std::nullopt;
  try {
    run::Runner runner(is_python(language) ? subject.program
                                           : build_unbuffered(source, language, building));
    return judging::as_interactor(*subject.problem.checker)
        ->talk(runner, subject.limits, tested.input, tested.answer, building.deadline,
               {.environment = {"PYTHONUNBUFFERED=1"}})
        .solution.outcome.output;
  } catch (const run::CompileError&) {
    return std::nullopt;
  } catch (const Interrupted&) {
    return std::nullopt;
  }
}

}  // namespace

model::Diagnosis explain_deadlock(const Subject& subject, const run::Source& source,
                                  run::BuildOptions building, const Tried& failure,
                                  const OnRun& on_run, const Deadline& deadline) {
  using model::message;
  building.deadline = deadline;
  const std::string& said = failure.attempt.outcome.output;
  const std::optional<std::string> unbuffered =
      said_unbuffered(subject, source, building, failure.tested);
  if (unbuffered) on_run();
  const model::Message remedy = how_to_flush(subject.program.language);
  if (unbuffered && unbuffered->size() > said.size() && unbuffered->starts_with(said))
    return {"missing-flush", {message("missing-flush", remedy)}};
  if (!said.empty() && said.back() != '\n') return {.sentences = {message("unfinished-line")}};
  if (unbuffered == said) return {.sentences = {message("waits-in-vain")}};
  return {.sentences = {message("waits-or-lacks-a-flush", remedy)}};
}

}  // namespace upsolve::check
