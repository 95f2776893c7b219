#include "format/read/write.hpp"

#include <fmt/format.h>

#include "format/model/trace.hpp"
#include "format/read/notation.hpp"

namespace upsolve::format {
namespace {

struct Writer {
  std::string text;

  void field(const Field& field, const Column& column, Slice slice) {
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

  void begin_word() {
    if (!text.empty() && text.back() != '\n') text += ' ';
  }

  void end_line() { text += '\n'; }

  void repeat(const Repeat& repeat, std::int64_t count, const auto& write_pass) {
    for (std::int64_t pass = 0; pass < count; ++pass) write_pass();
    for (const std::string& word : repeat.closing) {
      begin_word();
      text += word;
    }
    if (!repeat.closing.empty() && !repeat.within_line) end_line();
  }
};

}  // namespace

std::string write(const Format& format, const Input& input) {
  Writer writer;
  const Trace trace(format, input, writer);
  return std::move(writer.text);
}

}  // namespace upsolve::format
