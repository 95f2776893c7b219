#include "format/syntax/parse_argument.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "format/syntax/conditions.hpp"
#include "format/syntax/parse_expression.hpp"
#include "support/translation.hpp"

namespace upsolve::format {
namespace {

using Kind = Syntax::Kind;

bool is_a_graph(std::string_view form) {
  return form == "tree" || form == "graph" || form == "adjacency" || form == "parents";
}

bool is_a_string(std::string_view form) {
  return form == "text" || form == "word" || form == "brackets";
}

/// The name of a field's form and its arguments. Needs a field that has a form.
std::vector<Syntax>& call_in(Syntax& field) {
  return std::ranges::find(field.children, Kind::form, &Syntax::kind)->children;
}

bool is_a_character(const Syntax& item) {
  const std::string_view form = form_of(item);
  if (form != "text" && form != "word") return false;
  const std::vector<Syntax>& call = item.child(Kind::form)->children;
  return call.size() == 3 && (call[1].text == "1" || call[1].text == "1..1");
}

/// A length between square brackets, in the shape that the argument of a form has.
Syntax as_a_range(const Syntax& length) {
  return {Kind::range, length.text,
          length.kind == Kind::span ? length.children : std::vector{length}};
}

/// The field in a length such as `2 * n - 1`, whose factor and offset go into the witness.
std::optional<std::size_t> solved_for_a_field(const Expression& length, Witness& witness) {
  constexpr std::int64_t kLargestTerm = 1'000'000;
  const auto& operands = length.operands;
  if (length.operation == Operation::field && operands.empty()) return length.field;
  const bool adds = length.operation == Operation::add || length.operation == Operation::subtract;
  if (!adds && length.operation != Operation::multiply) return std::nullopt;
  const std::size_t side = operands[1].operation == Operation::constant ? 1 : 0;
  const std::int64_t term = operands[side].value;
  if (operands[side].operation != Operation::constant || term < 1 ||
      term > kLargestTerm / witness.factor ||
      (length.operation == Operation::subtract && side == 0))
    return std::nullopt;
  if (adds) witness.offset += witness.factor * (length.operation == Operation::add ? term : -term);
  if (!adds) witness.factor *= term;
  return solved_for_a_field(operands[1 - side], witness);
}

/// 0, 1, 3, 7 and so on.
ValueSet sizes_of_perfect_trees(Interval bounds) {
  ValueSet sizes;
  for (Wide size = 0; size <= bounds.high; size = 2 * size + 1)
    sizes.parts.push_back({saturated(size), saturated(size)});
  return sizes.within(bounds);
}

}  // namespace

void ArgumentParser::add_sizes(const Syntax& statement, Block& into) {
  Line line;
  for (const Syntax& item : statement.children) {
    const bool plain =
        item.children.size() == 2 && form_of(item).empty() && item.child(Kind::places) == nullptr;
    if (plain) line.fields.push_back(fields_.field(item, nullptr));
    if (!plain || names_.fields().back().notation != Notation::integer)
      throw names_.error(item.text, tr("a size is one whole number, as in size n: 1..100"));
    names_.fields().back().hidden = true;
    stated_sizes_.emplace(line.fields.back(), item.text);
  }
  into.emplace_back(std::move(line));
}

std::vector<std::string> ArgumentParser::finish() {
  for (const auto& [id, place] : stated_sizes_) {
    if (!names_.fields()[id].witnesses.empty()) continue;
    throw names_.error(place, tr("no argument shows {0}; give a list the length {0}, as in "
                                 "a[{0}]: 1..9, or make {0} an argument",
                                 names_.fields()[id].name));
  }
  return std::move(arguments_);
}

void ArgumentParser::check_item(const Syntax& item, bool may_be_a_list) const {
  if (item.kind != Kind::field)
    throw names_.error(item.text, tr("an argument needs a name, as in op: word(\"add|remove\")"));
  const std::string_view form = form_of(item);
  if (form == "line")
    throw names_.error(item.text,
                       tr("write a string as text(1..80, \"a-z \"), which may have spaces"));
  for (const Syntax* part :
       {item.child(Kind::ending), modifier_of(item, "like"), modifier_of(item, "numbered")}) {
    if (part != nullptr)
      throw names_.error(part->text, tr("arguments are written as JSON; remove this"));
  }
  if (may_be_a_list) return;
  if (!lengths_of(item).empty() || is_a_graph(form) || form == "binary_tree" ||
      item.child(Kind::places) != nullptr)
    throw names_.error(item.text, tr("only a number, a boolean or a string can stand here"));
}

void ArgumentParser::add_argument(const Syntax& line, Block& into) {
  const Syntax& item = line.children.front();
  for (const Syntax& part : line.children) check_item(part, &part == &item);
  const std::string_view form = form_of(item);
  if (line.children.size() > 1 && (!is_a_graph(form) || form == "parents"))
    throw names_.error(line.children[1].text, tr("put each argument on a line of its own"));
  const std::string_view name = item.children[0].text;
  if (std::ranges::count(arguments_, name) > 0)
    throw names_.error(name, tr("there is an argument named {} already", name));
  path_ = {arguments_.size()};
  arguments_.emplace_back(name);
  const std::size_t first_field = names_.fields().size();
  if (!is_a_graph(form)) {
    add_value(item, lengths_of(item), into);
  } else if (lengths_of(item).empty()) {
    add_graph(line.children, into);
  } else {
    throw names_.error(item.text, tr("a format cannot say a list of graphs"));
  }
  for (Field& field : std::span(names_.fields()).subspan(first_field)) field.indices = field.depth;
}

void ArgumentParser::add_value(const Syntax& item, std::span<const Syntax> lengths, Block& into) {
  const std::string_view form = form_of(item);
  const bool has_places = item.child(Kind::places) != nullptr;
  const bool fills_a_list =
      !has_places && (form.empty() || form == "boolean" || is_a_character(item));
  if (lengths.size() > (fills_a_list ? 1 : 0)) return add_list(item, lengths, into);
  if (has_places) return add_places(item, into);
  if (form == "binary_tree") return add_binary_tree(item, into);
  const std::size_t id = add_field(item, lengths.empty() ? nullptr : lengths.data(), into);
  into.emplace_back(Line{{id}});
}

void ArgumentParser::add_list(const Syntax& item, std::span<const Syntax> lengths, Block& into) {
  Syntax length = as_a_range(lengths[0]);
  if (is_whole_argument()) length = fixed(length, "count", item, into);
  Size count = fields_.size(length);
  if (!count.most) note_length(count.least, false);
  // In a list of strings or of fixed lists, `distinct` and `sorted` compare whole items.
  Syntax plain = item;
  std::vector<Operation> rules;
  if (lengths.size() == 1 && form_of(item) != "binary_tree") {
    rules = take_list_rules(plain);
    if (const Syntax* other = plain.child(Kind::modifier))
      throw names_.error(other->text, tr("only distinct and sorted apply to such a list"));
  }
  const std::size_t first_field = names_.fields().size();
  path_.push_back(0);
  into.emplace_back(make_repeat(names_, std::move(count), length.text, [&](Repeat& made) {
    add_value(plain, lengths.subspan(1), made.body);
  }));
  path_.pop_back();
  for (const Operation rule : rules)
    place(list_rule(rule, first_field, item.children[0].text, names_), into, names_.fields());
}

void ArgumentParser::add_places(const Syntax& item, Block& into) {
  if (const Syntax* word = item.child(Kind::modifier))
    throw names_.error(word->text, tr("this does not apply here; compare the places in a require"));
  const std::vector<Syntax>& places = item.child(Kind::places)->children;
  note_length(constant(std::ssize(places)), false);
  Line line;
  for (path_.push_back(0); const Syntax& one : places) {
    check_item(one, false);
    line.fields.push_back(add_field(one, nullptr, into));
    ++path_.back();
  }
  path_.pop_back();
  names_.fields()[line.fields.front()].opens = true;
  names_.fields()[line.fields.back()].closes = true;
  into.emplace_back(std::move(line));
}

/// A list of characters is the same field as a string, but for how it is written.
std::size_t ArgumentParser::add_field(Syntax item, const Syntax* length, Block& into) {
  const bool string = is_a_string(form_of(item));
  std::optional<Syntax> range;
  if (string && call_in(item).size() == 3) range = call_in(item)[1];
  if (length != nullptr) range = as_a_range(*length);
  if (range && is_whole_argument()) range = fixed(*range, "len", item, into);
  if (range && string) call_in(item)[1] = *range;
  const std::size_t id = fields_.field(item, range && !string ? &*range : nullptr);
  Field& field = names_.fields()[id];
  field.as_characters = string && length != nullptr;
  // Characters are sorted by their places in the alphabet.
  if (string && field.sorted) std::ranges::sort(field.alphabet);
  if (!field.length || field.length->most) return id;
  note_length(field.length->least, true);
  require_room(field, into);
  if (field.balanced && is_whole_argument())
    place(has_remainder(field.length->least, 0), into, names_.fields());
  return id;
}

void ArgumentParser::add_binary_tree(const Syntax& item, Block& into) {
  const std::vector<Syntax>& call = item.child(Kind::form)->children;
  if (call.size() != 3)
    throw names_.error(item.text,
                       tr("give the nodes and the values, as in binary_tree(0..100, -9..9)"));
  const Syntax count = fixed(call[1], is_whole_argument() ? "count" : "nodes", item, into);
  const std::size_t id = fields_.binary_tree(item, count);
  const Expression nodes = names_.fields()[id].length->least;
  note_length(nodes, true);
  require_room(names_.fields()[id + 1], into);
  into.emplace_back(Line{{id, id + 1}});
  // These keep the draws to the numbers of nodes that such a tree can have.
  const TreeKind kind = *names_.fields()[id].tree;
  if (kind == TreeKind::full && nodes.mentions(0, SIZE_MAX))
    place(has_remainder(combined(nodes, Operation::max, constant(1)), 1), into, names_.fields());
  if (kind != TreeKind::perfect || nodes.operation != Operation::field) return;
  Field& counter = names_.fields()[nodes.field];
  if (!counter.set && !counter.length) counter.set = sizes_of_perfect_trees(counter.static_bounds);
}

void ArgumentParser::add_graph(std::vector<Syntax> items, Block& into) {
  const std::string_view form = form_of(items[0]);
  std::vector<Syntax>& call = call_in(items[0]);
  const std::size_t counted_by = form == "graph" ? 2 : 1;
  if (counted_by < call.size())
    call[counted_by] = fixed(call[counted_by], form == "parents" ? "len" : "count", items[0], into);
  const std::size_t first_field = names_.fields().size();
  add_graph_(items, into);
  Field& first = names_.fields()[first_field];
  if (form == "parents") return note_length(first.parents->vertices, true);
  const bool lists = form == "adjacency";
  note_length(lists ? first.end_of->vertices : std::get<Repeat>(into.back()).count.least, false);
  // An entry of adjacency lists leaves out its first end, and needs no list for the other alone.
  if (lists && items.size() == 1) return;
  names_.fields()[first_field + (lists ? 1 : 0)].opens = true;
  names_.fields().back().closes = true;
}

Syntax ArgumentParser::fixed(const Syntax& length, std::string_view function, const Syntax& item,
                             Block& into) {
  if (length.child(Kind::symbol) == nullptr) return length;
  const std::string_view owner = item.children[0].text;
  const std::string& name = made_names_.emplace_back(fmt::format("{}({})", function, owner));
  const bool is_text = is_a_string(form_of(item));
  const std::size_t id = fields_.hidden_size(name, length, is_text ? owner : "");
  into.emplace_back(Line{{id}});
  // The bounds of a list may use its own length.
  if (is_whole_argument()) names_.set_count(arguments_.back(), {names_.reference(id), true});
  return {Kind::range, length.text, {{Kind::name, name}}};
}

void ArgumentParser::require_room(const Field& list, Block& into) const {
  const Wide room = (list.set ? list.set->places() : list.static_bounds).size();
  if (!list.distinct || room >= list.length->static_bounds.high) return;
  place(compared(list.length->least, Relation::at_most, constant(saturated(room))), into,
        names_.fields());
}

void ArgumentParser::note_length(const Expression& length, bool is_flat) {
  if (is_whole_argument()) names_.set_count(arguments_.back(), {length, is_flat});
  Witness witness;
  const std::optional<std::size_t> id = solved_for_a_field(length, witness);
  if (!id || !names_.fields()[*id].hidden) return;
  Field& size = names_.fields()[*id];
  if (size.depth == 0) witness.path = path_;
  size.witnesses.push_back(std::move(witness));
}

}  // namespace upsolve::format
