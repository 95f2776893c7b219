#include "run/languages/c_headers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "run/adapt/working_copy.hpp"
#include "run/languages/known_libraries.hpp"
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
constexpr std::string_view kAtcoderHeaders =
    "all convolution dsu fenwicktree lazysegtree math maxflow mincostflow modint scc segtree "
    "string twosat";

/// A library that judges have, and that templates include only where it is found.
struct OptionalLibrary {
  std::string_view folder;
  std::string_view names;
};

constexpr std::array kOptionalLibraries{
    OptionalLibrary{
        "atcoder",
        "atcoder convolution convolution_ll crt dsu dynamic_modint fenwick_tree floor_sum inv_mod "
        "lazy_segtree lcp_array mcf_graph mf_graph modint modint1000000007 modint998244353 pow_mod "
        "scc_graph segtree static_modint suffix_array two_sat z_algorithm"},
    OptionalLibrary{"boost",
                    "boost cpp_dec_float cpp_dec_float_100 cpp_dec_float_50 cpp_int cpp_rational "
                    "dynamic_bitset int128_t int256_t multiprecision"}};

std::string header_remedy(std::string_view name) {
  if (const KnownLibrary* library = library_of_header(name)) {
    return fmt::format("Run: upsolve collection {} {}", library->clone().empty() ? "add" : "update",
                       library->name);
  }
  if (name.starts_with("boost/")) return "Run: sudo apt install libboost-dev";
  if (name.starts_with("gmp")) return "Run: sudo apt install libgmp-dev";
  if (name.starts_with("Eigen/") || name.starts_with("eigen3/")) {
    return "Install libeigen3-dev, and give -I /usr/include/eigen3";
  }
  return "Put it beside the program, or name its folder with -I";
}

MissingLibrary absent_header(const std::string& name) {
  const KnownLibrary* library = library_of_header(name);
  const std::string_view stem = up_to(name, ".");
  const std::string_view part = following(stem, "atcoder/");
  const bool is_mistyped = resembles(part, kAtcoderHeaders) && !is_listed(part, kAtcoderHeaders);
  return {library == nullptr ? "the header " + name : fmt::format("{} ({})", library->title, name),
          {name},
          is_mistyped || resembles(stem, kUsualHeaders) || is_listed(stem, kMistakenHeaders) ||
              name.starts_with('/'),
          header_remedy(name),
          true};
}

/// The aliases, macros and functions that are declared from here to the end of the #if.
std::string names_declared_under(const std::vector<Token>& tokens, std::size_t at) {
  std::string names;
  for (int conditions = 1, brackets = 0; conditions > 0 && at + 2 < tokens.size(); ++at) {
    const std::string_view before = tokens[at].text;
    const std::string_view word = tokens[at + 1].text;
    if (before == "#") conditions += word.starts_with("if") - (word == "endif");
    brackets += is_listed(before, "( {") - is_listed(before, ") }");
    if (brackets == 0 && tokens[at + 1].kind == Token::Kind::word &&
        (is_listed(before, "class define struct") || is_listed(tokens[at + 2].text, "= ; (")) &&
        before != "namespace")
      names.append(word).push_back(' ');
  }
  return names;
}

bool is_a_system_header(const std::string& name) {
  std::error_code missing;
  return std::filesystem::exists("/usr/include/" + name, missing) ||
         std::filesystem::exists("/usr/local/include/" + name, missing);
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

std::string first_gcc_error(std::string_view errors) {
  return replaced(replaced(following(errors, "error: "), "‘", "'"), "’", "'");
}

std::string_view undeclared_name(std::string_view error) {
  for (const std::string_view sign :
       {"was not declared", "has not been declared", "does not name a"})
    if (mentions(error, sign)) return following(error, "'", "'");
  return {};
}

std::optional<MissingLibrary> missing_header(std::string_view errors) {
  const std::string_view line = following(errors, "fatal error: ");
  if (!line.ends_with(": No such file or directory")) return std::nullopt;
  return absent_header(std::string(up_to(line, ": No such file")));
}

std::optional<MissingLibrary> missing_optional_header(const WorkingCopy& copy,
                                                      std::span<const File> headers,
                                                      std::string_view errors) {
  // An unknown type can also give an error that does not name it, so then the quoted line counts.
  const std::string error = first_gcc_error(errors);
  std::string_view suspect = undeclared_name(error);
  if (suspect.empty())
    suspect = following(errors.substr(std::min(errors.find("error: "), errors.size())), " | ");
  const std::vector<Token> suspects = tokens_of(suspect, c_syntax());

  std::vector<std::string_view> texts{copy.source.bytes};
  for (const File& header : headers) texts.emplace_back(header.bytes);
  for (const std::string_view text : texts) {
    if (!mentions(text, "__has_include")) continue;
    const std::vector<Token> tokens = tokens_of(text, c_syntax());
    for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
      if (tokens[at].text != "__has_include") continue;
      const std::string_view rest = text.substr(tokens[at + 2].text.data() - text.data() + 1);
      const std::string name(rest.substr(0, rest.find_first_of(">\"\n")));
      const auto* library =
          std::ranges::find(kOptionalLibraries, up_to(name, "/"), &OptionalLibrary::folder);
      const auto is_it = [&](const File& header) { return header.name.ends_with('/' + name); };
      if (library == kOptionalLibraries.end() || std::ranges::any_of(headers, is_it) ||
          is_a_system_header(name))
        continue;
      const std::string names = names_declared_under(tokens, at + 1).append(library->names);
      if (std::ranges::any_of(suspects,
                              [&](const Token& one) { return is_listed(one.text, names); }))
        return absent_header(name);
    }
  }
  return std::nullopt;
}

}  // namespace upsolve::run
