#include <algorithm>

#include "run/probes/outline.hpp"

namespace upsolve::run {
namespace {

class PythonReader {
 public:
  explicit PythonReader(const Tokens& tokens) : tokens_(tokens) {}

  Outline run() {
    for (int at = 0; at < tokens_.end();) {
      const TokenRange line{at, end_of_line(at)};
      read_line(line);
      at = line.end;
    }
    for (Variable& variable : outline_.variables) variable.kind = kind_of(variable.name);
    return std::move(outline_);
  }

 private:
  /// A line goes on within brackets, and after a backslash.
  int end_of_line(int at) const {
    while (true) {
      at = tokens_.closing(at) + 1;
      const Token& last = tokens_[at - 1];
      const bool is_on_a_later_line =
          tokens_[at].line > last.line + std::ranges::count(last.text, '\n');
      if (at >= tokens_.end() || (is_on_a_later_line && last.text != "\\")) return at;
    }
  }

  void add(Unit::Kind kind, TokenRange range) {
    if (range.first < range.end) outline_.units.push_back({kind, range});
  }

  void read_line(TokenRange line) {
    const int first = line.first;
    if (tokens_.is(first, "import from global nonlocal @")) return;
    for (int at = first; at < line.end; ++at) {
      if (tokens_.is(at, "for")) declare({at + 1, tokens_.find({at, line.end}, "in")});
    }
    if (tokens_.is(first, "if elif while for else try except finally with def class")) {
      const int colon = tokens_.find(line, ":");
      if (tokens_.is(first, "if elif while")) add(Unit::Kind::condition, {first + 1, colon});
      if (tokens_.is(first, "for")) add(Unit::Kind::value, {tokens_.find(line, "in") + 1, colon});
      if (tokens_.is(first, "def")) declare_parameters(first + 2);
      line.first = colon + 1;
    }
    for (const TokenRange statement : tokens_.split(line, ";")) {
      if (tokens_[statement.first].is_literal() && statement.end == statement.first + 1) continue;
      add(Unit::Kind::statement, statement);
      const std::vector<TokenRange> sides = tokens_.split(statement, "=");
      for (std::size_t side = 0; side + 1 < sides.size(); ++side) declare(sides[side]);
    }
  }

  void declare(TokenRange targets) {
    for (int at = targets.first; at < targets.end; ++at) {
      if (tokens_.is(at, "[") && tokens_.is_name(at - 1)) at = tokens_.closing(at);
      const bool is_a_member_or_type = at > targets.first && tokens_.is(at - 1, ". :");
      if (tokens_.is_name(at) && !is_a_member_or_type) declare(at);
    }
  }

  void declare_parameters(int open) {
    for (const TokenRange parameter : tokens_.split({open + 1, tokens_.closing(open)}, ","))
      declare(parameter.first);
  }

  void declare(int name) {
    const std::string_view text = tokens_[name].text;
    if (!tokens_.is(name, "_ self * **") &&
        std::ranges::count(outline_.variables, text, &Variable::name) == 0) {
      outline_.variables.push_back({text, "", {0, tokens_.end()}});
    }
  }

  std::string kind_of(std::string_view name) const {
    for (int at = 0; at < tokens_.end(); ++at) {
      if (tokens_[at].text != name) continue;
      if (tokens_.is(at + 1, "[ .") || tokens_.is(at - 1, "in") ||
          (tokens_.is(at - 2, "len") && tokens_.is(at + 1, ")"))) {
        return "container";
      }
      if (tokens_.is(at + 1, "(")) return "function";
    }
    return "number";
  }

  const Tokens& tokens_;
  Outline outline_;
};

}  // namespace

Outline outline_of_python(const Tokens& tokens) { return PythonReader(tokens).run(); }

}  // namespace upsolve::run
