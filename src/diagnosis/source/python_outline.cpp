// Outlines Python one logical line at a time. Python declares no types, so a variable's kind is
// guessed from how it is used. It is in scope from its first assignment to the end of its function.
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
      start_a_line(at);
      read_line(line);
      at = line.end;
    }
    while (!blocks_.empty()) end_a_block(code_.end());
    for (Variable& variable : outline_.variables) variable.kind = kind_of(variable);
    return std::move(outline_);
  }

 private:
  struct Block {
    int column = 0;
    int function = -1;
    int end_of_function = 0;
    int loops = 0;
    bool is_a_class = false;
    int previous = -1;  ///< The start of its latest statement.
  };

  void add_a_gap(int at, bool ends_a_block) {
    const Block& block = blocks_.back();
    if (at == 0 || block.is_a_class ||
        code_.is_any(block.previous, "return break continue raise import from def class @"))
      return;
    outline_.units.push_back(
        {Unit::Kind::gap, {at, at}, "", block.function, block.loops, block.previous, ends_a_block});
  }

  void end_a_block(int at) {
    add_a_gap(at, true);
    blocks_.pop_back();
  }

  /// Ends or starts the blocks that the line's indentation calls for, and adds the gap before it.
  void start_a_line(int at) {
    const int column = code_[at].column;
    while (blocks_.size() > 1 && blocks_.back().column > column) end_a_block(at);
    if (Block inner = blocks_.back(); column > inner.column && at > 0) {
      if (code_.is(head_, "def"))
        inner = {.function = head_ + 1, .end_of_function = end_of_block(head_)};
      if (code_.is_any(head_, "for while")) ++inner.loops;
      inner.column = column;
      inner.is_a_class = code_.is(head_, "class");
      inner.previous = -1;
      blocks_.push_back(inner);
    }
    // A decorator or a base class may call a function that nothing in the source names.
    const bool has_a_base = blocks_.size() > 1 && code_.is(blocks_.front().previous + 2, "(");
    if (code_.is(at, "def") && blocks_.back().function < 0 && !code_.is(head_, "@") &&
        !has_a_base && (outline_.functions.empty() || outline_.functions.back().body.end <= at))
      outline_.functions.push_back({at + 1, {at, end_of_block(at)}});
    if (code_.is(at, "def")) first_def_ = std::min(first_def_, at);
    head_ = at;
    if (code_.is_any(at, "else elif except finally")) return;
    add_a_gap(at, false);
    blocks_.back().previous = at;
  }

  /// The place after the last line that is indented under this one.
  int end_of_block(int head) const {
    int at = end_of_line(head);
    while (at < code_.end() && code_[at].column > code_[head].column) at = end_of_line(at);
    return at;
  }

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
    if (range.first < range.end)
      outline_.units.push_back({kind, range, "", blocks_.back().function, blocks_.back().loops});
  }

  void read_line(TokenRange line) {
    const int first = line.first;
    if (code_.is_any(first, "import from global nonlocal @")) return;
    // A function may use a global that is assigned after it.
    const Block& block = blocks_.back();
    const TokenRange scope = block.function < 0
                                 ? TokenRange{std::min(first, first_def_), code_.end()}
                                 : TokenRange{first, block.end_of_function};
    for (int at = first; at < line.end; ++at) {
      if (code_.is_any(at, "for lambda"))
        declare({at + 1, code_.first_of({at, line.end}, "in :")}, at == first ? scope : line);
    }
    if (code_.is_any(first, "if elif while for else try except finally with def class")) {
      const int colon = code_.first_of(line, ":");
      if (code_.is_any(first, "if elif while")) add(Unit::Kind::condition, {first + 1, colon});
      if (code_.is(first, "for")) add(Unit::Kind::value, {code_.first_of(line, "in") + 1, colon});
      if (code_.is(first, "def")) {
        for (const TokenRange parameter : code_.arguments(first + 2))
          declare(parameter.first, {first, end_of_block(first)});
      }
      line.first = colon + 1;
    }
    for (const TokenRange statement : code_.split(line, ";")) {
      if (code_[statement.first].is_literal() && statement.end == statement.first + 1) continue;
      add(Unit::Kind::statement, statement);
      const std::vector<TokenRange> sides = code_.split(statement, "=");
      for (std::size_t side = 0; side + 1 < sides.size(); ++side) declare(sides[side], scope);
    }
  }

  /// Declares the names that an assignment or a `for` binds.
  void declare(TokenRange targets, TokenRange scope) {
    for (int at = targets.first; at < targets.end; ++at) {
      if (code_.is(at, "[") && code_.is_name(at - 1)) at = code_.inside(at).end;
      const bool is_a_member_or_type = at > targets.first && code_.is_any(at - 1, ". :");
      if (code_.is_name(at) && !is_a_member_or_type) declare(at, scope);
    }
  }

  void declare(int name, TokenRange scope) {
    const auto is_known = [&](const Variable& known) {
      return known.name == code_[name].text && known.scope.first <= name && name < known.scope.end;
    };
    if (!code_.is_any(name, "_ self * **") && std::ranges::none_of(outline_.variables, is_known))
      outline_.variables.push_back({code_[name].text, "", scope});
  }

  std::string kind_of(const Variable& variable) const {
    for (int at = variable.scope.first; at < variable.scope.end; ++at) {
      if (code_[at].text != variable.name) continue;
      if (code_.is_any(at + 1, "[ .") || code_.is(at - 1, "in") ||
          (code_.is(at + 1, "=") && code_.is_any(at + 2, "[ list sorted")) ||
          (code_.is(at - 2, "len") && code_.is(at + 1, ")"))) {
        return "container";
      }
      if (code_.is(at + 1, "(")) return "function";
    }
    return "number";
  }

  const Code& code_;
  Outline outline_;
  std::vector<Block> blocks_{{}};  ///< Those that hold the current line, the innermost last.
  int head_ = -1;                  ///< The start of the latest line.
  int first_def_ = code_.end();
};

}  // namespace

Outline outline_of_python(const Code& code) { return PythonReader(code).run(); }

}  // namespace upsolve::diagnosis
