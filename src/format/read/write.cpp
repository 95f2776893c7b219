#include "format/read/write.hpp"

#include <fmt/format.h>

#include "format/model/trace.hpp"
#include "format/read/notation.hpp"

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

}  // namespace

std::string write(const Format& format, const Input& input) {
  Writer writer{format, input, {}};
  const Trace trace(format, input, writer);
  return std::move(writer.text);
}

}  // namespace upsolve::format
