#include "run/functions/types.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "run/adapt/lexer.hpp"
#include "run/text_search.hpp"
#include "support/text.hpp"

namespace upsolve::run {
namespace {

struct KindNames {
  model::ValueType::Kind kind;
  std::string_view names;  ///< The first is ours.
};

constexpr auto kKindNames = [] {
  using enum model::ValueType::Kind;
  return std::to_array<KindNames>({
      {unknown, "any Any Optional Union"},
      {nothing, "void None NoReturn"},
      {integer, "int Integer integer number Number short unsigned int32_t uint32_t"},
      {long_integer, "long Long int64_t uint64_t size_t"},
      {real, "double Double float Float"},
      {boolean, "bool boolean Boolean"},
      {character, "char Character character"},
      {string, "string String str"},
      {linked_list, "ListNode"},
      {binary_tree, "TreeNode"},
  });
}();

constexpr std::string_view kListNames =
    "vector list List ArrayList LinkedList Array Sequence Iterable Iterator Collection set Set "
    "tuple Tuple deque Deque";

/// An alias such as `ll` or `LL` is not, and is left to the compiler.
bool is_named_like_a_class(std::string_view word) {
  if (word.starts_with('_')) word.remove_prefix(1);
  const auto is_lower = [](unsigned char letter) { return std::islower(letter) != 0; };
  return !word.empty() && std::isupper(static_cast<unsigned char>(word[0])) != 0 &&
         std::ranges::any_of(word, is_lower);
}

}  // namespace

WrittenType read_type(std::string_view text) {
  const std::string unquoted = replaced(replaced(replaced(text, "'", " "), "\"", " "), " ]", "]");
  WrittenType read;
  for (const Token& token : tokens_of(unquoted, {})) {
    const auto* named = std::ranges::find_if(
        kKindNames, [&](const KindNames& one) { return is_listed(token.text, one.names); });
    const bool is_an_array = token.text == "[" && token.text.data()[1] == ']';
    if (is_an_array || is_listed(token.text, kListNames)) {
      ++read.type.depth;
    } else if (named != kKindNames.end()) {
      // The later kind is the meant one in `long int`, `long double` and `int | None`.
      read.type.kind = std::max(read.type.kind, named->kind);
    } else if (is_named_like_a_class(token.text)) {
      read.foreign = token.text;
    }
  }
  return read;
}

std::string spelled(model::ValueType type) {
  std::string text(up_to(std::ranges::find(kKindNames, type.kind, &KindNames::kind)->names, " "));
  for (std::size_t level = 0; level < type.depth; ++level) text += "[]";
  return text;
}

}  // namespace upsolve::run
