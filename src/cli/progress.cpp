#include "cli/progress.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <filesystem>

#include "cli/console.hpp"
#include "support/text.hpp"
#include "view/columns.hpp"

namespace upsolve::cli {
namespace {

constexpr std::chrono::milliseconds kRedrawAfter{100};

std::size_t terminal_columns() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 2 ? size.ws_col : 80;
}

/// A line that wrapped could not be erased, so it stops short of the last column.
void redraw(std::string_view line) {
  std::fputs(("\r" + view::clipped(line, terminal_columns() - 1) + "\x1b[K").c_str(), stderr);
}

}  // namespace

ProgressLine::ProgressLine(std::string_view solution)
    : visible_(is_terminal(stderr)),
      solution_(
          view::clipped(view::one_line(std::filesystem::path(solution).filename().string()), 24)) {}

ProgressLine::~ProgressLine() {
  if (visible_) std::fputs("\r\x1b[K", stderr);
}

void ProgressLine::show(const check::Progress& progress) {
  const Clock::time_point now = Clock::now();
  if (!visible_ || (progress.stage == stage_ && now - drawn_ < kRedrawAfter)) return;
  stage_ = progress.stage;
  drawn_ = now;

  std::string line = fmt::format("{}: {}", solution_, stage_);
  if (progress.runs > 0) {
    line += fmt::format(", {}, {}, {:.0f} s", counted(progress.inputs, "input"),
                        counted(progress.runs, "run"),
                        std::chrono::duration<double>(now - started_).count());
  }
  redraw(line);
}

}  // namespace upsolve::cli
