#include "format/syntax/names.hpp"

#include <algorithm>

#include "support/translation.hpp"

namespace upsolve::format {
namespace {

constexpr std::size_t kMostNestedRepeats = 8;
constexpr std::size_t kMostFields = 200;
constexpr std::size_t kMostVariables = 12;

}  // namespace

std::vector<std::size_t> Names::visible(std::string_view name) const {
  std::vector<std::size_t> ids;
  for (const Field& field : fields_) {
    if (field.name == name && !visibility_[field.id].hidden) ids.push_back(field.id);
  }
  return ids;
}

void Names::refuse_if_taken(std::string_view name, std::string_view place) const {
  if (!visible(name).empty() || std::ranges::count(variables_, name) > 0) {
    throw error(place, tr("there is a field named {} already; choose another name", name));
  }
}

std::size_t Names::declare(Field field, std::string_view place) {
  if (fields_.size() == kMostFields)
    throw error(place, tr("a format has at most {} fields", kMostFields));
  if (field.notation != Notation::label) refuse_if_taken(field.name, place);
  field.id = fields_.size();
  field.depth = depth_;
  visibility_.emplace_back();
  return fields_.emplace_back(std::move(field)).id;
}

void Names::hide_from(std::size_t first_field) {
  for (Visibility& sight : std::span(visibility_).subspan(first_field)) sight.hidden = true;
}

void Names::enter_repeat(std::string_view place) {
  if (++depth_ > kMostNestedRepeats)
    throw error(place, tr("at most {} repeats nest", kMostNestedRepeats));
}

void Names::leave_repeat(const Repeat& repeat) {
  for (Field& field : std::span(fields_).subspan(repeat.first_field)) {
    visibility_[field.id] = {.gathered = depth_ - 1};
    if (field.depth != depth_) continue;
    field.first_sibling = repeat.first_field;
    field.end_sibling = repeat.end_field;
  }
  --depth_;
}

std::size_t Names::push_variable(std::string_view name) {
  refuse_if_taken(name, name);
  if (variables_.size() == kMostVariables) throw error(name, tr("this is nested too deeply"));
  variables_.push_back(name);
  return variables_.size() - 1;
}

Expression Names::reference(std::size_t field) const {
  const std::optional<std::size_t> gathered = visibility_[field].gathered;
  return {.operation = Operation::field,
          .field = field,
          .gathered = gathered,
          .rank = (gathered ? 1 : 0) + (fields_[field].length ? 1 : 0),
          .decimals = fields_[field].decimals,
          .text = fields_[field].name};
}

std::optional<Expression> Names::count_of(std::string_view argument,
                                          std::string_view function) const {
  const auto found = counts_.find(argument);
  if (found == counts_.end()) return std::nullopt;
  // The `len` of a field with many lists is that of each.
  const bool is_own_length = found->second.is_flat || visible(argument).empty();
  if (function != "count" && (function != "len" || !is_own_length)) return std::nullopt;
  return found->second.items;
}

std::optional<std::size_t> Names::edges_of(std::string_view graph) const {
  const std::vector<std::size_t> ids = visible(std::string(graph) + ".u");
  if (ids.size() != 1 || !fields_[ids[0]].end_of) return std::nullopt;
  return ids[0];
}

Expression Names::find(std::string_view name) const {
  if (const auto variable = std::ranges::find(variables_, name); variable != variables_.end()) {
    return {.operation = Operation::variable,
            .value = variable - variables_.begin(),
            .text = std::string(name)};
  }
  const std::vector<std::size_t> ids = visible(name);
  if (ids.size() == 1) return reference(ids[0]);
  if (ids.size() > 1)
    throw error(name, tr("several options have a field {}; name them apart", name));
  std::vector<std::string_view> known = variables_;
  for (const Field& field : fields_) {
    if (field.notation != Notation::label && !visibility_[field.id].hidden)
      known.emplace_back(field.name);
  }
  throw error(name, tr("no earlier field is named {}{}", name, suggestion(name, known)));
}

}  // namespace upsolve::format
