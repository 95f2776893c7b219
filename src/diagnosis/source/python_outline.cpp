// Outlines Python one logical line at a time. Python declares no types, so a variable's kind is
// guessed from how it is used, and every variable is taken to be in scope everywhere.
#include <algorithm>

#include "diagnosis/source/outline.hpp"

namespace upsolve::diagnosis {
namespace {

class PythonReader {
 public:
  explicit PythonReader(const Code& code) : code_(code) {}

  Outline run() {
    for (int at = 0; at < code_.end();) {
      const TokenRange line{at, end_of_line(at)};
      read_line(line);
      at = line.end;
    }
    for (Variable& variable : outline_.variables) variable.kind = kind_of(variable.name);
    return std::move(outline_);
  }

 private:
  /// The place after the logical line, which goes on within brackets and after a backslash.
  int end_of_line(int at) const {
    while (true) {
      at = code_.past(at);
      const Token& last = code_[at - 1];
      const bool is_on_a_later_line =
          code_[at].line > last.line + std::ranges::count(last.text, '\n');
      if (at >= code_.end() || (is_on_a_later_line && last.text != "\\")) return at;
    }
  }

  void add(Unit::Kind kind, TokenRange range) {
    if (range.first < range.end) outline_.units.push_back({kind, range});
  }

  void read_line(TokenRange line) {
    const int first = line.first;
    if (code_.is_any(first, "import from global nonlocal @")) return;
    for (int at = first; at < line.end; ++at) {
      if (code_.is(at, "for")) declare({at + 1, code_.first_of({at, line.end}, "in")});
    }
    if (code_.is_any(first, "if elif while for else try except finally with def class")) {
      const int colon = code_.first_of(line, ":");
      if (code_.is_any(first, "if elif while")) add(Unit::Kind::condition, {first + 1, colon});
      if (code_.is(first, "for")) add(Unit::Kind::value, {code_.first_of(line, "in") + 1, colon});
      if (code_.is(first, "def")) declare_parameters(first + 2);
      line.first = colon + 1;
    }
    for (const TokenRange statement : code_.split(line, ";")) {
      if (code_[statement.first].is_literal() && statement.end == statement.first + 1) continue;
      add(Unit::Kind::statement, statement);
      const std::vector<TokenRange> sides = code_.split(statement, "=");
      for (std::size_t side = 0; side + 1 < sides.size(); ++side) declare(sides[side]);
    }
  }

  /// Declares the names that an assignment or a `for` binds.
  void declare(TokenRange targets) {
    for (int at = targets.first; at < targets.end; ++at) {
      if (code_.is(at, "[") && code_.is_name(at - 1)) at = code_.inside(at).end;
      const bool is_a_member_or_type = at > targets.first && code_.is_any(at - 1, ". :");
      if (code_.is_name(at) && !is_a_member_or_type) declare(at);
    }
  }

  void declare_parameters(int open) {
    for (const TokenRange parameter : code_.arguments(open)) declare(parameter.first);
  }

  void declare(int name) {
    const std::string_view text = code_[name].text;
    if (!code_.is_any(name, "_ self * **") &&
        std::ranges::count(outline_.variables, text, &Variable::name) == 0) {
      outline_.variables.push_back({text, "", {0, code_.end()}});
    }
  }

  std::string kind_of(std::string_view name) const {
    for (int at = 0; at < code_.end(); ++at) {
      if (code_[at].text != name) continue;
      if (code_.is_any(at + 1, "[ .") || code_.is(at - 1, "in") ||
          (code_.is(at - 2, "len") && code_.is(at + 1, ")"))) {
        return "container";
      }
      if (code_.is(at + 1, "(")) return "function";
    }
    return "number";
  }

  const Code& code_;
  Outline outline_;
};

}  // namespace

Outline outline_of_python(const Code& code) { return PythonReader(code).run(); }

}  // namespace upsolve::diagnosis
