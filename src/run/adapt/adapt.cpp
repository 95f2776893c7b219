#include "run/adapt/adapt.hpp"

#include <algorithm>

#include "run/adapt/encoding.hpp"
#include "run/text_search.hpp"

namespace upsolve::run {

WorkingCopy adapt(const Language& language, File file, const Passes& passes) {
  WorkingCopy copy{.language = &language,
                   .user_path = std::move(file.name),
                   .source = {std::string(language.source_name), std::move(file.bytes)}};
  if (language.adapt != nullptr) language.adapt(copy, passes);
  return copy;
}

void adapt_to_utf8(WorkingCopy& copy, const Passes& passes, bool return_ends_line) {
  adapt_encoding(copy, return_ends_line);
  replace_invalid_bytes(copy);
  if (passes.repairs) adapt_spaces(copy);
}

bool remedy(WorkingCopy& copy, std::string_view errors) {
  return std::ranges::any_of(copy.language->remedies, [&](const Remedy& known) {
    return mentions(errors, known.complaint) && known.apply(copy);
  });
}

}  // namespace upsolve::run
