#include "run/adapt/adapt.hpp"

#include <algorithm>

#include "run/text_search.hpp"

namespace upsolve::run {

WorkingCopy adapt(const Language& language, File file, const Passes& passes) {
  WorkingCopy copy{.language = &language,
                   .user_path = std::move(file.name),
                   .source = {std::string(language.source_name), std::move(file.bytes)}};
  if (language.adapt != nullptr) language.adapt(copy, passes);
  return copy;
}

bool remedy(WorkingCopy& copy, std::string_view errors) {
  return std::ranges::any_of(copy.language->remedies, [&](const Remedy& known) {
    return mentions(errors, known.complaint) && known.apply(copy);
  });
}

}  // namespace upsolve::run
