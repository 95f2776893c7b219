// Functions in JavaScript. Types come from the JSDoc comment of LeetCode's template, if it is kept.
#include <fmt/format.h>

#include <algorithm>

#include "run/embedded.hpp"
#include "run/functions/driver.hpp"
#include "run/languages/drivers/drivers.hpp"
#include "run/text_search.hpp"

namespace upsolve::run {
namespace {

/// What a file may call outside its functions, and still neither read nor print.
constexpr std::string_view kQuietJavascriptCalls = "Array Map Set BigInt fill function";
/// LeetCode loads lodash and datastructures-js, whose queues differ from version to version.
constexpr std::string_view kLeetcodeLibraries =
    "_ Deque Queue PriorityQueue MinPriorityQueue MaxPriorityQueue Heap MinHeap MaxHeap";

/// Whether it calls something outside its functions. A file with no way to print may only be
/// filling a table, so there the call must be a whole statement that starts a line.
bool javascript_runs(const Code& code) {
  const bool can_print = code.holds(
      {0, code.size()}, {"console", "process", "require", "import", "print", "eval", "Function"});
  for (int at = 0; at < code.size(); ++at) {
    const bool calls = code.is(at + 1, "(") && (code.is_name(at) || code.is_any(at, ") ]")) &&
                       !code.is_any(at, kQuietJavascriptCalls) && !code.is(at - 1, "function");
    if ((calls && (can_print || code[at].column == 0)) || code.is(at, "import")) return true;
    const bool opens_a_body = code.is(at - 1, ") {") || code.is(at - 2, "= > {") ||
                              (code.is(at - 2, "class") && code.is(at, "{") && !code.has("static"));
    if (opens_a_body) at = code.closing(at);
  }
  return false;
}

bool javascript_returns_a_value(const Code& code, TokenRange body) {
  for (int at = body.first; at < body.end; ++at) {
    if (code.is(at, "function")) at = code.closing(code.first_of({at, body.end}, "{"));
    if (code.is(at, "= > {")) at = code.closing(at + 2);
    if (code.is(at, "return") && !code.is_any(at + 1, "; }") && code[at + 1].line == code[at].line)
      return true;
  }
  return false;
}

/// Parameters are matched by their order where the counts agree, since authors rename them.
void add_jsdoc_types(std::string_view comments, Definition& one) {
  std::vector<Definition::Parameter> noted;
  for (const std::string_view line : lines(from_last(comments, "/**"))) {
    const std::string type(following(line, "{", "}"));
    if (mentions(line, "@return")) one.result = type;
    if (mentions(line, "@param"))
      noted.push_back({std::string(following(line, "} ", " \r")), type});
  }
  for (std::size_t at = 0; at < one.parameters.size(); ++at) {
    const auto note =
        noted.size() == one.parameters.size()
            ? noted.begin() + static_cast<std::ptrdiff_t>(at)
            : std::ranges::find(noted, one.parameters[at].name, &Definition::Parameter::name);
    if (note != noted.end()) one.parameters[at].type = note->type;
  }
}

/// The function that the statement at this place declares, in any of the three ways.
std::optional<Definition> javascript_definition(const Code& code, int start) {
  int open = start + 2;
  if (code.is_any(start, "var let const") && code.is(start + 2, "=")) {
    open = start + 3;
    if (code.is(open, "function")) {
      open += code.is(open + 1, "(") ? 1 : 2;
    } else if (!code.is(code.past(open), "= >")) {
      return std::nullopt;
    }
  } else if (!code.is(start, "function") || code.is(start - 1, "=") || !code.is(open, "(")) {
    return std::nullopt;
  }
  Definition one{.name = std::string(code[start + 1].text)};
  for (const TokenRange range :
       code.is(open, "(") ? code.arguments(open) : std::vector{TokenRange{open, open + 1}}) {
    one.takes_more = code.is(range.first, ".");
    if (!one.takes_more)
      one.parameters.push_back({std::string(code[range.first].text), "", code.has_any(range, "=")});
  }
  const int body = code.past(open) + (code.is(code.past(open), "= >") ? 2 : 0);
  if (code.is(body, "{")) {
    one.body = code.inside(body);
    one.returns_a_value = javascript_returns_a_value(code, one.body);
  } else {
    one.body = {body, code.first_of({body, code.size()}, "; var let const function")};
  }
  const std::size_t from = start == 0 ? 0 : code.offset(start - 1);
  add_jsdoc_types(code.source().substr(from, code.offset(start) - from), one);
  return one;
}

Definitions read_javascript_definitions(const Code& code) {
  Definitions found{.calls_any_name = true,
                    .judges_names = undefined_among(code, kLeetcodeLibraries),
                    .has_entry_point = javascript_runs(code),
                    .reads_input = mentions(code.source(), "stdin") || code.has("readFileSync (") ||
                                   code.has("readSync (")};
  std::string last_class;
  for (int at = 0; at < code.size(); at = code.past(at)) {
    if (code.is(at, "class")) last_class = code[at + 1].text;
    std::optional<Definition> one = javascript_definition(code, at);
    if (!one) continue;
    if (code.has(one->name + " . prototype .") || code.has("new " + one->name) ||
        is_listed(one->name, "ListNode TreeNode")) {
      last_class = one->name;
      continue;
    }
    std::erase_if(found.all, [&](const Definition& earlier) { return earlier.name == one->name; });
    found.all.push_back(std::move(*one));
  }
  if (found.all.empty()) found.design_class = last_class;
  return found;
}

void add_javascript_driver(WorkingCopy& copy, const Function& function,
                           const BuildOptions& /*options*/) {
  copy.after = fmt::format("\n;globalThis.{} = {{{}, ListNode, TreeNode}};", kDriverName,
                           function.signature.name);
  copy.entry = std::string(kDriverName) + ".cjs";
  copy.extra_files.push_back(
      {copy.entry, std::string(embedded("languages/drivers/javascript_driver.js"))});
}

}  // namespace

FunctionRules javascript_functions() {
  return {read_javascript_definitions, add_javascript_driver};
}

}  // namespace upsolve::run
