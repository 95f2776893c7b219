// What recent versions of gcc and its library have added to C++23 and C23.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "run/languages/c_headers.hpp"
#include "run/languages/newer.hpp"
#include "run/text_search.hpp"
#include "support/text.hpp"

namespace upsolve::run {
namespace {

constexpr auto kNewCppNames = std::to_array<NewNames>({
    {"12", "std", "byteswap expected move_only_function unexpected unreachable"},
    {"13", "std",
     "bfloat16_t float16_t float32_t float64_t float128_t format format_string format_to "
     "formatted_size formatter make_format_args vformat"},
    {"13", "views",
     "adjacent adjacent_transform as_const as_rvalue cartesian_product chunk chunk_by enumerate "
     "join_with pairwise pairwise_transform repeat slide stride zip zip_transform"},
    {"13", "ranges",
     "cartesian_product_view chunk_view contains contains_subrange enumerate_view find_last "
     "find_last_if find_last_if_not fold_left fold_left_first fold_left_with_iter fold_right "
     "fold_right_last iota range_adaptor_closure zip_view"},
    {"14", "std", "forward_like generator print println"},
    {"14", "ranges", "elements_of to"},
    {"15", "std", "flat_map flat_multimap flat_multiset flat_set sorted_unique"},
    {"15",
     "vector deque list forward_list basic_string string set multiset map multimap unordered_set "
     "unordered_map queue stack priority_queue",
     "append_range assign_range insert_range prepend_range push_range"},
    {"16", "std", "dextents extents mdspan"},
    {"16", "ranges", "ends_with shift_left shift_right starts_with"},
});

constexpr auto kNewCppHeaders = std::to_array<NewNames>({
    {"12", "", "<expected> <spanstream> <stacktrace>"},
    {"13", "", "<format> <stdfloat>"},
    {"14", "", "<generator> <print>"},
    {"15", "", "<flat_map> <flat_set>"},
    {"16", "", "<mdspan>"},
});

constexpr auto kNewCppFeatures = std::to_array<NewFeature>({
    {"13", "a static operator", "must be a non-static member function",
     [](const Code& code, int at) {
       return (code.is(at, "operator ( )") || code.is(at, "operator [ ]")) &&
              code.holds(code.line_of(at), {"static"});
     }},
    {"13", "a static lambda", "'static' invalid in lambda"},
    {"13", "C23's nullptr", "'nullptr' undeclared"},
    {"13", "C23's constexpr", "'constexpr' undeclared"},
    {"13", "C23's constexpr", "unknown type name 'constexpr'"},
    {"14", "this as a parameter", "expected identifier before 'this'"},
    {"15", "a container made from_range", "no matching function",
     [](const Code& code, int at) { return code.is(at, "from_range"); }},
    {"15", "a container made from_range", "'from_range' "},
});

/// The last part of a name such as "class std::vector<int>".
std::string_view plain_cpp_name(std::string_view name) {
  name = up_to(name, "<");
  return name.substr(name.find_last_of(": ") + 1);
}

/// Programs often have a variable or a function of their own by these names, and forget to declare
/// it.
bool may_be_from_std(const Code& code, std::string_view name) {
  if (is_listed(name, "expected extents generator")) return code.has(fmt::format("{} <", name));
  if (!is_listed(name, "format print println")) return true;
  return std::ranges::any_of(code.find(fmt::format("{} (", name)), [&](int at) {
    return code[at + 2].text.starts_with('"') || code.is(at + 2, "R") ||
           code.is(at, "println ( )") || is_listed(code[at + 2].text, "cerr cout stderr stdout");
  });
}

}  // namespace

std::string too_new_for_gcc(const WorkingCopy& copy, std::string_view errors) {
  const Newer newer{*copy.language, "gcc"};
  const std::string error = first_gcc_error(errors);
  if (error.ends_with(": No such file or directory"))
    return newer.name(kNewCppHeaders, "", fmt::format("<{}>", up_to(error, ":")));
  if (mentions(error, "formatter must be specialized")) {
    const std::string_view arguments = following(errors, "_Args = {");
    const bool has_range = std::ranges::any_of(
        words("array deque map pair set span tuple vector"),
        [&](auto type) { return mentions(arguments, fmt::format("std::{}<", type)); });
    return has_range ? newer.feature("a format for a container", "15") : "";
  }

  const Code code(copy);
  const auto name_after = [&](std::string_view start) {
    return plain_cpp_name(following(error, start, "'"));
  };
  const auto look_up = [&](std::string_view owner, std::string_view name) {
    return newer.name(kNewCppNames, owner, name, "::");
  };
  std::string found;
  const std::string_view name = name_after("'");
  if (mentions(error, "has no member named")) {
    found = look_up(name, name_after("member named '"));
  } else if (mentions(error, "is not a member of '") || mentions(error, " in namespace '")) {
    found =
        look_up(name_after(mentions(error, "member of '") ? "member of '" : "namespace '"), name);
  } else if (!undeclared_name(error).empty()) {
    // It stands alone or in a using-declaration, so the code has to tell its namespace.
    for (const std::string_view space : words("views ranges std")) {
      const bool is_open = code.has(fmt::format("namespace {} ;", space)) ||
                           (code.has("using namespace") && code.has(fmt::format(": {} ;", space)));
      if (found.empty() && (code.has(fmt::format("{} : : {}", space, name)) ||
                            (is_open && may_be_from_std(code, name))))
        found = look_up(space, name);
    }
  }
  const int line = number_at(following(from_last(up_to(errors, "error: "), "main."), ":"));
  return found.empty() ? newer.feature(kNewCppFeatures, error, &code, line) : found;
}

}  // namespace upsolve::run
