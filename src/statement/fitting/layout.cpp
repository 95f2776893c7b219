#include "statement/fitting/layout.hpp"

#include <algorithm>

#include "format/infer/values.hpp"
#include "format/read/read.hpp"
#include "support/text.hpp"

namespace upsolve::statement {
namespace {

using format::DraftField;
using format::DraftItem;

DraftField tag_field(const std::string& tag) {
  const bool is_a_number = format::inference::plain_integer(tag).has_value();
  return {is_a_number ? tag : format::inference::in_quotes(tag), DraftField::Form::literal};
}

}  // namespace

int Place::decimals() const {
  const std::size_t point = field->low.find('.');
  return is_text() || point == std::string::npos ? 0
                                                 : static_cast<int>(field->low.size() - point - 1);
}

std::vector<std::string> Place::dimensions() const {
  std::vector<std::string> sizes;
  for (const DraftItem* repeat : std::span(scope).subspan(case_depth))
    sizes.push_back(repeat->text);
  if (is_list()) sizes.push_back(field->length);
  return sizes;
}

bool Place::sees(const Place& other) const {
  return other.order < order && !other.is_list() && other.scope.size() <= scope.size() &&
         std::equal(other.scope.begin(), other.scope.end(), scope.begin());
}

Layout::Layout(const Variables& variables, std::span<const format::Sample> samples)
    : variables_(variables), samples_(samples) {
  const bool has_queries = !variables.query_tags.empty();
  draft_ = format::infer(samples, variables.known(has_queries));
  if (has_queries) write_out_queries(draft_.items);
  if (has_queries && !fits(draft_)) draft_ = format::infer(samples, variables.known(false));
  add_places(draft_.items, {}, 0);
}

/// The guess has taken each query as a line of text. The statement tells the fields of each kind,
/// and the samples may show more kinds that have none.
void Layout::write_out_queries(std::vector<DraftItem>& items) const {
  for (DraftItem& item : items) {
    write_out_queries(item.body);
    if (item.kind != DraftItem::Kind::rows || item.body[0].fields[0].name != kQueries) continue;
    const std::vector<std::string> seen = item.body[0].fields[0].seen;
    std::vector<std::string> tags = variables_.query_tags;
    for (const std::string& line : seen) {
      if (words(line).size() == 1 && std::ranges::count(tags, line) == 0) tags.push_back(line);
    }
    DraftItem choice{DraftItem::Kind::choice};
    for (std::size_t kind = 0; kind < tags.size(); ++kind) {
      DraftItem& option = choice.body.emplace_back(DraftItem{.fields = {tag_field(tags[kind])}});
      for (const Variable& variable : variables_.all) {
        if (variable.query != kind) continue;
        format::inference::Row column;
        for (const std::string& line : seen) {
          const std::vector<std::string_view> row = words(line);
          if (row[0] == tags[kind] && option.fields.size() < row.size())
            column.push_back(row[option.fields.size()]);
        }
        const bool is_text = variable.known.kind == format::Known::Kind::text;
        option.fields.push_back(format::inference::seen_field(column, is_text));
        option.fields.back().name = variable.known.name;
      }
    }
    item.kind = DraftItem::Kind::repeat;
    item.body = {std::move(choice)};
  }
}

void Layout::add_places(const std::vector<DraftItem>& items, Scope scope, std::size_t case_depth) {
  for (const DraftItem& item : items) {
    if (item.kind == DraftItem::Kind::choice) {
      for (const DraftItem& option : item.body) {
        scope.push_back(&option);
        add_line(option, scope, case_depth);
        scope.pop_back();
      }
    } else if (item.kind == DraftItem::Kind::line) {
      add_line(item, scope, case_depth);
    } else if (item.kind != DraftItem::Kind::rule) {
      const Place* count = place(item.text);
      const bool is_counted_as_cases =
          count != nullptr && count->variable != nullptr && count->variable->known.counts_cases;
      const bool are_cases = scope.empty() && (is_counted_as_cases || item.body.size() > 1);
      scope.push_back(&item);
      add_places(item.body, scope, are_cases ? 1 : case_depth);
      scope.pop_back();
    }
  }
}

void Layout::add_line(const DraftItem& line, const Scope& scope, std::size_t case_depth) {
  for (const DraftField& field : line.fields) {
    if (field.form == DraftField::Form::literal) continue;
    const auto variable = std::ranges::find_if(
        variables_.all, [&](const Variable& one) { return one.known.name == field.name; });
    places_.push_back({&field, &line, scope,
                       variable == variables_.all.end() ? nullptr : &*variable, case_depth,
                       places_.size()});
  }
}

const Place* Layout::place(std::string_view field) const {
  const auto found = std::ranges::find(places_, field, &Place::name);
  return found == places_.end() ? nullptr : &*found;
}

std::vector<const Place*> Layout::places_of(const Term& name, const Origin& origin) const {
  std::vector<const Place*> all;
  const Place* beside = nullptr;
  for (const Variable* variable : variables_.named(name)) {
    const Place* found = place(variable->known.name);
    if (found == nullptr) continue;
    if (!all.empty() && all[0]->variable->fixed == variable->fixed && variable->origin > origin &&
        beside != nullptr)
      continue;
    all.push_back(found);
    if (variable->origin && variable->origin->sentence == origin.sentence &&
        variable->origin <= origin)
      beside = found;
  }
  const auto is_a_namesake = [&](const Place* one) {
    return one != beside && one->variable->fixed == beside->variable->fixed;
  };
  if (beside != nullptr) std::erase_if(all, is_a_namesake);
  return all;
}

bool Layout::fits(const format::Draft& draft) const {
  try {
    const format::Format parsed = format::parse(print(draft));
    for (const format::Sample& sample : samples_) format::read(parsed, sample.text);
    return true;
  } catch (const UserError&) {
    return false;
  }
}

}  // namespace upsolve::statement
