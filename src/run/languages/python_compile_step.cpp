#include "run/languages/python_compile_step.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "run/adapt/code.hpp"
#include "run/build/compiler.hpp"
#include "run/build/missing_library.hpp"
#include "run/languages/newer.hpp"
#include "run/text_search.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::run {
namespace {

/// The place of the literal that the program compares its arguments with, or -1.
int compile_step_guard(const Code& code) {
  for (int at = 0; at < code.size(); ++at) {
    if (is_listed(code[at].text, R"("ONLINE_JUDGE" 'ONLINE_JUDGE')") &&
        code.holds(code.line_of(at), {"argv"}))
      return at;
  }
  return -1;
}

/// Many programs go on after their step and then die for lack of input, which AtCoder overlooks.
bool died_in_the_step(const Code& code, int guard, std::string_view errors,
                      const std::string& script) {
  const TokenRange condition = code.line_of(guard);
  int after = condition.end;
  while (after < code.size() && code[after].column > code[condition.first].column) {
    after = code.line_of(after).end;
  }
  const int last_line = after < code.size() ? code[after].line - 1 : code[after - 1].line;
  return std::ranges::any_of(lines(errors), [&](std::string_view frame) {
    const int line = number_at(following(frame, script + "\", line "));
    return line >= code[guard].line && line <= last_line;
  });
}

}  // namespace

void run_compile_step(WorkingCopy& copy, Artifact& artifact) {
  Code code(copy);
  const int guard = compile_step_guard(code);
  if (guard < 0) return;
  const auto refuse = [&](std::string_view how) {
    throw Unavailable(printable(
        tr("{} uses AtCoder's compile step, which {}", copy.user_path.filename().string(), how)));
  };
  const Language& language = *copy.language;
  LocatedCommand command = artifact.command;
  // The sandbox returns the files only of a command that succeeds.
  command.words = {
      "/bin/sh",          "-c",          R"("$0" "$@" || true)", command.words.front(), "-B",
      artifact.copy_name, "ONLINE_JUDGE"};
  Compiled step;
  try {
    step = Compiler(artifact.inputs->options)
               .run_script(language, command, artifact.files, artifact.copy_name,
                           Caching::on_silent_success);
  } catch (const CompileError&) {
    refuse(tr("passes the limits of a build here"));
  }
  // os.system does not raise an error for a tool that is missing.
  for (const std::string_view line : lines(step.errors))
    if (line.starts_with("sh: ") && line.ends_with("not found"))
      refuse(tr("needs a tool that is not installed: {}", line));
  if (died_in_the_step(code, guard, step.errors, artifact.copy_name)) {
    const std::string_view error = lines(step.errors).back();
    refuse_missing_library(language.missing_in_run(language, error), artifact.source,
                           artifact.given);
    refuse(tr("fails here: {}", error));
  }

  for (File& made : step.files) {
    if (std::ranges::count(artifact.files, made.name, &File::name) > 0) continue;
    if (made.bytes.starts_with("\177ELF") && !mentions(made.name, ".so") &&
        !made.name.ends_with(".o"))
      refuse(fmt::format("makes the program {}. A solution may not start another one here",
                         made.name));
    artifact.files.push_back(std::move(made));
  }
  // The step's files lie beside the script, and a run opens them by their bare names.
  code.replace(guard, R"((__import__("os").chdir(__import__("sys").path[0]) or "ONLINE_JUDGE"))");
  std::ranges::find(artifact.files, artifact.copy_name, &File::name)->bytes = code.edited();
  copy.note(model::message("compile-step"));
}

}  // namespace upsolve::run
