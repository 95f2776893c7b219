// Functions in C++. The compiler deduces the types from the function itself, so aliases work, and
// so does a copy whose integers the diagnosis has widened.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "run/embedded.hpp"
#include "run/functions/driver.hpp"
#include "run/languages/c_headers.hpp"
#include "run/languages/drivers/brace_definitions.hpp"
#include "run/languages/drivers/drivers.hpp"
#include "run/text_search.hpp"

namespace upsolve::run {
namespace {

constexpr std::string_view kCppListNode = R"(struct ListNode {
  int val;
  ListNode* next;
  ListNode(int x = 0, ListNode* next = nullptr) : val(x), next(next) {}
};
)";

constexpr std::string_view kCppTreeNode = R"(struct TreeNode {
  int val;
  TreeNode* left;
  TreeNode* right;
  TreeNode(int x = 0, TreeNode* left = nullptr, TreeNode* right = nullptr)
      : val(x), left(left), right(right) {}
};
)";

/// This follows the solution, so it avoids `int` and short names, which may be macros there. Of a
/// name's overloads, only that with the right number of parameters fits a `types_of`.
constexpr std::string_view kCppCall = R"(

#line 1 "upsolve_driver"
namespace upsolve_driver {{
template <class Result_{classes}> Types<Result_{more}> types_of(Result_ (*)({types}));
template <class Result_, class Owner_{classes}>
Types<Result_{more}> types_of(Result_ (Owner_::*)({types}));
template <class Result_, class Owner_{classes}>
Types<Result_{more}> types_of(Result_ (Owner_::*)({types}) const);
static const auto is_set = entry = [] {{
  return upsolve_driver::call(decltype(types_of({address}))(), std::make_index_sequence<{count}>(),
      [](auto&... arguments_) {{ return {callee}(arguments_...); }});
}};
}}
)";

/// `recursive_ + lambda` calls the lambda with itself as the first argument. The inner calls go
/// through a type of their own, so that the lambda's result may still be deduced.
constexpr std::string_view kRecursiveLambdas = R"(template <class Lambda>
struct Recursive_ {
  struct Self_ {
    Lambda& lambda;
    template <class... Given>
    auto operator()(Given&&... given) -> decltype(lambda(*this, static_cast<Given&&>(given)...)) {
      return lambda(*this, static_cast<Given&&>(given)...);
    }
  };
  Lambda lambda;
  template <class... Given>
  decltype(auto) operator()(Given&&... given) {
    Self_ self{lambda};
    return lambda(self, static_cast<Given&&>(given)...);
  }
};
static struct {
  template <class Lambda>
  Recursive_<Lambda> operator+(Lambda lambda) { return {lambda}; }
} recursive_;
)";

Definitions read_cpp_definitions(const Code& code) {
  Definitions found = definitions_with_braces(code);
  found.has_entry_point = may_have_main(code.source(), c_syntax());
  found.reads_input = code.has("cin >>") || code.has("cin ,") || code.has("cin . get") ||
                      code.has("cin . getline") || code.has("cin . read") || code.has("read ( 0") ||
                      code.holds({0, code.size()}, {"scanf", "scanf_s", "stdin", "getchar", "gets",
                                                    "getchar_unlocked"});
  return found;
}

std::string leetcode_declarations(std::string_view source) {
  const Code code(source, c_syntax());
  // A header of the author's own is there to supply the nodes.
  const bool has_a_header = std::ranges::any_of(c_includes(source), [](const Include& include) {
    return include.quoted && include.name != "bits/stdc++.h";
  });
  std::string text = "#line 1 \"<judge>\"\nusing namespace std;\n";
  if (!has_a_header && !defines_class(code, "ListNode")) text += kCppListNode;
  if (!has_a_header && !defines_class(code, "TreeNode")) text += kCppTreeNode;
  return text;
}

std::string cpp_call(const Function& function) {
  const Definition& definition = function.definition;
  std::string classes;
  std::string more;
  std::vector<std::string> written;
  for (const Definition::Parameter& parameter : definition.parameters) {
    classes += fmt::format(", class Parameter{}_", written.size());
    more += fmt::format(", Parameter{}_", written.size());
    written.push_back(parameter.type);
  }
  const std::string owner = definition.is_method ? "::Solution::" : "::";
  // Overloads with as many parameters leave nothing to deduce from, so their types are copied.
  const std::string address =
      function.has_a_twin
          ? fmt::format("({} (*)({}))nullptr", replaced(definition.result, "static ", ""),
                        fmt::join(written, ", "))
          : '&' + owner + definition.name;
  return fmt::format(
      kCppCall, fmt::arg("classes", classes), fmt::arg("more", more),
      fmt::arg("types", more.empty() ? "" : more.substr(2)), fmt::arg("address", address),
      fmt::arg("count", function.signature.parameters.size()),
      fmt::arg("callee", (definition.is_method ? "(new ::Solution())->" : "::") + definition.name));
}

void add_cpp_driver(WorkingCopy& copy, const Function& function, const BuildOptions& /*options*/) {
  const bool is_of_leetcode = !function.is_of_programmers();
  // A precompiled header serves only if it comes first.
  if (is_of_leetcode || mentions(copy.source.bytes, "bits/stdc++.h"))
    copy.before = "#include <bits/stdc++.h>\n";
  copy.before +=
      fmt::format("#line 1 \"{}\"\n{}", kDriverName, embedded("languages/drivers/cpp_driver.inc"));
  if (is_of_leetcode) copy.before += leetcode_declarations(copy.source.bytes);
  copy.before += fmt::format("#line 1 \"{}\"\n", copy.source.name);
  copy.after = cpp_call(function);
  copy.flags.emplace_back("-Wl,--wrap=main");
}

}  // namespace

bool pass_lambdas_to_themselves(WorkingCopy& copy) {
  if (copy.before.empty()) return false;
  Code code(copy);
  for (int at = 0; at < code.size(); ++at) {
    if (!code.is(at, "[") || !code.is(code.past(at), "( this auto")) continue;
    code.replace(at, "recursive_ + [");
    code.replace(code.past(at) + 1, "");
  }
  if (!code.is_edited()) return false;
  copy.source.bytes = code.edited();
  copy.before.insert(copy.before.rfind("#line"), kRecursiveLambdas);
  return true;
}

FunctionRules cpp_functions() { return {read_cpp_definitions, add_cpp_driver}; }

}  // namespace upsolve::run
