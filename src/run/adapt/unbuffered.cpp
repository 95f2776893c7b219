#include "run/adapt/unbuffered.hpp"

#include "run/build/artifact.hpp"
#include "run/build/variant.hpp"
#include "run/text_search.hpp"

namespace upsolve::run {
namespace {

/// This is appended to a C or C++ program. It avoids `int` and `endl`, which may be macros there.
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

}  // namespace

std::optional<Program> with_unbuffered_output(const Program& program, const Deadline& deadline) {
  const std::string& language = program.language;
  if (language.starts_with("python") || language == "pypy") {
    Artifact artifact = *program.artifact;
    artifact.command.environment.emplace_back("PYTHONUNBUFFERED=1");
    return Program{language, program.adaptations,
                   std::make_shared<const Artifact>(std::move(artifact))};
  }
  std::string text(source_text(program));
  if (text.empty()) return std::nullopt;
  if (language == "c" || language == "cpp") {
    text += kUnbufferingCode;
  } else if (language == "java") {
    for (const char* import : {"import java.io.BufferedWriter;", "import java.io.PrintWriter;"})
      text = replaced(std::move(text), import, "");
    text += kUnbufferedJavaWriters;
  } else {
    return std::nullopt;
  }
  return build_variant(program, {std::move(text)}, deadline).program;
}

}  // namespace upsolve::run
