// Python and PyPy.
#include <algorithm>

#include "run/adapt/adapt.hpp"
#include "run/adapt/encoding.hpp"
#include "run/adapt/local_files.hpp"
#include "run/build/missing_library.hpp"
#include "run/build/toolchain.hpp"
#include "run/languages/drivers/drivers.hpp"
#include "run/languages/list.hpp"
#include "run/languages/newer.hpp"
#include "run/languages/python_compile_step.hpp"
#include "run/text_search.hpp"
#include "run/traceback.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::run {
namespace {

// Encodings.

/// The rest of the line from the word "coding" in a comment such as "# coding: cp949", if Python
/// takes it for the file's encoding.
std::string_view coding_declaration(std::string_view text) {
  for (int number = 1; number <= 2; ++number) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    const auto start = line.find_first_not_of(" \t\f");
    if (start != line.npos && line[start] != '#') break;
    const auto at = std::min(line.find("coding:"), line.find("coding="));
    if (at != line.npos) return line.substr(at);
  }
  return {};
}

bool declares_other_encoding(const WorkingCopy& copy) {
  const std::string declaration = in_lower_case(std::string(coding_declaration(copy.source.bytes)));
  return !declaration.empty() && declaration.find("utf-8") == declaration.npos;
}

/// Python then reads the file as UTF-8.
void disable_coding_declaration(std::string& text) {
  for (auto found = coding_declaration(text); !found.empty(); found = coding_declaration(text)) {
    // Python ignores "Coding", and no other byte has to move.
    text[found.data() - text.data()] = 'C';
  }
}

bool ignore_declared_encoding(WorkingCopy& copy) {
  if (!declares_other_encoding(copy)) return false;
  disable_coding_declaration(copy.source.bytes);
  if (!replace_invalid_bytes(copy)) {
    copy.note(model::message("coding-line"));
  }
  adapt_spaces(copy);
  return true;
}

// Local files.

/// Path("a") opens a file only through a method, which tells the direction.
std::optional<bool> path_object_writes(const Code& code, int open) {
  const int dot = code.closing(open) + 1;
  if (code.is(dot, ". open (")) return has_writing_mode(code, {dot, code.closing(dot + 2)});
  if (code.is(dot, ". write_text") || code.is(dot, ". write_bytes")) return true;
  if (code.is(dot, ". read_text") || code.is(dot, ". read_bytes")) return false;
  return std::nullopt;
}

std::vector<Opening> python_openings(const Code& code) {
  std::vector<Opening> openings;
  if (code.has("def open")) return openings;
  for (Opening opening : calls_of(code, {"open (", "Path ("})) {
    const int at = opening.at;
    if (code.is(opening.path.first, "file =") && opening.path.end > opening.path.first + 2)
      opening.path.first += 2;
    if (code.is(at, "Path")) {
      const std::optional<bool> writes = path_object_writes(code, at + 1);
      if (!writes || opening.later_arguments.end > opening.later_arguments.first) continue;
      opening.writes = *writes;
      opening.only_names = true;
    } else {
      const bool is_method =
          code.is(at - 1, ".") && !code.is(at - 2, "io") && !code.is(at - 2, "codecs");
      if (is_method) continue;
      opening.writes = has_writing_mode(code, opening.later_arguments);
    }
    openings.push_back(opening);
  }
  return openings;
}

bool is_conditional_by_indentation(const Code& code, int at) {
  const Phrases keywords{"if", "elif", "else", "try", "except", "suppress"};
  int indentation = code[at].column + 1;
  for (TokenRange line = code.line_of(at); line.end > 0; line = code.line_of(line.first - 1)) {
    if (code[line.first].column >= indentation) continue;
    indentation = code[line.first].column;
    if (indentation == 0 && code.is(line.first, "def") && is_never_called(code, line.first + 1) &&
        !code.is(code.line_of(line.first - 1).first, "@"))
      return true;
    if (code.holds(line, keywords) && !code.holds(line, {"__name__"})) return true;
  }
  return false;
}

/// As print(x, file=out) and partial(print, file=out) do.
bool prints_to_a_file(const Code& code, int at) {
  const int open = code.is(at - 2, "partial (") ? at - 1 : at + 1;
  return code.is(open, "(") && std::ranges::any_of(code.arguments(open), [&](TokenRange argument) {
           return code.is(argument.first, "file =") && !code.is(argument.first + 2, "None");
         });
}

bool is_used_for_standard_stream(const Code& code, std::string_view sign) {
  if (sign != "print") return code.has(sign);
  const bool redefined = code.has("print = partial ( print , file") ||
                         code.has("print = functools . partial ( print , file");
  return !redefined &&
         !std::ranges::all_of(code.find(sign), [&](int at) { return prints_to_a_file(code, at); });
}

void adapt_python(WorkingCopy& copy, const Passes& passes) {
  if (adapt_encoding(copy)) disable_coding_declaration(copy.source.bytes);
  if (!declares_other_encoding(copy)) {
    replace_invalid_bytes(copy);
    if (passes.repairs) adapt_spaces(copy);
  }

  const FileIdioms idioms{
      .openings = python_openings,
      .input = {{"input (", "= input", "stdin", "open ( 0", "read ( 0", "fileinput"},
                {"stdin =", "input ="}},
      .output = {{"print", "stdout", "open ( 1", "write ( 1"}, {"stdout =", "redirect_stdout ("}},
      .is_used = is_used_for_standard_stream,
      .is_conditional = is_conditional_by_indentation,
      .not_files = {"devnull"},
      .own_path = "__file__"};
  if (passes.local_files) adapt_local_files(copy, idioms);
}

// Libraries.

/// Shows the sandbox the packages of a virtual environment, and those in the user's home.
void add_python_packages(const Installation& installation, LocatedCommand& located) {
  const std::size_t shown = located.toolchain.size();
  std::string search_path;
  for (const std::filesystem::path& folder : installation.library_folders) {
    if (std::error_code missing; !is_directory(folder, missing)) continue;
    search_path += (search_path.empty() ? "PYTHONPATH=" : ":") + folder.string();
    if (folder.string().ends_with("-packages") &&
        !folder.string().starts_with((installation.prefix / "lib").string())) {
      located.toolchain.push_back(folder);
    }
  }
  if (located.toolchain.size() > shown) located.environment.push_back(search_path);
}

constexpr std::string_view kUsualPythonModules =
    "array bisect collections copy dataclasses datetime decimal fractions functools heapq io "
    "itertools math operator os queue random re statistics string sys threading time typing";
// Names that programs take for a module, though no judge on Linux has one.
constexpr std::string_view kMistakenPythonModules =
    "deque defaultdict Counter combinations permutations product stdin msvcrt";

// More standard modules whose names may clash with a user's file, such as code.py.
constexpr std::string_view kOtherPythonModules =
    "abc argparse ast atexit base64 builtins calendar cmath code codecs contextlib csv ctypes "
    "difflib enum gc graphlib hashlib inspect json keyword locale numbers pathlib platform pprint "
    "resource secrets select signal stat struct textwrap token traceback types warnings";

/// Adds the module that is named from this token on, such as a.b, and the packages that hold it.
/// Returns the place after the name, and leaves its folder in `module`.
std::size_t add_python_module(const std::vector<Token>& tokens, std::size_t at, Import& module,
                              std::vector<Import>& imports) {
  while (at < tokens.size() && tokens[at].kind == Token::Kind::word &&
         tokens[at].text != "import") {
    module.path += tokens[at++].text;
    imports.push_back({module.path + ".py", module.relative});
    module.path += '/';
    imports.push_back({module.path + "__init__.py", module.relative});
    if (at == tokens.size() || tokens[at].text != ".") break;
    ++at;
  }
  return at;
}

Syntax python_syntax() { return {.line_comment = "#", .long_quotes = {R"(""")", "'''"}}; }

std::vector<Import> python_imports(std::string_view text) {
  const std::vector<Token> tokens = tokens_of(text, python_syntax());
  const auto is = [&](std::size_t at, std::string_view word) {
    return at < tokens.size() && tokens[at].text == word;
  };
  std::vector<Import> imports;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    Import package;
    if (is(at, "from")) {
      std::size_t name = at + 1;
      for (; is(name, "."); ++name)
        package.path += std::exchange(package.relative, true) ? "../" : "";
      std::vector<Import> found;
      const std::size_t end = add_python_module(tokens, name, package, found);
      // The word is also in "yield from" and "raise from".
      if (!is(end, "import") || tokens[end].line != tokens[end - 1].line) continue;
      imports.insert(imports.end(), found.begin(), found.end());
      at = end;
    }
    if (!is(at, "import")) continue;
    if (is(at + 1, "*")) imports.push_back({package.path + "__init__.py", package.relative, true});
    do {
      while (is(at + 1, "(") || is(at + 1, "\\")) ++at;
      Import module = package;
      at = add_python_module(tokens, at + 1, module, imports);
      if (is(at, "as")) at += 2;
    } while (is(at, ","));
    --at;
  }
  // On a judge the standard module is imported, whatever lies beside the file here.
  std::erase_if(imports, [](const Import& module) {
    const std::string_view top = up_to(up_to(module.path, "/"), ".");
    return !module.relative &&
           (is_listed(top, kUsualPythonModules) || is_listed(top, kOtherPythonModules));
  });
  return imports;
}

std::optional<MissingLibrary> missing_python_module(const Language& language,
                                                    std::string_view error) {
  if (language.id != "python2") {
    if (auto newer = too_new_in_python_run(language, error)) return newer;
  }
  std::string name(following(error, "ModuleNotFoundError: No module named '", "'"));
  if (name.empty()) name = following(error, "ImportError: No module named ");
  if (name.empty()) return std::nullopt;
  const std::string interpreter = language.run.empty() ? "Python" : language.run.front();
  const std::string top(up_to(name, "."));
  return MissingLibrary{
      tr("the module {}", name),
      {top + ".py", top},
      !top.starts_with('_') &&
          (resembles(top, kUsualPythonModules) || is_listed(top, kMistakenPythonModules)),
      tr("Install its package for {} with pip or apt, or name its folder with -I", interpreter),
      true};
}

// Errors.

std::string python_error(const Outcome& outcome) {
  // A traceback that starts in a function was printed by the program, which had caught the error.
  const auto traceback = lines(from_last(outcome.errors, "Traceback (most recent call last):"));
  const bool caught =
      !outcome.of_a_function && traceback.size() > 1 && !traceback[1].ends_with("in <module>");
  if (!lost_its_thread(outcome) && (!outcome.exited_with(1) || caught)) return "";
  for (const std::string_view line : lines(from_last(outcome.errors, "\n  File \""))) {
    if (!line.empty() && !line.starts_with(' ')) return std::string(line);
  }
  return "";
}

/// A traceback starts where its error was caught, so that line stands in a `try` block.
bool python_may_have_caught(std::string_view source, std::string_view errors) {
  const auto uses = [&](std::string_view name) { return mentions(source, name); };
  if (std::ranges::none_of(words("print_exc format_exc exc_info .exception("), uses)) return false;
  const int line = number_at(following(from_last(errors, "Traceback (most"), "\", line "));
  const std::vector<std::string_view> all = lines(source);
  if (line < 1 || line > std::ssize(all) || all[line - 1].empty()) return true;
  return is_space(all[line - 1].front()) || all[line - 1].starts_with("try");
}

std::string without_python_worker_frames(std::string_view errors) {
  if (!mentions(errors, "/.worker/")) return std::string(errors);
  std::string text;
  bool in_worker = false;  // The indented lines under a frame belong to it.
  for (const std::string_view line : lines(errors)) {
    in_worker =
        line.starts_with("  File \"/program/.worker/") || (in_worker && line.starts_with("    "));
    if (!in_worker) text.append(line).push_back('\n');
  }
  return text;
}

}  // namespace

Language python_language() {
  // The user's own folder of packages is not on sys.path until it exists.
  const Command where_python_is{
      "-E", "-c",
      "import site, sys; own = [site.getusersitepackages()] if site.ENABLE_USER_SITE else []; "
      "print(sys.executable, sys.base_prefix, *filter(None, sys.path), *own, sep='\\n')"};
  return {
      .id = "python",
      .title = "Python",
      .extensions = {".py"},
      .source_name = "main.py",
      .syntax = python_syntax(),
      .build = {"python3", "-W", "ignore", "-m", "py_compile", "{source}"},
      .run = {"python3", "-B", "/program/{entry}"},
      // Without a fixed hash seed, the order of a set of strings, and so a failure, would not
      // repeat. NumPy would start a thread for each core, whose spinning counts as CPU time.
      // Baekjoon accepts programs that convert integers of more than 4,300 digits.
      .environment = {"PYTHONHASHSEED=0", "OPENBLAS_NUM_THREADS=1", "PYTHONINTMAXSTRDIGITS=0"},
      .modules = {.imports_in = python_imports},
      .functions = python_functions(),
      .worker = WarmWorker{.source = "languages/python_worker.py",
                           .name = "worker.py",
                           .arguments = {"/program/.worker/worker.py"},
                           .forks = true,
                           .without_own_frames = without_python_worker_frames},
      .package = "python3",
      .locate = where_python_is,
      .show_libraries = add_python_packages,
      .allowance = {.time_factor = 3,
                    .extra_seconds = 2,
                    .memory_factor = 2,
                    .extra_megabytes = 32},
      .adapt = adapt_python,
      .remedies = {{"Error", ignore_declared_encoding}},
      .finish = run_compile_step,
      .too_new = too_new_for_python,
      .missing_in_run = missing_python_module,
      .uncaught_error = python_error,
      .innermost_frame_is_last = true,
      .may_have_caught = python_may_have_caught,
      .out_of_bounds = {"IndexError: "},
      .too_deep = {"RecursionError: "},
      .out_of_memory = {"MemoryError"},
  };
}

Language python2_language() {
  Language old = python_language();
  old.id = "python2";
  old.title = "";
  old.extensions = {};
  old.build.front() = "python2";
  old.run.front() = "python2";
  old.functions = {};
  old.too_new = nullptr;
  old.package = "python2";
  old.locate = {"-E", "-c", "import sys; print(sys.executable); print(sys.prefix)"};
  return old;
}

Language pypy_language() {
  Language pypy = python_language();
  pypy.id = "pypy";
  pypy.title = "";
  pypy.extensions = {};
  pypy.build.front() = "pypy3";
  pypy.run.front() = "pypy3";
  pypy.package = "pypy3";
  pypy.allowance.extra_megabytes = 128;
  pypy.runtime_megabytes = 128;
  return pypy;
}

}  // namespace upsolve::run
