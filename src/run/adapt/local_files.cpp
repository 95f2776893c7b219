// Files that a program opened on its author's machine in place of the standard streams. The path is
// replaced by /dev/stdin or /dev/stdout, which keeps every type and call as it was.
//
// A right program may open files too: a log, or a test input only if it is there. So a path is
// replaced only where the program could not work otherwise: it has no other way to read or write,
// or it unconditionally redirects a standard stream or opens a file whose absence is fatal.
#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "run/adapt/adapt.hpp"
#include "run/adapt/code.hpp"

namespace upsolve::run {
namespace {

using Phrases = std::vector<std::string_view>;

/// Each costs a pass over the text, and a program with more means to use files.
constexpr std::size_t kMostOpenings = 16;

/// Where the phrase starts, or nowhere if that is too often.
std::vector<int> few_places(const Code& code, std::string_view phrase) {
  std::vector<int> places = code.find(phrase);
  if (places.size() > kMostOpenings) places.clear();
  return places;
}

/// How a language deals with one direction, input or output.
struct Direction {
  Phrases openers;    ///< Each ends with the bracket before the path.
  Phrases standard;   ///< Signs that the standard stream is used.
  Phrases redirects;  ///< These put a file in the standard stream's place.
};

struct Dialect {
  Phrases languages;
  Direction input;
  Direction output;
  Phrases openers_with_mode;  ///< The argument after the path tells the direction.
  bool missing_file_throws = true;
};

const Dialect* dialect_of(const Language& language) {
  static const std::vector<Dialect> dialects{
      {.languages = {"c", "cpp"},
       .input = {{},
                 {"cin", "stdin", "scanf", "scanf_s", "getchar", "getchar_unlocked", "gets",
                  "read ( 0", "mmap", "STDIN_FILENO"},
                 {"cin . rdbuf (", "ifstream cin", "define cin", "stdin ="}},
       .output = {{},
                  {"cout", "stdout", "printf", "printf_s", "puts", "putchar", "putchar_unlocked",
                   "write ( 1", "STDOUT_FILENO"},
                  {"cout . rdbuf (", "ofstream cout", "define cout", "stdout ="}},
       .openers_with_mode = {"fopen (", "freopen (", "fopen_s (", "freopen_s ("},
       .missing_file_throws = false},
      {.languages = {"java"},
       .input = {{"FileInputStream (", "FileReader (", "new File (", "Paths . get (",
                  "Path . of ("},
                 {"System . in", "FileDescriptor . in", "System . *"},
                 {"setIn ("}},
       .output = {{"FileOutputStream (", "FileWriter (", "PrintStream (", "PrintWriter ("},
                  {"System . out", "FileDescriptor . out", "System . *"},
                  {"setOut ("}}},
      {.languages = {"python", "pypy"},
       .input = {{},
                 {"input (", "= input", "stdin", "open ( 0", "read ( 0", "fileinput"},
                 {"stdin =", "input ="}},
       .output = {{},
                  {"print", "stdout", "open ( 1", "write ( 1"},
                  {"stdout =", "redirect_stdout ("}},
       .openers_with_mode = {"open (", "Path ("}},
      {.languages = {"javascript"},
       .input = {{"readFileSync (", "createReadStream (", "readFile ("},
                 {"stdin", "readFileSync ( 0", "readSync ( 0", "platform"},
                 {}},
       .output = {{"writeFileSync (", "appendFileSync (", "writeFile (", "createWriteStream ("},
                  {"console", "stdout", "( 1 ,"},
                  {}}},
      {.languages = {"rust"},
       .input = {{"File : : open (", "fs : : read_to_string ("}, {"stdin", "from_raw_fd"}, {}},
       .output = {{"File : : create (", "fs : : write ("},
                  {"println", "print", "stdout", "from_raw_fd"},
                  {}}},
  };
  const auto found = std::ranges::find_if(dialects, [&](const Dialect& dialect) {
    return std::ranges::count(dialect.languages, language.id) > 0;
  });
  return found == dialects.end() ? nullptr : &*found;
}

/// One place where a file is opened.
struct Opening {
  int at = 0;
  TokenRange path;
  bool writes = false;
  std::string_view variable;  ///< That holds the file, if any.
  std::string_view reopened;  ///< The stream that freopen is given.
};

bool holds_token(const Code& code, TokenRange range, const auto& test) {
  for (int at = range.first; at < range.end; ++at) {
    if (test(code[at])) return true;
  }
  return false;
}

bool holds_word(const Code& code, TokenRange range, const Phrases& wanted) {
  return holds_token(
      code, range, [&](const Token& token) { return std::ranges::count(wanted, token.text) > 0; });
}

bool is_literal(const Token& token) { return token.kind == Token::Kind::literal; }

bool is_writing_mode(const Token& token) {
  return token.text == "out" ||
         (is_literal(token) && token.text.find_first_of("wax") == 1 &&
          token.text.find_first_not_of("wxabte+\"'") == std::string_view::npos);
}

/// Python's Path("a") opens a file only through a method, which tells the direction.
std::optional<bool> path_object_writes(const Code& code, int open) {
  const int dot = code.closing(open) + 1;
  if (code.is(dot, ". open ("))
    return holds_token(code, {dot, code.closing(dot + 2)}, is_writing_mode);
  if (code.is(dot, ". write_text") || code.is(dot, ". write_bytes")) return true;
  if (code.is(dot, ". read_text") || code.is(dot, ". read_bytes")) return false;
  return std::nullopt;
}

/// Java's Paths.get("a") is written where such a method takes it.
bool is_given_to_writer(const Code& code, int at) {
  const Phrases writers{"write", "writeString", "newBufferedWriter", "newOutputStream"};
  return code.is(at - 4, "Files .") && std::ranges::count(writers, code[at - 2].text) > 0;
}

/// A descriptor, a device or the program's own text, which a judge has too.
bool is_system_path(const Code& code, TokenRange path) {
  const auto is_system = [](std::string_view text) {
    return text.find("/dev/") != text.npos || text.find("/proc/") != text.npos ||
           text.find_first_of("0123456789") == 0 || text == "__file__" || text == "__filename";
  };
  if (is_system(code.text(path)) ||
      holds_word(code, path, {"fileno", "fd", "FileDescriptor", "devnull", "NULL", "nullptr"})) {
    return true;
  }
  if (path.end > path.first + 1 || code[path.first].kind != Token::Kind::word) return false;
  const std::vector<int> assignments = code.find(fmt::format("{} =", code[path.first].text));
  return !assignments.empty() && std::ranges::all_of(assignments, [&](int at) {
    return is_system(code[at + 2].text) || holds_word(code, {at + 2, at + 8}, {"fileno"});
  });
}

std::string_view assigned_variable(const Code& code, int at) {
  if (const int after = code.closing(at + 1) + 1; code.is(after, "as")) return code[after + 1].text;
  for (const int first = code.line_of(at).first; at > first && !code.is(at, ";"); --at) {
    if (code.is(at, "=")) return code[at - 1].text;
  }
  return "";
}

/// C++ streams get their path where they are declared, or later through open.
void add_stream_openings(const Code& code, std::vector<Opening>& openings) {
  for (const std::string_view type : {"ifstream", "ofstream", "fstream"}) {
    for (const int declared : few_places(code, type)) {
      const std::string_view variable = code[declared + 1].text;
      if (code[declared + 1].kind != Token::Kind::word) continue;
      std::vector<int> brackets{declared + 2};
      for (const int at : few_places(code, fmt::format("{} . open (", variable)))
        brackets.push_back(at + 3);
      for (const int open : brackets) {
        const std::vector<TokenRange> arguments = code.arguments(open);
        if (arguments.empty()) continue;
        const bool writes =
            type == "ofstream" ||
            (arguments.size() > 1 && holds_token(code, arguments[1], is_writing_mode));
        openings.push_back({open - 1, arguments[0], writes, variable});
      }
    }
  }
}

std::vector<Opening> openings_in(const Code& code, const Dialect& dialect) {
  std::vector<Opening> openings;
  const auto add_calls = [&](const Phrases& openers, bool writes, bool has_mode) {
    for (const std::string_view opener : openers) {
      for (const int at : few_places(code, opener)) {
        const std::vector<TokenRange> arguments = code.arguments(code.after(at, opener) - 1);
        const std::size_t path = opener.ends_with("_s (") ? 1 : 0;
        if (path >= arguments.size() || code.is(at - 2, "os .")) continue;
        Opening opening{at, arguments[path], writes, assigned_variable(code, at)};
        if (code.is(opening.path.first, "file =") && opening.path.end > opening.path.first + 2)
          opening.path.first += 2;
        const bool is_method = opener == "open (" && code.is(at - 1, ".") &&
                               !code.is(at - 2, "io") && !code.is(at - 2, "codecs");
        if (is_method) continue;
        // These wrap a stream more often than they open a file.
        const int first = opening.path.first;
        if (opener.starts_with("Print") && !is_literal(code[first]) && !code.is(first, "new File"))
          continue;
        if (has_mode && path + 1 < arguments.size()) {
          opening.writes =
              holds_token(code, {arguments[path + 1].first, arguments.back().end}, is_writing_mode);
        }
        if (is_given_to_writer(code, at)) opening.writes = true;
        if (opener == "Path (") {
          const std::optional<bool> direction = path_object_writes(code, at + 1);
          if (!direction || arguments.size() > 1) continue;
          opening.writes = *direction;
        }
        if (opener.starts_with("freopen")) opening.reopened = code.text(arguments.back());
        openings.push_back(opening);
      }
    }
  };
  add_calls(dialect.output.openers, true, false);
  add_calls(dialect.input.openers, false, false);
  if (!code.has("def open")) add_calls(dialect.openers_with_mode, false, true);
  add_stream_openings(code, openings);

  // Of new FileWriter(new File("a")), the outer call knows the direction.
  std::ranges::sort(openings, {}, &Opening::at);
  std::vector<Opening> outermost;
  for (const Opening& opening : openings) {
    if (outermost.empty() || opening.at >= outermost.back().path.end) outermost.push_back(opening);
  }
  return outermost;
}

// Whether the statement here, or a block around it, runs only on some condition.

bool is_never_called(const Code& code, int name) {
  const Phrases called_unseen{"main", "run"};
  return std::ranges::count(called_unseen, code[name].text) == 0 &&
         code.find(code[name].text).size() == 1;
}

bool is_under_indented(const Code& code, int at) {
  const Phrases keywords{"if", "elif", "else", "try", "except", "suppress"};
  int indentation = code[at].column + 1;
  for (TokenRange line = code.line_of(at); line.end > 0; line = code.line_of(line.first - 1)) {
    if (code[line.first].column >= indentation) continue;
    indentation = code[line.first].column;
    if (indentation == 0 && code.is(line.first, "def") && is_never_called(code, line.first + 1) &&
        !code.is(code.line_of(line.first - 1).first, "@"))
      return true;
    if (holds_word(code, line, keywords) && !holds_word(code, line, {"__name__"})) return true;
  }
  return false;
}

/// A try is no sign of choice here, since Java's compiler asks for one.
bool is_under_braces(const Code& code, int at) {
  const Phrases keywords{"if", "else", "catch", "?"};
  bool in_header = true;
  for (int depth = 0; at >= 0; --at) {
    const std::string_view text = code[at].text;
    if (text == "}") ++depth;
    if (text == "}" || text == ";") in_header = false;
    if (text == "{") in_header = depth == 0;
    if (text == "{" && depth > 0) --depth;
    if (in_header && std::ranges::count(keywords, text) > 0) return true;
    if (in_header && text == "void" && code.is(at + 2, "(") && !code.is(at - 1, ")") &&
        is_never_called(code, at + 1))
      return true;
  }
  return false;
}

class LocalFiles {
 public:
  LocalFiles(const Code& code, const Dialect& dialect, bool by_indentation)
      : code_(code), dialect_(dialect), by_indentation_(by_indentation) {}

  bool is_leftover(const Opening& opening) const {
    if (is_system_path(code_, opening.path) ||
        holds_word(code_, opening.path, {"?", "if", "argv", "args"}))
      return false;

    const int at = opening.at;
    if (!opening.reopened.empty()) {
      // A freopen that fails closes the stream, so testing its result saves nothing.
      const bool tested = code_.is(at - 2, "if (") || code_.is(at - 3, "if ( !");
      return opening.reopened == (opening.writes ? "stdout" : "stdin") &&
             (tested || !is_conditional(at));
    }
    const Direction& direction = opening.writes ? dialect_.output : dialect_.input;
    if (!uses_standard_stream(direction, opening.writes) && !takes_arguments()) return true;
    if (is_conditional(at)) return false;
    if (is_redirected(opening, direction)) return true;
    const bool only_names = code_.is(at, "new File") ? !code_.is(at - 2, "Scanner (")
                                                     : code_[at].text.starts_with("Path");
    return !opening.writes && dialect_.missing_file_throws && !only_names && !takes_arguments() &&
           holds_token(code_, opening.path, is_literal) && !code_.has("try") &&
           !code_.has("suppress");
  }

 private:
  bool is_conditional(int at) const {
    return by_indentation_ ? is_under_indented(code_, at) : is_under_braces(code_, at);
  }

  /// As a checker does, whose files are real.
  bool takes_arguments() const {
    const auto is_read = [&](int at) { return !code_.is(at + 2, "]"); };
    return code_.has(". argv") || code_.has("env : : args") ||
           std::ranges::any_of(code_.find("argv ["), is_read) ||
           std::ranges::any_of(code_.find("args ["), is_read);
  }

  /// As print(x, file=out) and partial(print, file=out) do.
  bool prints_to_a_file(int at) const {
    const int open = code_.is(at - 2, "partial (") ? at - 1 : at + 1;
    return code_.is(open, "(") &&
           std::ranges::any_of(code_.arguments(open), [&](TokenRange argument) {
             return code_.is(argument.first, "file =") && !code_.is(argument.first + 2, "None");
           });
  }

  /// Whether the program's own print takes the place of Python's.
  bool redefines_print() const {
    return by_indentation_ && (code_.has("print = partial ( print , file") ||
                               code_.has("print = functools . partial ( print , file"));
  }

  bool uses_standard_stream(const Direction& direction, bool writes) const {
    const bool own_print = redefines_print();
    const auto is_use = [&](int at) {
      if (code_.is(at, "print") && (own_print || prints_to_a_file(at))) return false;
      return !code_.is(at, "console . error") && !code_.is(at + 1, ". tie") &&
             !code_.is(at + 1, ". sync_with_stdio");
    };
    const auto is_device = [&](const Token& token) {
      return token.text.find(writes ? "/dev/stdout" : "/dev/stdin") != std::string_view::npos;
    };
    return holds_token(code_, {0, code_.size()}, is_device) ||
           std::ranges::any_of(direction.standard, [&](std::string_view sign) {
             return std::ranges::any_of(code_.find(sign), is_use);
           });
  }

  bool is_redirected(const Opening& opening, const Direction& direction) const {
    for (const std::string_view redirect : direction.redirects) {
      for (const int at : few_places(code_, redirect)) {
        TokenRange statement{at, at};
        for (const int end = code_.line_of(at).end;
             statement.end < end && !code_.is(statement.end, ";");) {
          ++statement.end;
        }
        const bool takes_it = (at <= opening.at && opening.at < statement.end) ||
                              holds_word(code_, statement, {opening.variable});
        if (takes_it) return !is_conditional(at);
      }
    }
    return false;
  }

  const Code& code_;
  const Dialect& dialect_;
  bool by_indentation_;
};

/// Such a path works only where the working folder is the root.
void root_device_paths(WorkingCopy& copy, const Dialect& dialect) {
  Code code(copy);
  const std::vector<Opening> openings = openings_in(code, dialect);
  // The literal is a path if it is opened, or may be the value of a name that is.
  const auto is_opened = [&](int at) {
    const std::string_view variable = assigned_variable(code, at);
    return !code.is(at - 1, "+") && std::ranges::any_of(openings, [&](const Opening& opening) {
      return (opening.path.first <= at && at < opening.path.end) ||
             holds_word(code, opening.path, {variable}) ||
             (variable.empty() && (code.is(at - 1, "?") || code.is(at - 1, ":")));
    });
  };
  for (int at = 0; at < code.size(); ++at) {
    if (!is_literal(code[at])) continue;
    const std::string_view path = code[at].text.substr(1, code[at].text.size() - 2);
    if ((path != "dev/stdin" && path != "./dev/stdin") || !is_opened(at)) continue;
    code.replace(at, R"("/dev/stdin")");
    copy.note("relative-stdin", fmt::format("The path {} was read as /dev/stdin. Only some "
                                            "judges accept it without the first slash.",
                                            path));
  }
  copy.source.bytes = code.edited();
}

/// The lines of a local file on Windows. A program that joins the pieces again, or takes just one,
/// works as it is. So does one that splits at line feeds too, or deals with carriage returns
/// itself.
void split_at_line_feeds(WorkingCopy& copy) {
  Code code(copy);
  for (int at = 0; at < code.size(); ++at) {
    if (!is_literal(code[at])) continue;
    const std::string_view inside = code[at].text.substr(1, code[at].text.size() - 2);
    const bool is_separator = code.is(at - 2, "split (");
    if (is_separator ? inside == R"(\n)" : inside.find(R"(\r)") != inside.npos) return;
  }
  for (const int at : few_places(code, ". split (")) {
    const std::string_view separator = code[at + 3].text;
    if (separator != R"('\r\n')" && separator != R"("\r\n")") continue;
    if (code.is(at + 4, ") [") || code.is(at + 4, ") . join")) continue;
    code.replace(at + 3, R"("\n")");
    copy.note("windows-lines",
              "The input was split at \\n, not at \\r\\n. A judge's lines end in \\n alone.");
  }
  copy.source.bytes = code.edited();
}

}  // namespace

void adapt_local_files(WorkingCopy& copy) {
  const Dialect* dialect = dialect_of(*copy.language);
  if (dialect == nullptr) return;
  root_device_paths(copy, *dialect);
  if (copy.language->id == "javascript") split_at_line_feeds(copy);

  Code code(copy);
  const LocalFiles files(code, *dialect, copy.language->syntax.line_comment == "#");
  const std::vector<Opening> openings = openings_in(code, *dialect);

  if (openings.size() > kMostOpenings) return;
  for (const Opening& opening : openings) {
    const std::string_view path = code.text(opening.path);
    const bool is_temporary = std::ranges::any_of(openings, [&](const Opening& other) {
      return other.writes != opening.writes && code.text(other.path) == path;
    });
    if (is_temporary || !files.is_leftover(opening)) continue;
    code.replace(opening.path, opening.writes ? R"("/dev/stdout")" : R"("/dev/stdin")");
    const std::string_view stream = opening.writes ? "output" : "input";
    copy.note(fmt::format("local-{}-file", stream),
              fmt::format("Standard {} took the place of the file that line {} opens. On a judge "
                          "the program fails unless that is removed.",
                          stream, code[opening.at].line));
  }
  copy.source.bytes = code.edited();
}

}  // namespace upsolve::run
