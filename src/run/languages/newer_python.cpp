// What recent versions of Python have added.
#include <fmt/format.h>

#include <array>

#include "run/languages/newer.hpp"
#include "run/text_search.hpp"
#include "support/text.hpp"

namespace upsolve::run {
namespace {

constexpr auto kNewPythonNames = std::to_array<NewNames>({
    {"3.9", "math", "lcm nextafter ulp"},
    {"3.9", "functools", "cache"},
    {"3.9", "str bytes bytearray", "removeprefix removesuffix"},
    {"3.9", "random Random", "randbytes"},
    {"3.10", "int bool", "bit_count"},
    {"3.10", "itertools", "pairwise"},
    {"3.10", "Counter", "total"},
    {"3.10", "statistics", "correlation covariance linear_regression"},
    {"3.10", "typing", "Concatenate ParamSpec TypeAlias TypeGuard"},
    {"3.11", "math", "cbrt exp2"},
    {"3.11", "sys", "exception get_int_max_str_digits set_int_max_str_digits"},
    {"3.11", "operator", "call"},
    {"3.11", "enum", "StrEnum"},
    {"3.11", "datetime", "UTC"},
    {"3.11", "re", "NOFLAG"},
    {"3.11", "typing", "LiteralString Never NotRequired Required Self TypeVarTuple Unpack"},
    {"3.11", "", "ExceptionGroup tomllib"},
    {"3.12", "itertools", "batched"},
    {"3.12", "math", "sumprod"},
    {"3.12", "int Fraction", "is_integer"},
    {"3.12", "random Random", "binomialvariate"},
    {"3.12", "calendar", "Day Month"},
    {"3.12", "typing", "TypeAliasType override"},
    {"3.13", "math", "fma"},
    {"3.13", "copy", "replace"},
    {"3.13", "array.array", "clear"},
    {"3.13", "re", "PatternError"},
    {"3.13", "statistics", "kde kde_random"},
    {"3.13", "typing", "NoDefault ReadOnly TypeIs"},
    {"3.13", "warnings", "deprecated"},
    {"3.14", "heapq", "heapify_max heappop_max heappush_max heappushpop_max heapreplace_max"},
    {"3.14", "functools", "Placeholder"},
    {"3.14", "operator", "is_none is_not_none"},
    {"3.14", "float complex Decimal decimal.Decimal Fraction", "from_number"},
    {"3.14", "datetime.date datetime.time", "strptime"},
    {"3.14", "", "annotationlib"},
});

constexpr auto kNewPythonCalls = std::to_array<NewFeature>({
    {"3.9", "types such as list[int]", "'type' object is not subscriptable"},
    {"3.9", "| between dictionaries", "for |: 'dict' and 'dict'"},
    {"3.9", "gcd of several numbers", "gcd expected 2 arguments"},
    {"3.10", "| between types", "for |: 'type' and '"},
    {"3.10", "| between types", "GenericAlias' and '"},
    {"3.10", "zip with strict", "zip() takes no keyword arguments"},
    {"3.10", "zip with strict", "__new__() got an unexpected keyword argument 'strict'"},
    {"3.10", "dataclass with slots", "dataclass() got an unexpected keyword argument 'slots'"},
    {"3.10", "dataclass with kw_only", "got an unexpected keyword argument 'kw_only'"},
    {"3.11", "to_bytes with its defaults", "to_bytes() missing "},
    {"3.11", "from_bytes with its defaults", "from_bytes() missing "},
    {"3.12", "a format for a Fraction", "passed to Fraction.__format__"},
    {"3.13", "batched with strict", "batched() takes at most 2 arguments (3 given)"},
    {"3.13", "replace with count=", "replace() takes no keyword arguments"},
    {"3.14", "map with strict", "map() takes no keyword arguments"},
});

bool opens_python_line(const Code& code, int at) {
  return code[at - 1].line != code[at].line || at == 0;
}

bool has_string_prefix(const Code& code, int at, std::string_view prefixes) {
  return code[at + 1].is_literal() && code[at].text.end() == code[at + 1].text.begin() &&
         is_listed(code[at].text, prefixes);
}

/// Whether the f-string is whole under the rules of Python 3.12, and a field holds what was refused
/// before: the string's own quote, a backslash or a line end.
bool starts_free_f_string(const Code& code, int at) {
  if (!has_string_prefix(code, at, "f F rf fr Rf fR rF Fr RF FR")) return false;
  constexpr std::size_t kLongestString = 2000;
  const std::string_view text = code.text({at + 1, code.size()}).substr(0, kLongestString);
  const bool is_long = text.starts_with(R"(""")") || text.starts_with("'''");
  const std::string_view quote = text.substr(0, is_long ? 3 : 1);
  bool is_new = false;
  int depth = 0;
  char inner_quote = 0;
  for (std::size_t next = quote.size(); next < text.size(); ++next) {
    const std::string_view rest = text.substr(next);
    const char letter = rest.front();
    const bool breaks_the_line = letter == '\n' && !is_long;
    if (breaks_the_line && (depth == 0 || inner_quote != 0)) return false;
    if (depth == 0 && rest.starts_with(quote)) return is_new;
    is_new |= depth > 0 && (rest.starts_with(quote) || letter == '\\' || breaks_the_line);
    if (depth == 0 ? rest.starts_with("{{") || rest.starts_with("\\\\") ||
                         (letter == '\\' && rest.substr(1).starts_with(quote))
                   : letter == '\\') {
      ++next;
    } else if (inner_quote != 0) {
      if (letter == inner_quote) inner_quote = 0;
    } else if (depth > 0 && (letter == '"' || letter == '\'')) {
      inner_quote = letter;
    } else {
      depth += (letter == '{') - (letter == '}' && depth > 0);
    }
  }
  return false;
}

constexpr auto kNewPythonSyntax = std::to_array<NewFeature>({
    {"3.10", "match", "SyntaxError",
     [](const Code& code, int at) {
       return code.is(at, "match") && opens_python_line(code, at) &&
              code.is(code.line_of(at).end - 1, ": case");
     }},
    {"3.11", "except*", "SyntaxError",
     [](const Code& code, int at) { return code.is(at, "except *"); }},
    {"3.11", "a star in an index", "SyntaxError",
     [](const Code& code, int at) {
       const bool is_value = code[at].kind == Token::Kind::word || code.is(at, "]");
       return is_value && code.is(at + 1, "[ *") &&
              code[at].text.end() == code[at + 1].text.begin() &&
              !is_listed(code[at].text, "and else if in not or return yield");
     }},
    {"3.12", "a type statement", "SyntaxError",
     [](const Code& code, int at) {
       return code.is(at, "type") && opens_python_line(code, at) &&
              code[at + 1].kind == Token::Kind::word && !opens_python_line(code, at + 1) &&
              (code.is(at + 2, "=") || code.is(at + 2, "["));
     }},
    {"3.12", "type parameters", "SyntaxError",
     [](const Code& code, int at) {
       const int after = code.closing(at + 2) + 1;
       return (code.is(at, "def") || code.is(at, "class")) && code.is(at + 2, "[") &&
              (code.is(after, "(") || (code.is(at, "class") && code.is(after, ":")));
     }},
    {"3.12", "an f-string with its own quote, a backslash or a line end in a field", "SyntaxError",
     starts_free_f_string},
    {"3.14", "a template string", "SyntaxError",
     [](const Code& code, int at) { return has_string_prefix(code, at, "t T rt tr"); }},
});

}  // namespace

std::string too_new_for_python(const WorkingCopy& copy, std::string_view errors) {
  const Code code(copy);
  return Newer{*copy.language, "Python"}.feature(kNewPythonSyntax, errors, &code,
                                                 number_at(following(errors, "\", line ")));
}

std::optional<MissingLibrary> too_new_in_python_run(const Language& language,
                                                    std::string_view error) {
  const Newer newer{language, "Python"};
  const auto quoted = [&](std::string_view start) { return following(error, start, "'"); };
  MissingLibrary missing;
  if (error.starts_with("AttributeError: ")) {
    missing.too_new = newer.name(kNewPythonNames, quoted("'"), quoted("has no attribute '"));
  } else if (error.starts_with("ImportError: ")) {
    missing.too_new = newer.name(kNewPythonNames, quoted(" from '"), quoted("import name '"));
  } else if (error.starts_with("NameError: ") || error.starts_with("ModuleNotFoundError: ")) {
    const std::string_view name = quoted("'");
    for (const NewNames& row : kNewPythonNames) {
      if (!is_listed(name, row.names)) continue;
      const std::string_view module = up_to(row.owners, " ");
      missing.too_new = newer.name(kNewPythonNames, module, name);
      if (!module.empty()) missing.only_with = fmt::format("from{}import*", module);
      break;
    }
  } else if (error.starts_with("TypeError: ")) {
    const bool sorts = mentions(error, "bisect") || mentions(error, "insort");
    const bool has_key = mentions(error, "'key'") || mentions(error, "at most 4 arguments (5");
    missing.too_new = sorts && has_key ? newer.feature("bisect with key", "3.10")
                                       : newer.feature(kNewPythonCalls, error);
    // These errors do not name the keyword, and any other one is a mistake in every version.
    if (mentions(error, "takes no keyword") || mentions(error, "batched()"))
      missing.only_with = mentions(error, "replace()") ? "count=" : "strict=";
  }
  return missing.too_new.empty() ? std::nullopt : std::optional(missing);
}

}  // namespace upsolve::run
