#include "run/languages/newer.hpp"

#include <fmt/format.h>

#include <charconv>
#include <utility>

#include "run/build/toolchain.hpp"
#include "run/text_search.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::run {
namespace {

std::pair<int, int> major_and_minor(std::string_view version) {
  return {number_at(version), number_at(following(version, "."))};
}

}  // namespace

int number_at(std::string_view text) {
  int number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

std::string Newer::feature(std::string_view what, std::string_view version) const {
  std::string needs = tr("{}, which needs {} {} or later", what, title, version);
  // Which interpreter a command line starts is not known, so its error has to be believed.
  if (language.build.empty()) return needs;
  const std::string local = version_of(language);
  if (major_and_minor(local) >= major_and_minor(version)) return "";
  return tr("{}. The {} here is {}; put a newer one first on the PATH", needs,
            language.build.front(), local.empty() ? std::string(tr("older")) : local);
}

std::string Newer::name(std::span<const NewNames> table, std::string_view owner,
                        std::string_view name, std::string_view separator) const {
  for (const NewNames& row : table) {
    if (!is_listed(name, row.names)) continue;
    if (row.owners.empty() && owner.empty()) return feature(name, row.version);
    if (is_listed(owner, row.owners))
      return feature(fmt::format("{}{}{}", owner, separator, name), row.version);
  }
  return "";
}

std::string Newer::feature(std::span<const NewFeature> table, std::string_view error,
                           const Code* code, int line) const {
  for (const NewFeature& row : table) {
    if (!mentions(error, row.complaint)) continue;
    bool is_used = row.starts_at == nullptr;
    for (int at = 0; !is_used && code != nullptr && at < code->size(); ++at) {
      if ((*code)[at].line > line) break;
      is_used = row.starts_at(*code, at);
    }
    if (!is_used) continue;
    if (std::string text = feature(row.what, row.version); !text.empty()) return text;
  }
  return "";
}

}  // namespace upsolve::run
