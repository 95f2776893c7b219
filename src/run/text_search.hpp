// Picking parts out of what compilers and runtimes write.
#pragma once

#include <string>
#include <string_view>

namespace upsolve::run {

inline bool mentions(std::string_view text, std::string_view part) {
  return text.find(part) != text.npos;
}

/// The text from the first `start` up to the next of the `stops`. Empty without a `start`.
inline std::string_view following(std::string_view text, std::string_view start,
                                  std::string_view stops = "\n") {
  const auto at = text.find(start);
  if (at == text.npos) return {};
  text.remove_prefix(at + start.size());
  return text.substr(0, text.find_first_of(stops));
}

/// The text from the last `start` on, which is included. Empty without a `start`.
inline std::string_view from_last(std::string_view text, std::string_view start) {
  const auto at = text.rfind(start);
  return at == text.npos ? std::string_view() : text.substr(at);
}

/// The text before the first `stop`, or all of it.
inline std::string_view up_to(std::string_view text, std::string_view stop) {
  return text.substr(0, text.find(stop));
}

inline std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (auto at = text.find(from); at != text.npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

}  // namespace upsolve::run
