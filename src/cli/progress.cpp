#include "cli/progress.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <filesystem>

#include "cli/console.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"
#include "view/text/columns.hpp"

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

struct Interruption {
  int signal;
  struct sigaction before;
};

std::array<Interruption, 2> interruptions = {{{SIGINT, {}}, {SIGTERM, {}}}};

/// Safe in a signal handler.
void erase_and_restore_signals() {
  constexpr std::string_view kErase = "\r\x1b[K";
  [[maybe_unused]] const auto written = write(STDERR_FILENO, kErase.data(), kErase.size());
  for (const auto& [signal, before] : interruptions) sigaction(signal, &before, nullptr);
}

/// The signal then does what it would have done, so that a shell sees why the program ended.
void erase_when_interrupted() {
  struct sigaction erase {};
  erase.sa_flags = SA_RESTART;
  erase.sa_handler = [](int signal) {
    erase_and_restore_signals();
    raise(signal);
  };
  for (auto& [signal, before] : interruptions) sigaction(signal, &erase, &before);
}

}  // namespace

ProgressLine::ProgressLine(std::string_view solution, std::size_t number, std::size_t total)
    : visible_(is_terminal(stderr)),
      solution_(
          view::clipped(view::one_line(std::filesystem::path(solution).filename().string()), 24)) {
  if (total > 1) solution_ = fmt::format("[{}/{}] {}", number, total, solution_);
  if (visible_) erase_when_interrupted();
}

ProgressLine::~ProgressLine() {
  if (visible_) erase_and_restore_signals();
}

void ProgressLine::show(const check::Progress& progress) {
  const std::scoped_lock lock(drawing_);
  const Clock::time_point now = Clock::now();
  if (!visible_ || (progress.stage == stage_ && now - drawn_ < kRedrawAfter)) return;
  stage_ = progress.stage;
  drawn_ = now;

  std::string line = fmt::format("{}: {}", solution_, tr(stage_));
  if (progress.runs > 0) {
    line += ", " + tr("{}, {}, {:.0f} s", tr_counted(progress.inputs, "input"),
                      tr_counted(progress.runs, "run"),
                      std::chrono::duration<double>(now - started_).count());
  }
  redraw(line);
}

void ProgressLine::show(std::string_view state) {
  const std::scoped_lock lock(drawing_);
  const Clock::time_point now = Clock::now();
  if (!visible_ || now - drawn_ < kRedrawAfter) return;
  drawn_ = now;
  redraw(tr("{}: {}, {:.0f} s", solution_, state,
            std::chrono::duration<double>(now - started_).count()));
}

}  // namespace upsolve::cli
