#include "inputs/format/format_figure.hpp"

#include "format/model/scope.hpp"
#include "format/read/notation.hpp"
#include "values/binary_tree.hpp"

namespace upsolve::inputs {
namespace {

using model::Figure;

/// None where the number of vertices comes up more than once, as it does with several cases.
std::optional<Figure> with_vertices(const format::Graph& graph, std::size_t field,
                                    const format::Format& format, const format::Input& input) {
  for (std::size_t earlier = 0; earlier < field; ++earlier) {
    const format::Field& other = format.fields[earlier];
    if (other.sizes && !graph.adjacency && input.columns[earlier].size() != 1) return std::nullopt;
  }
  format::Scope scope(format, format::Work(format::kStepsOfACall));
  scope.input() = input;
  Figure figure{.directed = graph.directed || graph.rooted};
  if (!figure.set_vertices(graph.first_vertex, scope.evaluate(graph.vertices))) return std::nullopt;
  return figure;
}

std::optional<Figure> graph_figure(const format::Graph& graph, const format::Field& from,
                                   const format::Format& format, const format::Input& input) {
  const format::Column& starts = input.columns[from.id];
  const format::Column& ends = input.columns[from.id + 1];
  const std::size_t label = from.id + 2;
  const bool has_labels = label < from.end_sibling && !format.fields[label].length &&
                          format.fields[label].notation == format::Notation::integer;
  std::optional<Figure> figure = with_vertices(graph, from.id, format, input);
  if (!figure || starts.size() > Figure::kMostEdges || from.depth > 1) return std::nullopt;
  for (std::size_t at = 0; at < starts.size(); ++at) {
    if (graph.passes_of_an_edge() == 2 && starts[at] > ends[at]) continue;
    figure->edges.push_back(
        {starts[at], ends[at], has_labels ? std::to_string(input.columns[label][at]) : ""});
  }
  return figure;
}

std::optional<Figure> tree_figure(const format::Graph& tree, const format::Field& parents,
                                  const format::Format& format, const format::Input& input) {
  const format::Column& column = input.columns[parents.id];
  std::optional<Figure> figure = with_vertices(tree, parents.id, format, input);
  if (!figure || column.occurrences() != 1) return std::nullopt;
  for (std::size_t at = 0; at < column.size(); ++at)
    figure->edges.push_back({column[at], figure->vertices[at + 1]});
  return figure;
}

std::optional<Figure> binary_tree_figure(const format::Field& field, const format::Input& input) {
  const format::Column& shape = input.columns[field.id - 1];
  if (shape.occurrences() != 1 || shape.size() > Figure::kMostVertices) return std::nullopt;
  const values::BinaryTree tree(shape.copy({0, shape.size()}));
  Figure figure;
  int children = 0;  // Level by level, they come in the order in which their parents name them.
  const auto place_of = [&](std::int64_t child) { return child < 0 ? -1 : ++children; };
  for (const std::int64_t at : tree.by_level) {
    figure.nodes.push_back({format::spell(field, input.columns[field.id][at]),
                            place_of(tree.nodes[at].left), place_of(tree.nodes[at].right)});
  }
  return figure;
}

std::optional<Figure> grid_figure(const format::Field& field, const format::Column& column) {
  if (column.size() > Figure::kMostCells || column.size() < 2) return std::nullopt;
  Figure figure;
  for (std::size_t row = 0; row < column.occurrences(); ++row) {
    if (column.slice(row).size() != column.slice(0).size()) return std::nullopt;
    figure.rows.emplace_back();
    for (const std::int64_t value : column.copy(column.slice(row))) {
      figure.rows.back().push_back(field.notation == format::Notation::text
                                       ? std::string(1, field.alphabet[value])
                                       : std::to_string(value));
    }
  }
  return figure;
}

bool is_a_grid(const format::Field& field) {
  if (!field.length || field.depth != 1 || field.indices != 1 || field.pattern || field.tree)
    return false;
  // Words over a whole alphabet are a list of words.
  return field.notation == format::Notation::integer || field.as_characters ||
         field.notation == format::Notation::boolean ||
         (field.notation == format::Notation::text && field.alphabet.size() <= 12);
}

}  // namespace

std::optional<Figure> format_figure(const format::Format& format, const format::Input& input) {
  if (input.value_count() > 4 * Figure::kMostCells) return std::nullopt;
  try {
    for (const format::Field& field : format.fields) {
      if (field.end_of) return graph_figure(*field.end_of, field, format, input);
      if (field.tree && !field.hidden && input.columns[field.id].size() > 0)
        return binary_tree_figure(field, input);
      if (field.parents) return tree_figure(*field.parents, field, format, input);
      if (is_a_grid(field)) return grid_figure(field, input.columns[field.id]);
    }
  } catch (const std::exception&) {
    // The number of vertices cannot be told outside its repeat.
  }
  return std::nullopt;
}

}  // namespace upsolve::inputs
