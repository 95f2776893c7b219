#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>

namespace upsolve::run {

enum class Speaker { interactor, solution };

/// The lines of a dialogue in the order in which they were finished, marked < from the interactor
/// and > from the solution. A long line loses its end, and a long dialogue its middle.
class Transcript {
 public:
  void add(Speaker speaker, std::string_view bytes);

  /// Valid UTF-8, of about 64 KB at most. Unfinished lines come last.
  std::string finish();

 private:
  void end_line(Speaker speaker);

  std::array<std::string, 2> unfinished_;  ///< By speaker.
  std::string first_;
  std::deque<std::string> last_;
  std::size_t last_bytes_ = 0;
  std::int64_t lines_left_out_ = 0;
};

}  // namespace upsolve::run
