#include "format/read/write.hpp"

#include <fmt/format.h>

#include "format/model/trace.hpp"
#include "format/read/notation.hpp"
#include "values/binary_tree.hpp"

namespace upsolve::format {
namespace {

struct Writer {
  const Format& format;
  const Input& input;
  std::string text;

  void field(const Field& field, const Column& column, Slice slice) {
    if (field.punctuation) return punctuated(field, column, slice);
    for (std::size_t at = slice.begin; at < slice.end; ++at) {
      if (field.notation != Notation::text || at == slice.begin) begin_word();
      if (field.notation == Notation::text) {
        text += field.alphabet[column[at]];
      } else if (field.notation == Notation::integer) {
        const fmt::format_int digits(column[at]);
        text.append(digits.data(), digits.size());
      } else {
        text += spell(field, column[at]);
      }
    }
  }

  void punctuated(const Field& field, const Column& column, Slice slice) {
    const Punctuation& marks = *field.punctuation;
    if (slice.size() > 0 || !marks.opening.empty()) add_word(marks.opening);
    for (std::size_t at = slice.begin; at < slice.end; ++at) {
      if (at > slice.begin) text += marks.separator;
      text += spell(field, column[at]);
    }
    text += marks.closing;
  }

  void adjacency(const Repeat& repeat, std::int64_t vertices, Slice entries) {
    const Adjacency& lists = *repeat.graph->adjacency;
    const Column& owners = input.columns[repeat.first_field];
    std::size_t at = entries.begin;
    for (std::int64_t line = 0; line < vertices; ++line) {
      const std::int64_t vertex = line + repeat.graph->first_vertex;
      std::size_t end = at;
      while (end < entries.end && owners[end] == vertex) ++end;
      if (lists.numbered) add_word(fmt::to_string(vertex));
      if (lists.closing.empty()) add_word(fmt::to_string(end - at));
      for (; at < end; ++at) {
        for (std::size_t id = repeat.first_field + 1; id < repeat.end_field; ++id)
          field(format.fields[id], input.columns[id], {at, at + 1});
      }
      if (!lists.closing.empty()) add_word(lists.closing);
      end_line();
    }
  }

  void add_word(std::string_view word) {
    begin_word();
    text += word;
  }

  void begin_word() {
    if (!text.empty() && text.back() != '\n') text += ' ';
  }

  void end_line() { text += '\n'; }

  void repeat(const Repeat& repeat, std::int64_t count, const auto& write_pass) {
    for (std::int64_t pass = 0; pass < count; ++pass) write_pass();
    for (const std::string& word : repeat.closing) add_word(word);
    if (!repeat.closing.empty() && !repeat.within_line) end_line();
  }
};

struct ArgumentWriter {
  const Format& format;
  const Input& input;
  std::string text;
  std::size_t open_lists = 0;

  void field(const Field& field, const Column& column, Slice slice) {
    if (field.hidden) return;
    if (field.opens) open_list();
    if (field.tree) {
      binary_tree(field, column, slice);
    } else if (field.notation == Notation::text && !field.as_characters) {
      string(field, column, slice);
    } else if (field.length) {
      list(field, column, slice);
    } else {
      add(spell(field, column[slice.begin]));
    }
    if (field.closes) close_list();
  }

  void list(const Field& field, const Column& column, Slice slice) {
    open_list();
    if (field.parents) add("-1");
    for (std::size_t at = slice.begin; at < slice.end; ++at)
      field.as_characters ? string(field, column, {at, at + 1}) : add(spell(field, column[at]));
    close_list();
  }

  void string(const Field& field, const Column& column, Slice slice) {
    std::string quoted = "\"";
    for (std::size_t at = slice.begin; at < slice.end; ++at) {
      const char character = field.alphabet[column[at]];
      if (character == '"' || character == '\\') quoted += '\\';
      quoted += character;
    }
    add(quoted + '"');
  }

  void binary_tree(const Field& field, const Column& column, Slice slice) {
    const values::BinaryTree tree(input.columns[field.id - 1].copy(slice));
    std::size_t nulls = 0;  // They wait for a node, since those at the end are left out.
    const auto add_node = [&](std::int64_t node) {
      if (node == values::BinaryTree::kNone) {
        ++nulls;
        return;
      }
      for (; nulls > 0; --nulls) add("null");
      add(spell(field, column[slice.begin + node]));
    };
    open_list();
    if (slice.size() > 0) add_node(tree.by_level.front());
    for (const std::int64_t parent : tree.by_level) {
      add_node(tree.nodes[parent].left);
      add_node(tree.nodes[parent].right);
    }
    close_list();
  }

  void adjacency(const Repeat& repeat, std::int64_t vertices, Slice entries) {
    const Column& owners = input.columns[repeat.first_field];
    std::size_t at = entries.begin;
    open_list();
    for (std::int64_t vertex = 0; vertex < vertices; ++vertex) {
      open_list();
      for (; at < entries.end && owners[at] == vertex + repeat.graph->first_vertex; ++at) {
        for (std::size_t id = repeat.first_field + 1; id < repeat.end_field; ++id)
          field(format.fields[id], input.columns[id], {at, at + 1});
      }
      close_list();
    }
    close_list();
  }

  void repeat(const Repeat& /*repeat*/, std::int64_t count, const auto& write_pass) {
    open_list();
    for (std::int64_t pass = 0; pass < count; ++pass) write_pass();
    close_list();
  }

  static void end_line() {}

  void add(std::string_view value) {
    if (open_lists > 0 && text.back() != '[') text += ',';
    text += value;
    if (open_lists == 0) text += '\n';
  }

  void open_list() {
    if (open_lists++ > 0 && text.back() != '[') text += ',';
    text += '[';
  }

  void close_list() { text += --open_lists == 0 ? "]\n" : "]"; }
};

}  // namespace

std::string write(const Format& format, const Input& input) {
  const auto written_by = [&](auto writer) {
    const Trace trace(format, input, writer);
    return std::move(writer.text);
  };
  return format.arguments.empty() ? written_by(Writer{format, input, {}})
                                  : written_by(ArgumentWriter{format, input, {}});
}

}  // namespace upsolve::format
