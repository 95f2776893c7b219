#include "format/infer/draft.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace upsolve::format {
namespace {

std::string printed_values(const DraftField& field) {
  using Form = DraftField::Form;
  if (!field.values.empty()) return field.values;
  if (field.form == Form::number) return field.low + ".." + field.high;
  // With a length, `text` would put each word on a line of its own.
  const char* form = field.form == Form::line ? "line" : field.length.empty() ? "text" : "word";
  return fmt::format("{}({}{}{}, {})", form, field.low, field.high.empty() ? "" : "..", field.high,
                     field.alphabet);
}

std::string printed_line(const DraftItem& line, const std::string& rows = "") {
  const auto in_brackets = [](const std::string& size) {
    return size.empty() ? size : "[" + size + "]";
  };
  std::vector<std::string> parts;
  parts.reserve(line.fields.size());
  for (const DraftField& field : line.fields) {
    parts.push_back(field.form == DraftField::Form::literal
                        ? field.name
                        : fmt::format("{}{}{}: {}{}", field.name, in_brackets(rows),
                                      in_brackets(field.length), printed_values(field),
                                      field.modifiers));
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

void print_items(const std::vector<DraftItem>& items, int depth, std::string& text) {
  using Kind = DraftItem::Kind;
  const auto add = [&](std::string_view line, std::string_view comment) {
    text +=
        fmt::format("{:{}}{}{}{}\n", "", 2 * depth, line, comment.empty() ? "" : "  # ", comment);
  };
  for (const DraftItem& item : items) {
    if (item.kind == Kind::line) {
      add(printed_line(item), item.comment);
    } else if (item.kind == Kind::rows) {
      add(printed_line(item.body.front(), item.text), item.body.front().comment);
    } else if (item.kind == Kind::repeat) {
      add(fmt::format("repeat {} {{", item.text), item.comment);
      print_items(item.body, depth + 1, text);
      add("}", "");
    } else if (item.kind == Kind::choice) {
      const auto has_rules = [](const DraftItem& option) { return !option.body.empty(); };
      std::vector<std::string> options;
      options.reserve(item.body.size());
      for (const DraftItem& option : item.body) options.push_back(printed_line(option));
      if (std::ranges::none_of(item.body, has_rules)) {
        add(fmt::format("one of {{ {} }}", fmt::join(options, " | ")), item.comment);
        continue;
      }
      add("one of {", item.comment);
      for (std::size_t which = 0; which < options.size(); ++which) {
        add((which == 0 ? "  " : "| ") + options[which], "");
        print_items(item.body[which].body, depth + 1, text);
      }
      add("}", "");
    } else {
      add(item.text, item.comment);
    }
  }
}

}  // namespace

std::string print(const Draft& draft) {
  std::string text;
  print_items(draft.items, 0, text);
  return text;
}

}  // namespace upsolve::format
