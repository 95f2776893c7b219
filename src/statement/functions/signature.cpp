#include "statement/functions/signature.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "support/text.hpp"

namespace upsolve::statement::functions {
namespace {

using model::ValueType;
using TypeKind = ValueType::Kind;

/// What the examples show of one argument, or of the result.
struct Shown {
  ValueType type;
  bool has_a_null = false;

  void add(const Value& value, std::size_t depth = 0) {
    type.depth = std::max(type.depth, depth + (value.kind == Value::Kind::list ? 1 : 0));
    for (const Value& item : value.items) add(item, depth + 1);
    has_a_null |= value.kind == Value::Kind::null;
    // Each of the kinds that may mix is declared after the narrower one.
    type.kind = std::max(type.kind, kind_of(value, depth));
  }

  bool is_of_integers() const {
    return type.depth > 0 && (type.kind == TypeKind::integer || type.kind == TypeKind::unknown);
  }

  ValueType as(TypeKind nodes) const { return {nodes, type.depth - 1}; }

  static TypeKind kind_of(const Value& value, std::size_t depth) {
    if (value.kind == Value::Kind::boolean) return TypeKind::boolean;
    if (value.kind == Value::Kind::string)
      return value.text.size() == 1 && depth > 0 ? TypeKind::character : TypeKind::string;
    if (value.kind != Value::Kind::number) return TypeKind::unknown;
    if (value.text.find('.') != std::string::npos) return TypeKind::real;
    const bool fits = std::abs(std::strtod(value.text.c_str(), nullptr) + 0.5) <
                      std::numeric_limits<std::int32_t>::max() + 1.0;
    return fits ? TypeKind::integer : TypeKind::long_integer;
  }
};

ValueType type_of_an_argument(const std::string& name, const Shown& shown, const Traits& traits) {
  static const RE2 root(R"(root\d?|\w+Root)");
  static const RE2 tree(R"([pqst]\d?|trees?\d?)");
  static const RE2 list(R"(head\w?|l\d|list[s\dAB]?)");
  if (!shown.is_of_integers()) return shown.type;
  if (shown.has_a_null || RE2::FullMatch(name, root) ||
      (traits.contains("tree-nodes") && RE2::FullMatch(name, tree)))
    return shown.as(TypeKind::binary_tree);
  if (name == "head" || (traits.contains("list-nodes") && RE2::FullMatch(name, list)))
    return shown.as(TypeKind::linked_list);
  return shown.type;
}

ValueType type_of_the_result(Shown shown, const std::vector<model::Parameter>& parameters,
                             const Traits& traits) {
  const auto takes = [&](TypeKind kind) {
    return std::ranges::any_of(parameters, [&](const auto& one) { return one.type.kind == kind; });
  };
  const bool is_a_list = traits.contains("returns-list");
  if (shown.is_of_integers()) {
    if (shown.has_a_null || traits.contains("returns-tree") ||
        (takes(TypeKind::binary_tree) && !traits.contains("returns"))) {
      shown.type = shown.as(TypeKind::binary_tree);
    } else if (takes(TypeKind::linked_list) && !is_a_list) {
      shown.type = shown.as(TypeKind::linked_list);
    }
  }
  const bool is_in_place = traits.contains("in-place") && !traits.contains("returns") &&
                           !parameters.empty() && shown.type == parameters[0].type &&
                           (shown.type.depth > 0 || shown.type.kind >= TypeKind::linked_list);
  if (is_in_place || traits.contains("returns-nothing")) return {TypeKind::nothing};
  if (shown.type.kind == TypeKind::character && !takes(TypeKind::character))
    shown.type.kind = TypeKind::string;
  return shown.type;
}

/// Python has one kind of integer, and may not say what a list holds.
void override_type(ValueType& type, const ValueType& declared) {
  const bool is_wider = declared.kind == TypeKind::integer && type.kind == TypeKind::long_integer;
  if (declared.kind != TypeKind::unknown && !is_wider) type = declared;
}

}  // namespace

model::Signature signature_of(const Description& description, const Traits& traits,
                              const std::optional<model::Signature>& function) {
  model::Signature signature;
  for (std::size_t which = 0; which < description.names.size(); ++which) {
    Shown shown;
    for (const Example& example : description.examples) shown.add(example.arguments[which]);
    const std::string& name = description.names[which];
    signature.parameters.push_back({name, type_of_an_argument(name, shown, traits)});
  }
  Shown result;
  for (const Example& example : description.examples) result.add(example.result.value_or(Value()));
  signature.result = type_of_the_result(result, signature.parameters, traits);
  if (!function || function->parameters.size() != signature.parameters.size()) return signature;

  signature.name = function->name;
  override_type(signature.result, function->result);
  for (std::size_t which = 0; which < signature.parameters.size(); ++which) {
    signature.parameters[which].name = function->parameters[which].name;
    override_type(signature.parameters[which].type, function->parameters[which].type);
  }
  return signature;
}

}  // namespace upsolve::statement::functions
