#include "run/functions/function.hpp"

#include <algorithm>
#include <tuple>

#include "run/functions/types.hpp"
#include "run/text_search.hpp"
#include "support/translation.hpp"

namespace upsolve::run {
namespace {

using model::Signature;
using model::ValueType;
using Stated = std::optional<Signature>;

/// The judges take no more, and reading some texts takes quadratic time.
constexpr std::size_t kLargestFunctionBytes = 128 << 10;

/// The functions and classes that single problems of LeetCode supply.
constexpr std::string_view kHiddenApis =
    "isBadVersion guess knows read4 rand7 commonSetBits commonBits Node _Node NestedInteger "
    "Interval";
constexpr std::string_view kNamesOfTrees = "tree node p q t1 t2 subRoot";
constexpr std::string_view kNamesOfLists = "node l1 l2 list1 list2";

Function refused(std::string why) { return {.refusal = std::move(why)}; }

// Which function.

std::size_t fewest_arguments(const Definition& one) {
  return std::ranges::count(one.parameters, false, &Definition::Parameter::has_default);
}

std::size_t arguments_for(const Definition& one, const Stated& stated) {
  return stated && !stated->parameters.empty() ? stated->parameters.size() : fewest_arguments(one);
}

bool can_take(const Definition& one, std::size_t count) {
  return count >= fewest_arguments(one) && (count <= one.parameters.size() || one.takes_more);
}

/// Of overloads, the one with more parameters is taken for the helper.
bool is_a_helper(const Code& code, const Definition& one, const std::vector<Definition>& all) {
  return std::ranges::any_of(all, [&](const Definition& other) {
    if (other.name == one.name)
      return other.is_public && other.parameters.size() < one.parameters.size();
    for (int at = other.body.first; at < other.body.end; ++at) {
      const bool is_own = !code.is_any(at - 1, ". ->") || code.is_any(at - 2, "self this Solution");
      const bool is_used = code.is(at + 1, "(") || code.is(at - 1, ".") || !one.is_method;
      if (code[at].text == one.name && is_own && is_used) return true;
    }
    return false;
  });
}

std::vector<Definition> candidates_in(const Definitions& found, const Stated& stated) {
  const bool any_will_do = !found.has_solution_class && found.design_class.empty() &&
                           (found.calls_any_name || (stated && !found.has_entry_point));
  std::vector<Definition> candidates = found.all;
  std::erase_if(candidates, [&](const Definition& one) {
    const bool is_named = one.name == "solution" || (stated && one.name == stated->name);
    return one.name == "main" || !(one.is_method || is_named || any_will_do);
  });
  return candidates;
}

const Definition& likeliest(const Code& code, const std::vector<Definition>& candidates,
                            const Stated& stated) {
  return *std::ranges::max_element(candidates, {}, [&](const Definition& one) {
    const bool has_its_names =
        stated && std::ranges::equal(one.parameters, stated->parameters, {},
                                     &Definition::Parameter::name, &model::Parameter::name);
    return std::tuple(stated && one.name == stated->name, can_take(one, arguments_for(one, stated)),
                      one.name == "solution", one.is_public, !is_a_helper(code, one, candidates),
                      has_its_names, !one.parameters.empty(), one.returns_a_value);
  });
}

// Its types.

bool is_of_nodes(ValueType type) {
  return type.kind == ValueType::Kind::linked_list || type.kind == ValueType::Kind::binary_tree;
}

/// The source's type wins, except where a script has a wrong note, which its judge overlooks.
ValueType merged(ValueType own, ValueType stated) {
  if (own.kind == ValueType::Kind::unknown)
    return {stated.kind, is_of_nodes(stated) ? stated.depth : std::max(own.depth, stated.depth)};
  const bool is_known = stated.kind > ValueType::Kind::nothing && !is_of_nodes(stated);
  const bool differs = own.kind != ValueType::Kind::nothing && own.depth != stated.depth;
  return is_known && differs && !is_of_nodes(own) ? stated : own;
}

/// The last resort, where nothing states the type of a parameter that may be nodes.
std::optional<ValueType> nodes_by_use(const Code& code, const std::string& name) {
  const bool has_trees = code.has(". left") || code.has(". right");
  const bool has_lists = code.has(". next");
  if (code.has(name + " . next") || (has_lists && name.starts_with("head")))
    return ValueType{ValueType::Kind::linked_list};
  if (code.has(name + " . left") || code.has(name + " . right") ||
      (has_trees && (name.starts_with("root") || is_listed(name, kNamesOfTrees))))
    return ValueType{ValueType::Kind::binary_tree};
  if (has_lists && (name == "lists" || is_listed(name, kNamesOfLists)))
    return ValueType{ValueType::Kind::linked_list, name == "lists" ? 1U : 0U};
  return std::nullopt;
}

Function typed(const Code& code, const Definition& chosen, const Stated& given) {
  const std::size_t count = arguments_for(chosen, given);
  if (!can_take(chosen, count)) {
    return refused(tr("has a function {} of {}, but the problem gives {}", chosen.name,
                      tr_counted(chosen.parameters.size(), "parameter"), count));
  }
  Function function{.signature = {chosen.name}, .definition = chosen};
  const auto read = [&](std::string_view text) {
    const WrittenType written = read_type(text);
    if (!written.foreign.empty()) {
      function.refusal =
          tr("takes or returns the type {}, and upsolve has no way to write such a value",
             written.foreign);
    }
    return written.type;
  };
  Signature stated = given.value_or(Signature());
  stated.parameters.resize(count);
  // Examples cannot tell a tree from a list, nor a result from a changed argument.
  const bool may_guess = stated.name.empty() && !function.is_of_programmers();
  for (std::size_t at = 0; at < count; ++at) {
    model::Parameter parameter = stated.parameters[at];
    if (at < chosen.parameters.size()) {
      const Definition::Parameter& own = chosen.parameters[at];
      parameter = {own.name, merged(read(own.type), parameter.type)};
      if (own.type.empty() && may_guess && !is_of_nodes(parameter.type))
        parameter.type = nodes_by_use(code, own.name).value_or(parameter.type);
    }
    function.signature.parameters.push_back(std::move(parameter));
  }
  const bool is_open = may_guess || stated.result == ValueType();
  const bool returns_nothing =
      chosen.result.empty() && !chosen.returns_a_value && is_open && !function.is_of_programmers();
  function.signature.result = returns_nothing ? ValueType{ValueType::Kind::nothing}
                                              : merged(read(chosen.result), stated.result);
  return function.refusal.empty() ? function : refused(function.refusal);
}

/// For a language that has no driver.
std::optional<Function> function_without_a_driver(const WorkingCopy& copy, const Stated& stated) {
  const Code code(copy);
  const bool is_named = stated || code.has("Solution") || code.has("solution (");
  const bool is_a_program = may_have_main(copy.source.bytes, copy.language->syntax) ||
                            code.has("Main") || code.has("Console");
  if (!is_named || is_a_program || copy.language->modules.imports_in != nullptr)
    return std::nullopt;
  return refused(std::string(
      tr("is a function, and upsolve calls those only in C++, Java, Python and JavaScript")));
}

}  // namespace

std::optional<Function> find_function(const WorkingCopy& copy, const Stated& stated) {
  const Language& language = *copy.language;
  if (copy.source.bytes.size() > kLargestFunctionBytes) return std::nullopt;
  if (language.functions.read == nullptr) return function_without_a_driver(copy, stated);
  const Code code(copy.source.bytes, language.syntax);
  Definitions found = language.functions.read(code);
  if (found.has_entry_point && (!stated || found.reads_input)) return std::nullopt;

  const std::vector<Definition> candidates = candidates_in(found, stated);
  const bool is_a_design =
      found.design_class == "Solution" || (candidates.empty() && !found.design_class.empty() &&
                                           !found.has_entry_point && !found.reads_input);
  if (is_a_design) {
    return refused(
        tr("is the class {}, which is made once and then called many times. upsolve calls only "
           "single functions",
           found.design_class));
  }
  if (!found.has_solution_class && mentions(code.source(), "functions will be called as such"))
    return refused(std::string(
        tr("has functions that are called together. upsolve calls only single functions")));
  if (candidates.empty()) {
    if (!found.has_solution_class || found.has_entry_point) return std::nullopt;
    return refused(std::string(tr("has no method in its class Solution that upsolve could call")));
  }
  std::ranges::copy(undefined_among(code, kHiddenApis), std::back_inserter(found.judges_names));
  const Definition& chosen = likeliest(code, candidates, stated);
  if (!found.judges_names.empty() && chosen.name != "solution") {
    return refused(tr("uses `{}`, which only the judge supplies", found.judges_names.front()));
  }
  Function function = typed(code, chosen, stated);
  function.has_a_twin =
      std::ranges::count_if(candidates, [&](const Definition& one) {
        return one.name == chosen.name && one.parameters.size() == chosen.parameters.size();
      }) > 1;
  return function;
}

std::vector<std::string> undefined_among(const Code& code, std::string_view names) {
  const auto is_a_use = [&](int at) {
    const bool has_a_body = code.is(at + 1, "(") && code.is(code.past(at + 1), "{");
    return code.is_any(at + 1, "( .") && !has_a_body && !code.is_any(at - 1, "def class . ->");
  };
  std::vector<std::string> found;
  for (const std::string_view name : words(names)) {
    const std::vector<int> places = code.find(name);
    if (!places.empty() && std::ranges::all_of(places, is_a_use)) found.emplace_back(name);
  }
  return found;
}

bool may_have_main(std::string_view source, const Syntax& syntax) {
  const std::vector<Token> tokens = tokens_of(source, syntax);
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const std::string_view text = tokens[at].text;
    const std::string_view before = at == 0 ? "" : tokens[at - 1].text;
    if (text == "main" || text == "_start" || (text == "#" && before == "#")) return true;
    if (before == "include" && tokens[at].is_literal() && text != "\"bits/stdc++.h\"") return true;
  }
  return false;
}

}  // namespace upsolve::run
