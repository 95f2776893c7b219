// Finding the places where a program opens a file, and whether they always run.
#pragma once

#include <string_view>
#include <vector>

#include "run/adapt/code.hpp"

namespace upsolve::run {

/// Each opening costs a pass over the text, and a program with more of them uses files on purpose.
inline constexpr std::size_t kMostOpenings = 16;

/// One place where a file is opened.
struct Opening {
  int at = 0;
  TokenRange path;
  bool writes = false;
  std::string_view variable;   ///< That holds the file, if any.
  TokenRange later_arguments;  ///< All that follow the path.
  std::string_view reopened;   ///< The stream that the call points at the file, as freopen does.
  bool only_names = false;     ///< It makes a path object, so the file need not exist.
};

/// Where the phrase starts. Nowhere, if that is more than kMostOpenings times.
std::vector<int> few_places(const Code& code, std::string_view phrase);

/// The calls of the openers, each of which is a phrase that ends with its opening bracket.
std::vector<Opening> calls_of(const Code& code, const Phrases& openers, bool writes = false,
                              std::size_t path_argument = 0);

/// Whether the tokens hold a mode such as "w" or ios::out.
bool has_writing_mode(const Code& code, TokenRange range);

/// The name that the expression here is assigned to, or nothing.
std::string_view assigned_variable(const Code& code, int at);

/// Whether nothing but its definition mentions the function whose name is here.
bool is_never_called(const Code& code, int name);

/// Whether the statement here may not run, in a language whose blocks have braces.
bool is_conditional_by_braces(const Code& code, int at);

}  // namespace upsolve::run
