#include "diagnosis/instrument/mutant_schema.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/text.hpp"

namespace upsolve::diagnosis {
namespace {

class SchemaWriter {
 public:
  SchemaWriter(const Code& code, const Prober& prober, std::span<const Edit> edits)
      : code_(code), prober_(prober), edits_(edits) {
    made_.origins = {{}, {.line = 1}};
  }

  void add(const Unit& unit, int number) {
    std::vector<int> own;
    for (int at = 0; at < std::ssize(edits_); ++at) {
      if (edits_[at].unit == number) own.push_back(at);
    }
    if (unit.kind == Unit::Kind::gap) return add_gap(unit, own);
    // Java wants the call of another constructor first, and outside any block.
    if (prober_.is_java() && code_.is_any(unit.range.first, "super this") &&
        code_.is(unit.range.first + 1, "("))
      return;
    const std::string probe =
        replaced(prober_.schema.probe, "$", std::to_string(code_[unit.range.first].line));
    copy_up_to(code_.offset(unit.range.first));
    switch (unit.kind) {
      case Unit::Kind::declaration: return write(probe + "; ");
      case Unit::Kind::statement: return add_statement(unit, number, own, probe);
      case Unit::Kind::condition: return add_choice(unit, own, "!!($)", '(' + probe + " & ($))");
      case Unit::Kind::step:
        return add_choice(unit, own, prober_.schema.step, prober_.schema.all_steps);
      case Unit::Kind::macro: return add_macro(unit, own);
      default:
        if (own.empty()) return;
        // Java narrows a constant to the declared type, but not a choice among several.
        const bool casts =
            prober_.is_java() && code_.is_any(unit.range.first - 3, "int long char byte short");
        return add_choice(unit, own, casts ? '(' + unit.type + ")($)" : "($)", "($)");
    }
  }

  MutantSchema finish() {
    copy_up_to(code_.source().size());
    return std::move(made_);
  }

 private:
  void write(std::string_view text, int edit = -1) {
    made_.text += text;
    made_.origins.insert(made_.origins.end(), std::ranges::count(text, '\n'), {edit, line_});
  }

  void copy_up_to(std::size_t end) {
    for (; copied_ < end; ++copied_) {
      const char letter = code_.source()[copied_];
      line_ += letter == '\n' ? 1 : 0;
      write({&letter, 1});
    }
  }

  std::string edited(const Unit& unit, int edit) const {
    Edit within = edits_[edit];
    if (!within.statement.empty()) return within.statement;
    within.offset -= code_.offset(unit.range.first);
    return within.applied_to(code_.text(unit.range));
  }

  std::string is_chosen(int edit) const {
    return fmt::format("{} == {}", prober_.schema.chosen, edits_[edit].number_at(edit));
  }

  std::string is_any_chosen(const std::vector<int>& own) const {
    return fmt::format("{} >> {} == {}", prober_.schema.chosen, kBitsOfAnIndex,
                       edits_[own.front()].unit + 1);
  }

  void copy_the_unit(const Unit& unit) {
    copy_up_to(code_.offset(unit.range.first) + code_.text(unit.range).size());
  }

  void add_gap(const Unit& unit, std::vector<int> own) {
    if (own.empty()) return;
    copy_up_to(code_.offset(unit.range.first - 1) + code_[unit.range.first - 1].text.size());
    // An added `else` must follow the `if` before the gap directly.
    const auto others = std::ranges::stable_partition(
        own, [&](int edit) { return edits_[edit].statement.starts_with("else "); });
    for (const int edit : std::span(own.begin(), others.begin()))
      write(fmt::format("\nelse if ({}) {{ {}; }}", is_chosen(edit),
                        edits_[edit].statement.substr(5)),
            edit);
    write(fmt::format("\nif ({}) {{", is_any_chosen(own)));
    made_.origins.back().gap = edits_[own.front()].unit;
    for (const int edit : others)
      write(fmt::format("\nif ({}) {{ {}; }}", is_chosen(edit), edits_[edit].statement), edit);
    write("\n}");
  }

  /// A macro has to stay on one line.
  void add_macro(const Unit& unit, const std::vector<int>& own) {
    write("(");
    for (const int edit : own)
      write(fmt::format("{} ? {} : ", is_chosen(edit), edited(unit, edit)));
    copy_the_unit(unit);
    write(")");
  }

  void add_statement(const Unit& unit, int number, const std::vector<int>& own,
                     const std::string& probe) {
    write("{ " + probe + ';');
    if (!own.empty()) write(fmt::format("if ({}) {{", is_any_chosen(own)));
    for (const int edit : own) {
      const std::string test = edit == own.back() ? "" : fmt::format("if ({}) ", is_chosen(edit));
      write(fmt::format("\n{}{{ {}; }} {}", test, edited(unit, edit),
                        test.empty() ? "} else" : "else"),
            edit);
    }
    write("\n{ ");
    for (int edit = 0; edit < std::ssize(edits_); ++edit) {
      if (edits_[edit].dropped_unit == number && edits_[edit].unit >= 0)
        write(fmt::format("if (!({})) ", is_chosen(edit)));
    }
    copy_up_to(code_.offset(unit.range.end) + 1);
    write(" } }");
  }

  /// Writes the choice among mutants as a balanced tree of `?:`, since g++ needs gigabytes for a
  /// chain of a few hundred.
  void add_branches(const Unit& unit, std::span<const int> own, std::string_view each) {
    if (own.size() > 1) {
      const std::size_t half = own.size() / 2;
      write(fmt::format("({} < {} ? ", prober_.schema.chosen,
                        edits_[own[half]].number_at(own[half])));
      add_branches(unit, own.first(half), each);
      write(" : ");
      add_branches(unit, own.subspan(half), each);
      return write(")");
    }
    std::string value = replaced(each, "$", edited(unit, own.front()));
    // Paired with the original, a mutant of the wrong type is reported on its own line.
    if (!prober_.is_java() && !unit.type.empty() && !is_listed(unit.type, "int long ll"))
      value = fmt::format("(0 ? ({}) : {})", code_.text(unit.range), value);
    write('\n' + value, own.front());
  }

  /// Writes an expression and its mutants. `each` wraps every branch, and `all` the whole choice.
  void add_choice(const Unit& unit, const std::vector<int>& own, std::string_view each,
                  std::string_view all) {
    write(up_to(all, "$"));
    if (!own.empty()) {
      write(fmt::format("{} ? ", is_any_chosen(own)));
      add_branches(unit, own, each);
      write(" :");
    }
    write('\n' + std::string(up_to(each, "$")));
    copy_the_unit(unit);
    write(following(each, "$"));
    write(following(all, "$"));
  }

  const Code& code_;
  const Prober& prober_;
  std::span<const Edit> edits_;
  MutantSchema made_;
  std::size_t copied_ = 0;
  int line_ = 1;
};

}  // namespace

MutantSchema mutant_schema(const Code& code, const Outline& outline, const Prober& prober,
                           std::span<const Edit> edits, const std::set<int>& plain_units) {
  SchemaWriter writer(code, prober, edits);
  for (int at = 0; at < std::ssize(outline.units); ++at) {
    const Unit& unit = outline.units[at];
    if (unit.kind != Unit::Kind::fixed && !plain_units.contains(at)) writer.add(unit, at);
  }
  return writer.finish();
}

}  // namespace upsolve::diagnosis
