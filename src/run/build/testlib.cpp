#include "run/build/testlib.hpp"

#include <algorithm>
#include <set>

#include "run/text_search.hpp"

namespace upsolve::run {
namespace {

bool is_testlib(const File& file) { return mentions(file.bytes, "#ifndef _TESTLIB_H_"); }

/// Null unless there is exactly one.
const File* testlib_among(const Headers& headers) {
  if (std::ranges::count_if(headers.files, is_testlib) != 1) return nullptr;
  return &*std::ranges::find_if(headers.files, is_testlib);
}

std::set<std::string_view> words_of(const File& testlib, const Syntax& syntax) {
  std::set<std::string_view> names;
  for (const Token& token : tokens_of(testlib.bytes, syntax)) names.insert(token.text);
  return names;
}

}  // namespace

Command testlib_flags(const WorkingCopy& copy, const Headers& headers) {
  const auto replaces_allocation = [](const File& file) {
    return !is_testlib(file) &&
           (mentions(file.bytes, "operator new") || mentions(file.bytes, "malloc"));
  };
  if (testlib_among(headers) == nullptr || !headers.units.empty() ||
      replaces_allocation(copy.source) || std::ranges::any_of(headers.files, replaces_allocation)) {
    return {};
  }
  return {"-fwhole-program"};
}

std::optional<std::string> testlib_prelude(const WorkingCopy& copy, const Headers& headers) {
  const File* testlib = testlib_among(headers);
  if (testlib == nullptr || !headers.units.empty()) return std::nullopt;
  const Syntax& syntax = copy.language->syntax;
  const std::set<std::string_view> names = words_of(*testlib, syntax);
  // A name such as _GLIBCXX_DEBUG or NDEBUG changes the standard headers that testlib includes.
  const auto matters = [&](std::string_view macro) {
    return macro.starts_with('_') || macro == "NDEBUG" || names.contains(macro);
  };

  for (const File& header : headers.files) {
    if (&header == testlib) continue;
    const std::vector<Token> tokens = tokens_of(header.bytes, syntax);
    for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
      if (tokens[at].text == "define" && matters(tokens[at + 1].text)) return std::nullopt;
    }
  }

  std::string macros;
  const std::string_view text = copy.source.bytes;
  const std::vector<Token> tokens = tokens_of(text, syntax);
  for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
    if (tokens[at].text != "#") continue;
    const std::string_view directive = tokens[at + 1].text;
    const std::string_view line = up_to(text.substr(tokens[at].text.data() - text.data()), "\n");
    if (directive == "include" && mentions(line, "testlib.h")) return macros + testlib->bytes;
    if (directive == "include" || directive == "pragma") continue;
    if (directive != "define" || line.ends_with('\\') || mentions(line, "/*")) break;
    if (matters(tokens[at + 2].text)) macros.append(line).push_back('\n');
  }
  return std::nullopt;
}

}  // namespace upsolve::run
