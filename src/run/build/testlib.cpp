#include "run/build/testlib.hpp"

#include <algorithm>
#include <set>

#include "run/adapt/code.hpp"
#include "run/text_search.hpp"

namespace upsolve::run {
namespace {

/// The reverse validators' header, which holds only declarations.
bool is_our_testlib(const File& file) { return mentions(file.bytes, "#ifndef UPSOLVE_TESTLIB_H"); }

bool is_testlib(const File& file) {
  return mentions(file.bytes, "#ifndef _TESTLIB_H_") || is_our_testlib(file);
}

/// Null unless there is one, and any others are the same.
const File* testlib_among(const Headers& headers) {
  const auto first = std::ranges::find_if(headers.files, is_testlib);
  const auto differs = [&](const File& file) {
    return is_testlib(file) && file.bytes != first->bytes;
  };
  if (first == headers.files.end() || std::ranges::any_of(headers.files, differs)) return nullptr;
  return &*first;
}

std::set<std::string_view> words_of(const File& testlib, const Syntax& syntax) {
  std::set<std::string_view> names;
  for (const Token& token : tokens_of(testlib.bytes, syntax)) names.insert(token.text);
  return names;
}

/// The semicolon that ends the declaration which starts here, or the brace of its function's body.
int end_of_head(const Code& code, int at) {
  // One word may follow the parameters, such as const.
  const auto opens_a_body = [&] {
    return code.is(at, "{") && code.is(at - (code.is_name(at - 1) ? 2 : 1), ")");
  };
  while (at < code.size() && !code.is(at, ";") && !opens_a_body()) at = code.past(at);
  return at;
}

/// The place of the name that a function's head defines, or of its word `operator` or its tilde.
int function_name(const Code& code, TokenRange head) {
  int at = code.first_of(head, "( operator ~");
  while (code.is_any(at - 1, "__attribute__ __declspec"))
    at = code.first_of({code.past(at), head.end}, "( operator ~");
  return code.is(at, "(") ? at - 1 : at;
}

/// The place of the name of the variable that a head defines. -1 for any other declaration.
int variable_name(const Code& code, TokenRange head) {
  const int name = code.first_of(head, "= [") - 1;
  const bool is_a_type =
      code.is_any(head.first, "class struct enum union") && !code.is(name - 1, "}");
  return code.is_name(name) && !is_a_type ? name : -1;
}

/// Token by token, since the preprocessor's lines may stand between them.
void erase_tokens(Code& code, TokenRange range) {
  for (int at = range.first; at < range.end; ++at) code.replace(at, "");
}

/// Returns false for a variable of which each file would have its own.
bool reduce_to_a_declaration(Code& code, TokenRange head) {
  const bool is_template = code.is(head.first, "template") && !code.is(head.first, "template < >");
  if (is_template || code.has_any(head, "inline constexpr typedef using extern")) return true;
  const bool is_function = code.is(head.end, "{");
  const int name = is_function ? function_name(code, head) : variable_name(code, head);
  if (name < 0) return true;
  const bool is_member = code.is(name - 1, "::");
  const bool is_constant = code.has_any({head.first, name}, "const") && !code.is(name - 1, "*");
  if (is_constant && !is_function && !is_member) return true;
  // The buffer for formatting and its lock hold nothing from one call to the next.
  if (code.has_any(head, "static"))
    return is_function || code[name].text.starts_with("__testlib_format_buffer");

  if (is_function) code.replace({head.end, code.past(head.end)}, ";");
  if (is_member) {
    erase_tokens(code, head);
  } else if (!is_function) {
    code.rewrite(head.first).insert(0, "extern ");
    erase_tokens(code, {code.first_of(head, "="), head.end});
  }
  return true;
}

}  // namespace

Command testlib_flags(const WorkingCopy& copy, const Headers& headers) {
  const auto replaces_allocation = [](const File& file) {
    return !is_testlib(file) &&
           (mentions(file.bytes, "operator new") || mentions(file.bytes, "malloc"));
  };
  const File* testlib = testlib_among(headers);
  if (testlib == nullptr || is_our_testlib(*testlib) || !headers.units.empty() ||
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
    if (is_testlib(header)) continue;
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

std::optional<std::string> testlib_declarations(std::string_view prelude, const Syntax& syntax) {
  // Every branch of a condition must be reduced, so the preprocessor's lines pass for comments.
  constexpr std::string_view kHidden = "//@hidden@";
  std::string text;
  bool continues = false;
  for (const std::string_view line : lines(prelude)) {
    const bool is_directive =
        continues || line.substr(0, line.find_first_not_of(" \t") + 1).ends_with('#');
    continues = is_directive && without_blanks_at_its_end(line).ends_with('\\');
    text.append(is_directive ? kHidden : "").append(line).push_back('\n');
  }
  Code code(text, syntax);
  for (int at = 0; at < code.end();) {
    const int end = end_of_head(code, at);
    if (end >= code.end() || !reduce_to_a_declaration(code, {at, end})) return std::nullopt;
    at = code.past(end);
  }
  return replaced(code.edited(), kHidden, "");
}

}  // namespace upsolve::run
