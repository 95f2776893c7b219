#include "run/languages/c_headers.hpp"

#include <set>

#include "run/text_search.hpp"
#include "support/text.hpp"

namespace upsolve::run {
namespace {

std::size_t c_raw_literal_length(std::string_view text, std::string_view before) {
  if (!text.starts_with('"') || !before.ends_with('R')) return 0;
  const auto open = text.substr(0, 18).find('(');
  if (open == text.npos) return 0;
  return length_through(text, open, ')' + std::string(text.substr(1, open - 1)) + '"');
}

// The standard names that contest programs use, and so mistype.
constexpr std::string_view kUsualHeaders =
    "algorithm array assert bit bits/stdc++ bitset cassert cctype cfloat chrono cinttypes climits "
    "cmath complex cstddef cstdint cstdio cstdlib cstring ctime ctype deque float fstream "
    "functional inttypes iomanip ios iostream istream iterator limits list malloc map math memory "
    "numeric ostream queue random ranges regex set sstream stack stdbool stddef stdint stdio "
    "stdlib "
    "string time tuple unistd unordered_map unordered_set utility vector";
// Names that programs take for a header, though no judge on Linux has one.
constexpr std::string_view kMistakenHeaders = "pair priority_queue multiset multimap io process";
constexpr std::string_view kRecentHeaders =
    "expected flat_map flat_set format generator mdspan print spanstream stacktrace stdfloat";

std::string header_remedy(std::string_view name) {
  if (is_listed(name, kRecentHeaders)) return "Install a newer g++";
  if (name.starts_with("boost/")) return "Run: sudo apt install libboost-dev";
  if (name.starts_with("gmp")) return "Run: sudo apt install libgmp-dev";
  if (name.starts_with("Eigen/") || name.starts_with("eigen3/")) {
    return "Install libeigen3-dev, and give -I /usr/include/eigen3";
  }
  if (name.starts_with("atcoder/")) {
    return "Download the AtCoder Library, and name the folder that holds atcoder/ with -I";
  }
  if (name.ends_with("testlib.h")) return "Put testlib.h beside it, or name its folder with -I";
  return "Put it beside the program, or name its folder with -I";
}

}  // namespace

Syntax c_syntax() { return {.preprocessor = true, .raw_literal_length = c_raw_literal_length}; }

std::vector<Include> c_includes(std::string_view text) {
  constexpr std::size_t kLongestName = 4096;
  const std::vector<Token> tokens = tokens_of(text, c_syntax());
  std::vector<Include> includes;
  const auto add = [&](const Token& start) {
    const bool quoted = start.text.starts_with('"');
    if (!quoted && start.text != "<") return;
    const std::string_view rest = text.substr(start.text.data() - text.data() + 1, kLongestName);
    includes.push_back(
        {std::string(rest.substr(0, rest.find_first_of(quoted ? "\"\n" : ">\n"))), quoted});
  };
  std::set<std::string_view> included_macros;
  for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
    if (tokens[at].text == "__has_include") add(tokens[at + 2]);
    if (tokens[at].text != "#" || !tokens[at + 1].text.starts_with("include")) continue;
    add(tokens[at + 2]);
    included_macros.insert(tokens[at + 2].text);
  }
  for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
    if (tokens[at].text == "define" && included_macros.contains(tokens[at + 1].text))
      add(tokens[at + 2]);
  }
  return includes;
}

std::optional<MissingLibrary> missing_header(std::string_view errors) {
  const std::string_view line = following(errors, "fatal error: ");
  if (!line.ends_with(": No such file or directory")) return std::nullopt;
  const std::string name(up_to(line, ": No such file"));
  const std::string_view stem = up_to(name, ".");
  return MissingLibrary{
      "the header " + name,
      {name},
      resembles(stem, kUsualHeaders) || is_listed(stem, kMistakenHeaders) || name.starts_with('/'),
      header_remedy(name),
      true};
}

}  // namespace upsolve::run
