#include "run/languages/c_adaptations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "run/adapt/encoding.hpp"
#include "run/adapt/local_files.hpp"
#include "run/languages/list.hpp"
#include "support/text.hpp"

namespace upsolve::run {
namespace {

/// Bundlers write `#line`. Without it, the compiler and the sanitizer name the file's own lines.
void drop_line_directives(Code& code) {
  for (const int at : code.find("# line")) {
    if (code.line_of(at).first == at && code.is_number(at + 2)) code.replace(code.line_of(at), "");
  }
}

// Habits from Windows and from old books.

void drop_console_commands(WorkingCopy& copy, Code& code) {
  const std::vector<int> calls = code.find("system (");
  const auto is_definition = [&](int at) {
    return code.is(code.closing(at + 1) + 1, "{") || code.is(at - 1, "define");
  };
  if (std::ranges::any_of(calls, is_definition) || code.has("system =")) return;
  for (const int at : calls) {
    if (code.is(at - 1, ".") || code.is(at - 2, "- >")) continue;
    const std::string command = in_lower_case(std::string(code[at + 2].text));
    if (!code.is(at + 3, ")") || !(command.starts_with("\"pause") || command == "\"cls\""))
      continue;
    const int qualifier = code.is(at - 3, "std : :") ? 3 : code.is(at - 2, ": :") ? 2 : 0;
    code.replace({at - qualifier, at + 4}, "0");
    copy.note(model::message("system-pause"));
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
    copy.note(model::message("void-main"));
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
    copy.note(model::message("visual-c", name));
    if (!name.ends_with("scanf_s")) continue;
    for (const int at : code.find(name)) drop_buffer_sizes(code, at + 1, name == "scanf_s" ? 0 : 1);
  }
}

/// The C library of Linux takes the I for a flag and 64 for a width, and so silently reads an int.
void translate_windows_formats(WorkingCopy& copy, Code& code) {
  for (int at = 0; at < code.size(); ++at) {
    if (!code[at].is_literal()) continue;
    std::string text(code[at].text);
    for (auto place = text.find('%'); place != text.npos; place = text.find('%', place + 1)) {
      place = text.find_first_not_of("0123456789.*+- #", place + 1);
      if (place == text.npos) break;
      if (text.compare(place, 3, "I64") == 0) text.replace(place, 3, "ll");
    }
    if (text == code[at].text) continue;
    code.replace(at, text);
    copy.note(model::message("windows-format"));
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
    copy.note(model::message("windows-header", quoted));
  }
}

/// The C library still has gets, but no longer declares it to C++.
void declare_gets(WorkingCopy& copy, const Code& code) {
  if (!code.has("gets (") || !relies_on(code, "gets") || copy.language->id != "cpp") return;
  const auto is_member = [&](int at) { return code.is(at - 1, ".") || code.is(at + 1, "="); };
  if (std::ranges::any_of(code.find("gets"), is_member)) return;
  copy.extra_files.push_back({"gets.h", "extern \"C\" char* gets(char*);\n"});
  copy.flags.insert(copy.flags.end(), {"-include", "gets.h"});
  copy.note(model::message("gets"));
}

/// Bundlers write `#line 2 "main.cpp"`, and preprocessors `# 2 "main.cpp"`. With those, compilers,
/// assertions and sanitizers would name lines that are not the file's.
void drop_line_directives(WorkingCopy& copy) {
  std::string& text = copy.source.bytes;
  const std::vector<Token> tokens = tokens_of(text, copy.language->syntax);
  for (auto first = tokens.begin(), end = first; first != tokens.end(); first = end) {
    end = std::find_if(first, tokens.end(), [&](auto& token) { return token.line != first->line; });
    if (first->text != "#" || end - first < 2) continue;
    const auto number = first + (first[1].text == "line" ? 2 : 1);
    if (number == end || number->text.find_first_not_of("0123456789") != text.npos) continue;
    std::fill(text.begin() + (first->text.data() - text.data()),
              text.begin() + (end[-1].text.end() - text.data()), ' ');
  }
}

bool is_plainly_cpp(const Code& code) {
  const auto lacks_h = [&](int at) {
    return code.is(at + 4, ">") || code.is(at + 3, "bits / stdc");
  };
  return code.has("using namespace") || std::ranges::any_of(code.find("# include <"), lacks_h);
}

// Local files.

/// C++ streams get their path where they are declared, or later through open.
void add_stream_openings(const Code& code, std::vector<Opening>& openings) {
  for (const std::string_view type : {"ifstream", "ofstream", "fstream"}) {
    for (const int declared : few_places(code, type)) {
      const std::string_view variable = code[declared + 1].text;
      if (code[declared + 1].kind != Token::Kind::word) continue;
      std::vector<int> brackets{declared + 2};
      for (const int at : few_places(code, fmt::format("{} . open (", variable)))
        brackets.push_back(at + 3);
      for (const int open : brackets) {
        const std::vector<TokenRange> arguments = code.arguments(open);
        if (arguments.empty()) continue;
        const bool writes =
            type == "ofstream" || (arguments.size() > 1 && has_writing_mode(code, arguments[1]));
        openings.push_back({open - 1, arguments[0], writes, variable});
      }
    }
  }
}

std::vector<Opening> c_openings(const Code& code) {
  std::vector<Opening> openings = calls_of(code, {"fopen (", "freopen ("});
  std::ranges::copy(calls_of(code, {"fopen_s (", "freopen_s ("}, false, 1),
                    std::back_inserter(openings));
  for (Opening& opening : openings) {
    opening.writes = has_writing_mode(code, opening.later_arguments);
    if (code[opening.at].text.starts_with("freopen"))
      opening.reopened = code.text(code.arguments(opening.at + 1).back());
  }
  add_stream_openings(code, openings);
  return openings;
}

bool is_used_beyond_setup(const Code& code, std::string_view sign) {
  return std::ranges::any_of(code.find(sign), [&](int at) {
    return !code.is(at + 1, ". tie") && !code.is(at + 1, ". sync_with_stdio");
  });
}

void repair_c_habits(WorkingCopy& copy) {
  Code code(copy);
  translate_visual_c(copy, code);
  drop_windows_headers(copy, code);
  declare_gets(copy, code);
  copy.source.bytes = code.edited();
}

bool add_flags(WorkingCopy& copy, const Command& flags) {
  if (std::ranges::count(copy.flags, flags.back()) > 0) return false;
  copy.flags.insert(copy.flags.end(), flags.begin(), flags.end());
  return true;
}

}  // namespace

void adapt_c(WorkingCopy& copy, const Passes& passes) {
  adapt_encoding(copy);
  drop_line_directives(copy);
  if (passes.repairs) adapt_spaces(copy);
  if (passes.repairs && copy.language->id == "c" && is_plainly_cpp(Code(copy))) treat_as_cpp(copy);
  Code code(copy);
  drop_line_directives(code);
  drop_console_commands(copy, code);
  translate_windows_formats(copy, code);
  make_main_return_int(copy, code);
  copy.source.bytes = code.edited();
  if (passes.repairs) repair_c_habits(copy);

  const FileIdioms idioms{
      .openings = c_openings,
      .input = {{"cin", "stdin", "scanf", "scanf_s", "getchar", "getchar_unlocked", "gets",
                 "read ( 0", "mmap", "STDIN_FILENO"},
                {"cin . rdbuf (", "ifstream cin", "define cin", "stdin ="}},
      .output = {{"cout", "stdout", "printf", "printf_s", "puts", "putchar", "putchar_unlocked",
                  "write ( 1", "STDOUT_FILENO"},
                 {"cout . rdbuf (", "ofstream cout", "define cout", "stdout ="}},
      .is_used = is_used_beyond_setup,
      .not_files = {"NULL", "nullptr"},
      .missing_file_throws = false};
  if (passes.local_files) adapt_local_files(copy, idioms);
}

bool use_c23(WorkingCopy& copy) {
  const Code code(copy);
  // gcc before 13 has no keyword bool, and the header does no harm later.
  if (!code.holds({0, code.size()},
                  {"auto", "bool", "constexpr", "false", "nullptr", "static_assert", "true"}) ||
      !add_flags(copy, {"-include", "stdbool.h", "-std=gnu2x"}))
    return false;
  copy.note(model::message("c23"));
  return true;
}

bool include_for_import_std(WorkingCopy& copy) {
  Code code(copy);
  std::vector<int> places = code.find("import std ;");
  std::ranges::copy(code.find("import std . compat ;"), std::back_inserter(places));
  if (places.empty()) return false;
  for (const int at : places) code.replace({at, at + (code.is(at + 2, ";") ? 3 : 5)}, "");
  copy.source.bytes = code.edited();
  add_flags(copy, {"-include", "bits/stdc++.h"});
  copy.note(model::message("import-std"));
  return true;
}

bool treat_as_cpp(WorkingCopy& copy) {
  std::erase(copy.flags, "-std=gnu2x");
  std::erase_if(copy.adaptations, [](const auto& done) { return done.id == "c23"; });
  copy.language = language_of_id("cpp");
  copy.source.name = copy.language->source_name;
  copy.note(model::message("cpp-as-c"));
  return true;
}

/// Judges that have C++23 offer C++20 too, so there is nothing to note.
bool use_cpp20(WorkingCopy& copy) { return add_flags(copy, {"-std=gnu++20"}); }

bool use_older_standard(WorkingCopy& copy) {
  if (use_cpp20(copy)) return true;
  for (const int year : {17, 14, 11}) {
    if (!add_flags(copy, {fmt::format("-std=gnu++{}", year)})) continue;
    std::erase_if(copy.adaptations, [](const auto& done) { return done.id == "older-standard"; });
    copy.note(model::message("older-standard", year));
    return true;
  }
  return false;
}

bool include_the_library(WorkingCopy& copy) {
  const bool has_it = Code(copy).has("bits / stdc") || copy.before.starts_with("#include <bits/");
  if (has_it || !add_flags(copy, {"-include", "bits/stdc++.h"})) return false;
  copy.note(model::message("missing-include"));
  return true;
}

}  // namespace upsolve::run
