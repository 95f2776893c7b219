#include "run/adapt/local_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

namespace upsolve::run {
namespace {

bool holds_token(const Code& code, TokenRange range, const auto& test) {
  for (int at = range.first; at < range.end; ++at) {
    if (test(code[at])) return true;
  }
  return false;
}

/// A descriptor, a device or the program's own text, which a judge has too.
bool names_a_system_file(const Code& code, const FileIdioms& idioms, TokenRange path) {
  const auto is_system = [&](std::string_view text) {
    return text.find("/dev/") != text.npos || text.find("/proc/") != text.npos ||
           text.find_first_of("0123456789") == 0 || (!text.empty() && text == idioms.own_path);
  };
  if (is_system(code.text(path)) || code.holds(path, {"fileno", "fd"}) ||
      code.holds(path, idioms.not_files)) {
    return true;
  }
  if (path.end > path.first + 1 || code[path.first].kind != Token::Kind::word) return false;
  const std::vector<int> assignments = code.find(fmt::format("{} =", code[path.first].text));
  return !assignments.empty() && std::ranges::all_of(assignments, [&](int at) {
    return is_system(code[at + 2].text) || code.holds({at + 2, at + 8}, {"fileno"});
  });
}

/// Where calls are nested, as in new FileWriter(new File("a")), the outer one tells the direction.
std::vector<Opening> outermost_openings(const Code& code, const FileIdioms& idioms) {
  std::vector<Opening> openings = idioms.openings(code);
  std::ranges::sort(openings, {}, &Opening::at);
  std::vector<Opening> outermost;
  for (const Opening& opening : openings) {
    if (outermost.empty() || opening.at >= outermost.back().path.end) outermost.push_back(opening);
  }
  return outermost;
}

class LocalFiles {
 public:
  LocalFiles(const Code& code, const FileIdioms& idioms) : code_(code), idioms_(idioms) {}

  /// Whether the file stands in for a standard stream.
  bool is_leftover(const Opening& opening) const {
    if (names_a_system_file(code_, idioms_, opening.path) ||
        code_.holds(opening.path, {"?", "if", "argv", "args"}))
      return false;

    const int at = opening.at;
    if (!opening.reopened.empty()) {
      // A freopen that fails closes the stream, so testing its result saves nothing.
      const bool tested = code_.is(at - 2, "if (") || code_.is(at - 3, "if ( !");
      return opening.reopened == (opening.writes ? "stdout" : "stdin") &&
             (tested || !is_conditional(at));
    }
    const StreamIdioms& stream = opening.writes ? idioms_.output : idioms_.input;
    if (!uses_standard_stream(stream, opening.writes) && !takes_arguments()) return true;
    if (is_conditional(at)) return false;
    if (is_redirected(opening, stream)) return true;
    return !opening.writes && idioms_.missing_file_throws && !opening.only_names &&
           !takes_arguments() &&
           holds_token(code_, opening.path, std::mem_fn(&Token::is_literal)) && !code_.has("try") &&
           !code_.has("suppress");
  }

 private:
  bool is_conditional(int at) const { return idioms_.is_conditional(code_, at); }

  /// A program that reads its command line, such as a checker, is given real files.
  bool takes_arguments() const {
    const auto is_read = [&](int at) { return !code_.is(at + 2, "]"); };
    return code_.has(idioms_.arguments) || std::ranges::any_of(code_.find("argv ["), is_read) ||
           std::ranges::any_of(code_.find("args ["), is_read);
  }

  bool uses_standard_stream(const StreamIdioms& stream, bool writes) const {
    const auto is_device = [&](const Token& token) {
      return token.text.find(writes ? "/dev/stdout" : "/dev/stdin") != std::string_view::npos;
    };
    return holds_token(code_, {0, code_.size()}, is_device) ||
           std::ranges::any_of(stream.signs, [&](std::string_view sign) {
             return idioms_.is_used == nullptr ? code_.has(sign) : idioms_.is_used(code_, sign);
           });
  }

  bool is_redirected(const Opening& opening, const StreamIdioms& stream) const {
    for (const std::string_view redirect : stream.redirects) {
      for (const int at : few_places(code_, redirect)) {
        TokenRange statement{at, at};
        for (const int end = code_.line_of(at).end;
             statement.end < end && !code_.is(statement.end, ";");) {
          ++statement.end;
        }
        const bool takes_it = (at <= opening.at && opening.at < statement.end) ||
                              code_.holds(statement, {opening.variable});
        if (takes_it) return !is_conditional(at);
      }
    }
    return false;
  }

  const Code& code_;
  const FileIdioms& idioms_;
};

/// Makes "dev/stdin" absolute. It works only on a judge whose working folder is the root.
void adapt_relative_stdin(WorkingCopy& copy, const FileIdioms& idioms) {
  Code code(copy);
  const std::vector<Opening> openings = outermost_openings(code, idioms);
  // The literal is a path if it is opened, or may be the value of a name that is.
  const auto is_opened = [&](int at) {
    const std::string_view variable = assigned_variable(code, at);
    return !code.is(at - 1, "+") && std::ranges::any_of(openings, [&](const Opening& opening) {
      return (opening.path.first <= at && at < opening.path.end) ||
             code.holds(opening.path, {variable}) ||
             (variable.empty() && (code.is(at - 1, "?") || code.is(at - 1, ":")));
    });
  };
  for (int at = 0; at < code.size(); ++at) {
    if (!code[at].is_literal()) continue;
    const std::string_view path = code[at].text.substr(1, code[at].text.size() - 2);
    if ((path != "dev/stdin" && path != "./dev/stdin") || !is_opened(at)) continue;
    code.replace(at, R"("/dev/stdin")");
    copy.note(model::message("relative-stdin", path));
  }
  copy.source.bytes = code.edited();
}

}  // namespace

void adapt_local_files(WorkingCopy& copy, const FileIdioms& idioms) {
  adapt_relative_stdin(copy, idioms);
  Code code(copy);
  const LocalFiles files(code, idioms);
  const std::vector<Opening> openings = outermost_openings(code, idioms);
  if (openings.size() > kMostOpenings) return;
  for (const Opening& opening : openings) {
    const std::string_view path = code.text(opening.path);
    const bool is_temporary = std::ranges::any_of(openings, [&](const Opening& other) {
      return other.writes != opening.writes && code.text(other.path) == path;
    });
    if (is_temporary || !files.is_leftover(opening)) continue;
    code.replace(opening.path, opening.writes ? R"("/dev/stdout")" : R"("/dev/stdin")");
    const model::Place place{copy.user_path, code[opening.at].line};
    copy.note(opening.writes ? model::message("local-output-file", place)
                             : model::message("local-input-file", place));
  }
  copy.source.bytes = code.edited();
}

}  // namespace upsolve::run
