#include "run/languages/drivers/brace_definitions.hpp"

#include <algorithm>

namespace upsolve::run {
namespace {

constexpr std::string_view kClassKeywords = "class struct record interface enum";

/// Cuts at the commas that stand outside all brackets, those of templates too.
std::vector<TokenRange> declared_parameters(const Code& code, int open) {
  std::vector<TokenRange> parts;
  int angles = 0;
  for (const TokenRange part : code.arguments(open)) {
    if (angles > 0) {
      parts.back().end = part.end;
    } else if (code.text(part) != "void") {
      parts.push_back(part);
    }
    for (int at = part.first; at < part.end; ++at) {
      if (code.is_any(at, "< > >> >>>"))
        angles += code.is(at, "<") ? 1 : -static_cast<int>(code[at].text.size());
    }
  }
  return parts;
}

Definition::Parameter typed_parameter(const Code& code, TokenRange range) {
  const int end = std::max(code.first_of(range, "="), range.first + 1);
  // Brackets may follow the name, and a parameter that is not used may have none.
  int name = end - 1;
  while (code.is_any(name, "[ ]")) --name;
  if (name <= range.first || !code.is_name(name))
    return {.type = std::string(code.text({range.first, end})), .has_default = end < range.end};
  std::string type(code.text({range.first, name}));
  if (name + 1 < end) type += code.text({name + 1, end});
  if (code.is(name - 3, ". . .")) type += "[]";
  return {std::string(code[name].text), std::move(type), end < range.end};
}

/// The functions that stand directly in the range, prototypes among them.
std::vector<Definition> functions_within(const Code& code, TokenRange range, bool is_public) {
  std::vector<Definition> found;
  for (int first = range.first, at = first; at < range.end; at = code.past(at)) {
    if (code.is_any(at, "public private protected") && code.is(at + 1, ":")) {
      is_public = code.is(at, "public");
      first = at + 2;
    } else if (code.is(at, "@")) {
      first = code.is(at + 2, "(") ? code.past(at + 2) : at + 2;
    } else if (code.is_any(at, "; {")) {
      first = code.past(at);
    }
    if (at < first || !code.is_name(at) || !code.is(at + 1, "(") ||
        code.is_any(at, "__attribute__ decltype") || code.has_any({first, at + 1}, "= ~ operator"))
      continue;
    Definition one{.name = std::string(code[at].text),
                   .result = std::string(first < at ? code.text({first, at}) : ""),
                   .is_public = code.has_any({first, at}, "public") ||
                                (is_public && !code.has_any({first, at}, "private")),
                   .returns_a_value = !code.is(at - 1, "void")};
    for (const TokenRange parameter : declared_parameters(code, at + 1))
      one.parameters.push_back(typed_parameter(code, parameter));
    at = code.first_of({at, range.end}, "{ ;");
    // A body that is never closed is the compiler's to report.
    one.body = code.inside(at);
    first = code.past(at);
    found.push_back(std::move(one));
  }
  return found;
}

void read_class(const Code& code, int keyword, int open, Definitions& found) {
  const std::string name(code[keyword + 1].text);
  std::vector<Definition> methods =
      functions_within(code, {open + 1, code.closing(open)}, code.is(keyword, "struct"));
  bool has_a_constructor = false;
  bool has_a_plain_one = false;
  std::erase_if(methods, [&](const Definition& method) {
    if (method.name != name) return false;
    has_a_constructor = true;
    has_a_plain_one |= std::ranges::all_of(method.parameters, &Definition::Parameter::has_default);
    return true;
  });
  if (name != "Solution") {
    const auto offered = std::ranges::count(methods, true, &Definition::is_public);
    if (name != "Main" && offered + (has_a_constructor ? 1 : 0) > 1 && !found.has_solution_class)
      found.design_class = name;
    return;
  }
  found.has_solution_class = true;
  found.design_class = has_a_constructor && !has_a_plain_one ? name : "";
  if (code.is(keyword + 2, "extends") && !defines_class(code, code[keyword + 3].text))
    found.judges_names.emplace_back(code[keyword + 3].text);
  for (Definition& method : methods) {
    method.is_method = true;
    found.all.push_back(std::move(method));
  }
}

}  // namespace

Definitions definitions_with_braces(const Code& code) {
  Definitions found;
  const TokenRange all{0, code.end()};
  int top_end = all.end;
  for (int at = 0; at < all.end; at = code.past(at)) {
    if (!code.is_any(at, "class struct")) continue;
    const int open = code.first_of({at, all.end}, "{ ; , >");
    if (!code.is(open, "{")) continue;
    read_class(code, at, open, found);
    if (code.closing(open) >= all.end) top_end = std::min(top_end, at);
  }
  for (Definition& one : functions_within(code, {0, top_end}, true)) {
    // What has no body is a prototype or a variable, and what has `::` is a method.
    const bool has_a_body = code.is(one.body.first - 1, "{");
    if (has_a_body && !one.result.ends_with("::")) found.all.push_back(std::move(one));
  }
  return found;
}

bool defines_class(const Code& code, std::string_view name) {
  return std::ranges::any_of(code.find(name), [&](int at) {
    return code.is_any(at - 1, kClassKeywords) &&
           code.is_any(at + 1, "{ : < ( final extends implements");
  });
}

}  // namespace upsolve::run
