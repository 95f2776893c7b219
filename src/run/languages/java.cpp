// Java ties a public class to its file's name and starts a program by its class's name. So the copy
// is named after the class, and the class that has main is looked for. Nothing is renamed.
#include <fmt/core.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "run/adapt/adapt.hpp"
#include "run/adapt/code.hpp"

namespace upsolve::run {
namespace {

struct JavaClass {
  std::string name;    ///< As the JVM spells it, such as Outer$Inner.
  int end = 0;         ///< The brace that closes it.
  int public_at = -1;  ///< Its keyword `public`, in a class at the top level.
  bool has_main = false;
};

/// The place of a modifier of the declaration whose name or keyword is here, or -1.
int modifier(const Code& code, int at, std::string_view word) {
  for (int before = at - 1; before >= std::max(0, at - 5); --before) {
    if (code[before].kind != Token::Kind::word) break;
    if (code[before].text == word) return before;
  }
  return -1;
}

bool declares_class(const Code& code, int at) {
  const std::string_view word = code[at].text;
  return (word == "class" || word == "enum" || word == "interface" || word == "record") &&
         !code.is(at - 1, ".") && code[at + 1].kind == Token::Kind::word &&
         !code.is(at + 1, "instanceof");
}

bool declares_main(const Code& code, int at) {
  if (!code.is(at, "void main (") || modifier(code, at, "static") < 0) return false;
  const auto parameters = code.arguments(at + 2);
  constexpr std::size_t kLongestType = 100;
  return parameters.size() == 1 &&
         code.text(parameters[0]).substr(0, kLongestType).find("String") != std::string::npos;
}

std::vector<JavaClass> classes_in(const Code& code) {
  constexpr std::size_t kLongestFileStem = 249;
  std::vector<JavaClass> classes;
  std::vector<std::size_t> open;
  for (int at = 0; at < code.size(); ++at) {
    while (!open.empty() && classes[open.back()].end < at) open.pop_back();
    if (declares_main(code, at) && !open.empty()) classes[open.back()].has_main = true;
    if (!declares_class(code, at)) continue;

    JavaClass found{.name = std::string(code[at + 1].text)};
    if (open.empty()) {
      found.public_at = modifier(code, at, "public");
    } else {
      found.name.insert(0, classes[open.back()].name + '$');
    }
    if (found.name.size() > kLongestFileStem) break;  // The compiler will refuse it.
    while (at < code.size() && !code.is(at, "{")) ++at;
    found.end = code.closing(at);
    open.push_back(classes.size());
    classes.push_back(std::move(found));
  }
  return classes;
}

/// Such as "week1.day2.", or nothing.
std::string package_prefix(const Code& code) {
  if (!code.is(0, "package")) return "";
  std::string prefix;
  for (int at = 1; code[at].kind == Token::Kind::word || code.is(at, "."); ++at) {
    prefix += code[at].text;
  }
  return prefix + '.';
}

}  // namespace

void adapt_java_classes(WorkingCopy& copy) {
  Code code(copy);
  const std::vector<JavaClass> classes = classes_in(code);

  bool named = false;
  for (const JavaClass& declared : classes) {
    if (declared.public_at < 0) continue;
    if (!std::exchange(named, true)) {
      copy.source.name = declared.name + ".java";
      continue;
    }
    code.replace(declared.public_at, "      ");
    copy.note("java-public-classes",
              "Only the first class was left public. A judge refuses a file with several.");
  }

  const auto start = std::ranges::max_element(classes, {}, [](const JavaClass& declared) {
    return std::tuple(declared.has_main, declared.name == "Main", declared.public_at >= 0);
  });
  const std::string package = package_prefix(code);
  if (start != classes.end()) {
    // A judge would start Main, which may inherit its main.
    const bool inherits = code.has("class Main extends " + start->name);
    if (start->has_main) copy.main_class = package + (inherits ? "Main" : start->name);
    if (copy.main_class != package + "Main" || (named && copy.source.name != "Main.java")) {
      copy.note("java-class-name",
                fmt::format("The program was started from the class {}. Most judges refuse a file "
                            "unless main is in Main and no other class is public.",
                            start->name));
    }
  }
  if (!package.empty()) {
    copy.note("java-package",
              "The program was started inside its package. A judge refuses a package line.");
  }
  copy.source.bytes = code.edited();
}

}  // namespace upsolve::run
