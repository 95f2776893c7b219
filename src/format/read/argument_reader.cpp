// Reads arguments. The text is first cut into JSON values, so that a hidden size can look ahead to
// the list that shows it. The walk then takes those values in order.

#include <fmt/format.h>

#include "format/model/list_rules.hpp"
#include "format/read/json.hpp"
#include "format/read/reader.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::format {
namespace {

class ArgumentReader : public Reader {
 public:
  ArgumentReader(const Format& format, std::string_view whole, Work work)
      : Reader(format, whole, work), values_(json_values(whole)) {}

 private:
  struct OpenList {
    std::size_t end;
    std::size_t items_taken = 0;
  };

  std::unique_ptr<Reader> afresh(Work work) const override {
    return argument_reader(scope.format(), text, work);
  }

  std::string_view left_over() override { return has_more() ? values_[next_].text : ""; }

  bool has_more() const { return next_ < lists_.back().end; }

  /// Of the value that was taken last, such as "grid[2]". `outward` leaves off that many indices.
  std::string latest_name(std::size_t outward = 0) const {
    std::string name = scope.format().arguments[lists_[0].items_taken - 1];
    for (std::size_t at = 1; at + outward < lists_.size(); ++at)
      name += fmt::format("[{}]", lists_[at].items_taken - 1);
    return name;
  }

  const JsonValue& take() {
    ++lists_.back().items_taken;
    last_field = scope.format().arguments[lists_[0].items_taken - 1];
    if (!has_more())
      refuse(tr("{} ends before {}",
                lists_.size() == 1 ? std::string(tr("the input")) : latest_name(1), latest_name()));
    word = values_[next_].text;
    return values_[next_++];
  }

  [[noreturn]] void refuse_kind(const JsonValue& value, std::string_view wanted) const {
    refuse(tr("{} is {}, but must be {}", latest_name(),
              value.is_list() ? std::string(tr("a list")) : shortened(value.text), wanted));
  }

  /// Returns its number of items.
  std::int64_t enter_list() {
    const JsonValue& list = take();
    if (!list.is_list()) refuse_kind(list, tr("a list in square brackets"));
    lists_.push_back({next_ - 1 + list.span});
    return list.size;
  }

  std::int64_t enter_list(const Size& size, Interval lengths) {
    const std::int64_t length = enter_list();
    if (lengths.contains(length)) return length;
    refuse_length(latest_name(1), tr_counted(length, "item"), size, lengths);
  }

  void leave_list() {
    if (has_more()) {
      take();
      refuse(tr("{} has no place for \"{}\"", latest_name(1), shortened(word)));
    }
    lists_.pop_back();
  }

  void fill(const Field& field, Interval lengths, Column& column) override {
    if (field.notation == Notation::shape) return read_shape(field, lengths, column);
    if (field.hidden) return read_size(field, column);
    if (field.end_of && field.end_of->adjacency && field.id == field.first_sibling)
      return column.push_back(listing_vertex);
    if (field.opens) enter_list();
    if (field.tree) {
      read_nodes(field, column);
    } else if (field.length && (field.notation != Notation::text || field.as_characters)) {
      read_list(field, lengths, column);
    } else if (field.length) {
      read_string(field, lengths, column);
    } else {
      read_number(field, 0, scope.bounds(field), column);
    }
    check_list_rules(field);
    if (field.closes) leave_list();
  }

  /// Null unless a list or a string is there.
  const JsonValue* shown_by(const Witness& witness) const {
    std::size_t at = witness.path.empty() ? next_ : 0;
    std::size_t end = values_.size();
    for (std::size_t depth = 0; depth < witness.path.size() && at < end; ++depth) {
      if (depth > 0) {
        end = at + values_[at].span;
        ++at;
      }
      for (std::size_t item = 0; item < witness.path[depth] && at < end; ++item)
        at += values_[at].span;
    }
    return at < end && (values_[at].is_list() || values_[at].is_string()) ? &values_[at] : nullptr;
  }

  void read_size(const Field& field, Column& column) {
    const Interval bounds = scope.bounds(field);
    std::int64_t value = std::max<std::int64_t>(bounds.low, 0);
    for (const Witness& witness : field.witnesses) {
      const JsonValue* const shown = shown_by(witness);
      if (shown == nullptr) continue;
      word = shown->text;
      value = (shown->size - witness.offset) / witness.factor;
      break;
    }
    last_field = field.name;
    take_number(field, fmt::to_string(value), 0, bounds, column);
  }

  void read_number(const Field& field, std::int64_t index, Interval bounds, Column& column) {
    const JsonValue& value = take();
    if (value.is_list() || value.is_string())
      refuse_kind(value,
                  field.notation == Notation::boolean ? tr("true or false") : tr("a number"));
    take_number(field, word, index, bounds, column);
  }

  void read_list(const Field& field, Interval lengths, Column& column) {
    const std::int64_t roots = field.parents ? 1 : 0;
    const Interval items{lengths.low + roots, saturated(Wide{lengths.high} + roots)};
    const std::int64_t length = field.parents ? enter_list({field.parents->vertices}, items)
                                              : enter_list(*field.length, items);
    if (field.parents && take().text != "-1")
      refuse_kind(values_[next_ - 1], tr("-1, as the first vertex is the root"));
    const Interval bounds = length > roots ? scope.bounds(field) : Interval{};
    for (std::int64_t index = roots; index < length; ++index) {
      if (!field.as_characters) {
        read_number(field, index, bounds, column);
      } else if (const JsonValue& value = take(); value.is_string() && value.size == 1) {
        take_characters(field, value, column);
      } else {
        refuse_kind(value, tr("one character in double quotes"));
      }
    }
    leave_list();
  }

  void read_string(const Field& field, Interval lengths, Column& column) {
    const JsonValue& value = take();
    if (!value.is_string()) refuse_kind(value, tr("a string in double quotes"));
    if (field.pattern) {
      std::string characters;
      for (std::string_view rest = value.inside(); !rest.empty();)
        characters += take_json_character(rest);
      check_pattern(field, characters);
    }
    take_characters(field, value, column);
    if (!lengths.contains(value.size))
      refuse_length(name_of(field), tr_counted(value.size, "character"), *field.length, lengths);
  }

  void take_characters(const Field& field, const JsonValue& string, Column& column) {
    for (std::string_view rest = string.inside(); !rest.empty();) {
      const std::string_view from_here = rest;
      take_character(field, take_json_character(rest), from_here, column);
    }
  }

  /// A tree is written level by level: the root, and then two children for each node in turn.
  void read_shape(const Field& field, Interval lengths, Column& column) {
    struct Node {
      std::size_t item;
      std::size_t parent;
      bool is_left;
      std::int64_t depth = 0;
      std::int64_t on_the_left = 0;  ///< Nodes in its left subtree.
      std::int64_t on_the_right = 0;
      std::int64_t place = 0;  ///< From the left of the whole tree.
    };
    const std::int64_t count = enter_list();
    const std::string_view opening = word;
    if (!lengths.contains(count))
      refuse_length(latest_name(1), tr_counted(count, "node"), *field.length, lengths);
    first_node_ = next_;
    std::vector<Node> nodes;
    for (std::size_t item = 0; has_more(); ++item) {
      const JsonValue& value = take();
      if (value.is_null()) continue;
      if (value.is_list() || value.is_string()) refuse_kind(value, tr("a number or null"));
      if (item > 2 * nodes.size()) refuse(tr("{} has no parent", latest_name()));
      nodes.push_back({item, item == 0 ? 0 : (item - 1) / 2, item % 2 == 1});
    }
    for (std::size_t at = nodes.size(); at-- > 1;) {
      Node& parent = nodes[nodes[at].parent];
      (nodes[at].is_left ? parent.on_the_left : parent.on_the_right) =
          nodes[at].on_the_left + 1 + nodes[at].on_the_right;
    }
    std::vector<std::int64_t> depths(count);
    items_of_nodes_.resize(count);
    for (Node& node : nodes) {
      const Node& parent = nodes[node.parent];
      node.depth = node.item == 0 ? 0 : parent.depth + 1;
      node.place = node.item == 0 ? node.on_the_left
                   : node.is_left ? parent.place - 1 - node.on_the_right
                                  : parent.place + 1 + node.on_the_left;
      depths[node.place] = node.depth;
      items_of_nodes_[node.place] = node.item;
    }
    leave_list();
    word = opening;
    if (std::vector settled = depths; !settle(field, {}, settled) || settled != depths)
      refuse(tr("{} must be a {} tree", latest_name(), name_of_kind(*field.tree)));
    for (const std::int64_t depth : depths) column.push_back(depth);
  }

  void read_nodes(const Field& field, Column& column) {
    const Interval bounds = items_of_nodes_.empty() ? Interval{} : scope.bounds(field);
    for (const std::size_t item : items_of_nodes_) {
      word = values_[first_node_ + item].text;
      take_number(field, word, static_cast<std::int64_t>(item), bounds, column);
    }
  }

  std::int64_t repeat(const Repeat& repeat, Interval counts) override {
    std::int64_t count = 0;
    if (repeat.graph && repeat.graph->adjacency) {
      const std::int64_t vertices = size(repeat.graph->vertices);
      enter_list({repeat.graph->vertices}, {vertices, vertices});
      count = read_lists(repeat, counts);
    } else {
      for (const std::int64_t items = enter_list(repeat.count, counts); count < items; ++count)
        pass(repeat, count);
      check_edges(repeat, count);
    }
    leave_list();
    return count;
  }

  void read_neighbours(const Repeat& repeat, std::int64_t& count) override {
    for (enter_list(); has_more();) pass(repeat, count++);
    leave_list();
  }

  std::vector<JsonValue> values_;
  std::size_t next_ = 0;
  std::vector<OpenList> lists_{{values_.size()}};  ///< The arguments themselves are the first.
  /// Of the latest tree: where its list starts in `values_`, and its nodes' places in that list,
  /// from the leftmost node on.
  std::size_t first_node_ = 0;
  std::vector<std::size_t> items_of_nodes_;
};

}  // namespace

std::unique_ptr<Reader> argument_reader(const Format& format, std::string_view text, Work work) {
  return std::make_unique<ArgumentReader>(format, text, work);
}

}  // namespace upsolve::format
