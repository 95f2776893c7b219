#include "run/adapt/source_reading.hpp"

#include <algorithm>

#include "run/build/sources.hpp"
#include "run/functions/function.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace upsolve::run {
namespace {

std::optional<WorkingCopy> as_written(const Source& source) {
  if (std::error_code missing; !is_regular_file(source.path, missing)) return std::nullopt;
  try {
    const Language* language = sources_of(source).language;
    if (language == nullptr) return std::nullopt;
    const std::string bytes = read_file(source.path, kLargestSourceBytes);
    std::string text(without_byte_order_mark(from_utf16(bytes).value_or(bytes)));
    std::ranges::replace(text, '\r', '\n');
    return WorkingCopy{.language = language, .source = {"", std::move(text)}};
  } catch (const UserError&) {
    return std::nullopt;  // The build says what is wrong with it.
  }
}

}  // namespace

std::string comments_in(const Source& source) {
  const std::optional<WorkingCopy> copy = as_written(source);
  if (!copy) return "";
  const std::string_view text = copy->source.bytes;
  std::string comments;
  const char* from = text.begin();
  for (const Token& token : tokens_of(text, copy->language->syntax)) {
    const bool is_a_docstring =
        token.column == 0 && (token.text.starts_with(R"(""")") || token.text.starts_with("'''"));
    if (is_a_docstring) continue;
    comments.append(from, token.text.begin());
    from = token.text.end();
  }
  return comments.append(from, text.end());
}

bool is_only_a_function(const Source& source) {
  const std::optional<WorkingCopy> copy = as_written(source);
  return copy && find_function(*copy, std::nullopt);
}

std::optional<model::Signature> signature_of(const Source& source) {
  const std::optional<WorkingCopy> copy = as_written(source);
  const std::optional<Function> found = copy ? find_function(*copy, source.function) : std::nullopt;
  return found && found->refusal.empty() ? std::optional(found->signature) : std::nullopt;
}

}  // namespace upsolve::run
