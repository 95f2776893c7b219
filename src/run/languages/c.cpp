// Habits of C and C++ written on Windows, or from old books.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "run/adapt/adapt.hpp"
#include "run/adapt/code.hpp"

namespace upsolve::run {
namespace {

void drop_console_commands(WorkingCopy& copy, Code& code) {
  const std::vector<int> calls = code.find("system (");
  const auto is_definition = [&](int at) {
    return code.is(code.closing(at + 1) + 1, "{") || code.is(at - 1, "define");
  };
  if (std::ranges::any_of(calls, is_definition) || code.has("system =")) return;
  for (const int at : calls) {
    if (code.is(at - 1, ".") || code.is(at - 2, "- >")) continue;
    std::string command(code[at + 2].text);
    for (char& letter : command) letter = std::tolower(static_cast<unsigned char>(letter));
    if (!code.is(at + 3, ")") || !(command.starts_with("\"pause") || command == "\"cls\""))
      continue;
    const int qualifier = code.is(at - 3, "std : :") ? 3 : code.is(at - 2, ": :") ? 2 : 0;
    code.replace({at - qualifier, at + 4}, "0");
    copy.note("system-pause",
              "A call such as system(\"pause\") was dropped. A judge may stop a program for it.");
  }
}

void make_main_return_int(WorkingCopy& copy, Code& code) {
  for (int at = 0; at < code.size(); ++at) {
    // A class or a namespace may have a main of its own.
    if (code.is(at, "{")) at = code.closing(at);
    if (!code.is(at, "void main (")) continue;
    const int body = code.closing(at + 2) + 1;
    code.replace(at, "int");
    // In C++ a lambda may have a bare return of its own, which must stay.
    for (int inside = body; code.is(body, "{") && inside < code.closing(body); ++inside) {
      const int lambda = code.is(inside, "] (") ? code.closing(inside + 1) + 1 : inside + 1;
      if (code.is(inside, "]") && code.is(lambda, "{")) inside = code.closing(lambda);
      if (code.is(inside, "return ;")) code.replace(inside, "return 0");
    }
    copy.note("void-main",
              "main was made to return int. A judge refuses void main, or takes its exit status "
              "for a crash.");
  }
}

/// For each argument that a scanf format fills, whether scanf_s wants its size next.
std::vector<bool> sized_conversions(std::string_view format) {
  std::vector<bool> sized;
  for (auto at = format.find('%'); at != format.npos; at = format.find('%', at + 1)) {
    const bool skipped = format.substr(at).starts_with("%*");
    at = format.find_first_not_of("*0123456789hlLzjt", at + 1);
    if (at == format.npos) break;
    if (format[at] == '%' || skipped) continue;
    sized.push_back(format[at] == 's' || format[at] == 'c' || format[at] == '[');
  }
  return sized;
}

void drop_buffer_sizes(Code& code, int open, std::size_t format_place) {
  const std::vector<TokenRange> arguments = code.arguments(open);
  if (format_place >= arguments.size()) return;
  const std::vector<bool> sized = sized_conversions(code.text(arguments[format_place]));
  // Visual C++ lets a program leave the sizes out, with a warning.
  if (arguments.size() <= format_place + 1 + sized.size()) return;
  std::size_t next = format_place + 1;
  for (const bool has_size : sized) {
    next += has_size ? 2 : 1;
    if (!has_size || next > arguments.size()) continue;
    code.replace({arguments[next - 1].first - 1, arguments[next - 1].end}, "");
  }
}

struct Substitute {
  std::string_view name;
  std::string_view definition;
};

constexpr std::array kVisualCNames{
    Substitute{"scanf_s", "=scanf"},
    Substitute{"fscanf_s", "=fscanf"},
    Substitute{"sscanf_s", "=sscanf"},
    Substitute{"printf_s", "=printf"},
    Substitute{"fprintf_s", "=fprintf"},
    Substitute{"fopen_s", "(file,...)=(!(*(file)=fopen(__VA_ARGS__)))"},
    Substitute{"freopen_s", "(file,...)=(!(*(file)=freopen(__VA_ARGS__)))"},
    Substitute{"_getch", "()=0"},
    Substitute{"getch", "()=0"},
    Substitute{"__int64", "=long long"},
};

/// Whether the program uses the name and does not supply it itself.
bool relies_on(const Code& code, std::string_view name) {
  const std::vector<int> places = code.find(name);
  const auto supplies = [&](int at) {
    const bool has_body = code.is(at + 1, "(") && code.is(code.closing(at + 1) + 1, "{");
    const bool is_variable = name.ends_with("getch") && !code.is(at + 1, "( )");
    return code.is(at - 1, "define") || code.is(at - 1, "long") || code.is(at - 1, "using") ||
           (code.is(at + 1, ";") && name == "__int64") || has_body || is_variable;
  };
  return !places.empty() && std::ranges::none_of(places, supplies);
}

void translate_visual_c(WorkingCopy& copy, Code& code) {
  for (const auto& [name, definition] : kVisualCNames) {
    if (!relies_on(code, name) || (name.ends_with("getch") && !code.has("conio . h"))) continue;
    copy.flags.push_back(fmt::format("-D{}{}", name, definition));
    copy.note("visual-c", fmt::format("Names that only Visual C++ has, such as {}, were given "
                                      "their standard meaning. A judge that uses gcc refuses them.",
                                      name));
    if (!name.ends_with("scanf_s")) continue;
    for (const int at : code.find(name)) drop_buffer_sizes(code, at + 1, name == "scanf_s" ? 0 : 1);
  }
}

void drop_windows_headers(WorkingCopy& copy, Code& code) {
  constexpr std::array kHeaders{"stdafx.h",  "pch.h",     "conio.h",
                                "windows.h", "Windows.h", "tchar.h"};
  for (const int at : code.find("# include")) {
    const int end = code.is(at + 2, "<") ? at + 7 : at + 3;
    if (end > code.size()) continue;
    const std::string_view quoted = code.text({at + 2, end});
    if (std::ranges::count(kHeaders, quoted.substr(1, quoted.size() - 2)) == 0) continue;
    code.replace({at, end}, "");
    copy.note("windows-header",
              fmt::format("The include of {} was dropped. A judge on Linux refuses it.", quoted));
  }
}

/// The C library still has gets, but no longer declares it to C++.
void declare_gets(WorkingCopy& copy, const Code& code) {
  if (!code.has("gets (") || !relies_on(code, "gets") || copy.language->id != "cpp") return;
  const auto is_member = [&](int at) { return code.is(at - 1, ".") || code.is(at + 1, "="); };
  if (std::ranges::any_of(code.find("gets"), is_member)) return;
  copy.headers.push_back({"gets.h", "extern \"C\" char* gets(char*);\n"});
  copy.flags.insert(copy.flags.end(), {"-include", "gets.h"});
  copy.note("gets", "gets was declared for the file. A judge refuses it from C++14 on.");
}

}  // namespace

void adapt_c_habits(WorkingCopy& copy) {
  Code code(copy);
  drop_console_commands(copy, code);
  make_main_return_int(copy, code);
  copy.source.bytes = code.edited();
}

void repair_c_habits(WorkingCopy& copy) {
  Code code(copy);
  translate_visual_c(copy, code);
  drop_windows_headers(copy, code);
  declare_gets(copy, code);
  copy.source.bytes = code.edited();
}

}  // namespace upsolve::run
