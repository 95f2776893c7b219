// Edits of types, sizes and first values. No schema can hold them, so each costs a build.
#include <fmt/format.h>

#include "diagnosis/edits/edits.hpp"

namespace upsolve::diagnosis {
namespace {

/// Whether the first use of a variable gives it a value, or there is no use at all.
bool is_read_into(const Code& code, const Variable& variable) {
  int at = variable.scope.first;
  while (at < variable.scope.end && code[at].text != variable.name) ++at;
  at = past_the_subscripts(code, at) - 1;
  return at == variable.scope.end || code.is(at + 1, "=") || code.is_any(at - 1, ">> &");
}

/// Whether the variable collects a sum or a product, which makes it likelier to overflow.
bool is_added_to(const Code& code, int name) {
  for (int at = name; at < code.end(); ++at) {
    if (code[at].text != code[name].text) continue;
    const TokenRange rest{at + 1, code.first_of({at, code.end()}, "; )")};
    if (code.is_any(at + 1, "+= *=") || (code.is(at + 1, "=") && code.has_any(rest, "*")))
      return true;
  }
  return false;
}

/// Widens a declaration of Java together with the reads and the arrays in it.
void widen_with_its_values(EditList& list, int type, int end) {
  const Code& code = list.code;
  Edit whole{.offset = code.offset(type),
             .length = code[type].text.size(),
             .replacement = "long",
             .line = code[type].line,
             .kind = Edit::Kind::wider_type};
  for (int at = type + 1; at < end; ++at) {
    const auto widen = [&](int tokens, std::string wider) {
      whole = joined(code.source(), whole,
                     {code.offset(at), code.text({at, at + tokens}).size(), std::move(wider)});
    };
    if (code.is(at, "Integer . parseInt")) widen(3, "Long.parseLong");
    if (code.is(at, "nextInt")) widen(1, "nextLong");
    if (code.is(at - 1, "new int")) widen(1, "long");
  }
  if (whole.replacement != "long") list.add(std::move(whole), 3);
}

/// Widens one of several variables that are declared together, since the others may be indexes.
void widen_one_of_several(EditList& list, int type, int end) {
  const Code& code = list.code;
  const std::vector<TokenRange> declarators = code.split({type + 1, end}, ",");
  if (declarators.size() < 2 || !code.is_any(type - 1, "; { }")) return;
  for (const TokenRange one : declarators) {
    if (code.has_any(one, "[") || mentions(code.source(), fmt::format("&{}", code[one.first].text)))
      continue;
    const std::string before =
        one.first > type + 1 ? fmt::format("{}; ", code.text({type, one.first - 1})) : "";
    const std::string after =
        one.end < end ? fmt::format("; int {}", code.text({one.end + 1, end})) : "";
    list.replace({type, end},
                 fmt::format("{}{} {}{}", before, list.prober.wide_integer, code.text(one), after),
                 is_added_to(code, one.first) ? 3 : 6, Edit::Kind::wider_type);
  }
}

void widen_a_declaration(EditList& list, int type) {
  const Code& code = list.code;
  list.replace(type, list.prober.wide_integer, is_added_to(code, type + 1) ? 2 : 6,
               Edit::Kind::wider_type);
  const int end = code.first_of({type, code.end()}, "; )");
  if (!code.is(end, ";") || code[end].line != code[type].line) return;
  if (list.prober.is_java()) widen_with_its_values(list, type, end);
  widen_one_of_several(list, type, end);
}

/// Widens declared types, and initialises the locals of C that lack a value.
void change_declarations(EditList& list) {
  const Code& code = list.code;
  list.unit = Edit::kOwnBuild;
  for (const int type : list.outline.type_names) {
    if (code.is(type, "int") && !list.prober.is_python()) widen_a_declaration(list, type);
    if (code.is(type, "float")) list.replace(type, "double", 2);
  }
  if (!list.prober.is_c()) return;
  for (const Variable& variable : list.outline.variables) {
    if (!variable.lacks_a_value || is_read_into(code, variable)) continue;
    const bool is_a_number = variable.kind == "number";
    const int last = variable.scope.first - 1;
    if (!is_a_number && !variable.kind.ends_with("[]")) continue;
    list.replace(last, std::string(code[last].text) + (is_a_number ? " = 0" : " = {0}"), 2,
                 Edit::Kind::gives_a_value);
  }
}

/// Makes all the arrays of a line ten times as long. A program that has one too short often has
/// more.
void enlarge_arrays(EditList& list) {
  const Code& code = list.code;
  std::map<int, Edit> by_line;
  for (const Unit& unit : list.outline.units) {
    const int at = unit.range.first;
    if (unit.kind != Unit::Kind::fixed || !code.is(at - 1, "[") || !code.is_number(at) ||
        code[at].text.find_first_not_of("0123456789") != std::string_view::npos)
      continue;
    const Edit longer{code.offset(at) + code[at].text.size(), 0, "0", code[at].line};
    if (const auto [known, is_new] = by_line.emplace(longer.line, longer); !is_new)
      known->second = joined(code.source(), known->second, longer);
  }
  for (const auto& [line, edit] : by_line) {
    if (edit.length > 0) list.add(edit, 1);
  }
}

}  // namespace

void add_declaration_edits(EditList& list) {
  enlarge_arrays(list);
  change_declarations(list);
}

}  // namespace upsolve::diagnosis
