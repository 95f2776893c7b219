#include "run/transcript.hpp"

#include "support/text.hpp"

namespace upsolve::run {
namespace {

constexpr std::size_t kMostBytesOfALine = 2000;
constexpr std::size_t kBytesAtEachEnd = 30 << 10;

}  // namespace

void Transcript::add(Speaker speaker, std::string_view bytes) {
  std::string& line = unfinished_[static_cast<std::size_t>(speaker)];
  while (true) {
    const std::size_t end = bytes.find('\n');
    line += bytes.substr(0, std::min(end, kMostBytesOfALine + 1 - line.size()));
    if (end == bytes.npos) return;
    end_line(speaker);
    bytes.remove_prefix(end + 1);
  }
}

void Transcript::end_line(Speaker speaker) {
  std::string& line = unfinished_[static_cast<std::size_t>(speaker)];
  if (line.size() > kMostBytesOfALine)
    line.replace(letter_start(line, kMostBytesOfALine), line.npos, "…");
  std::string marked = (speaker == Speaker::interactor ? '<' : '>') + line + '\n';
  line.clear();
  if (first_.size() < kBytesAtEachEnd) {
    first_ += marked;
    return;
  }
  last_bytes_ += last_.emplace_back(std::move(marked)).size();
  for (; last_bytes_ > kBytesAtEachEnd; ++lines_left_out_) {
    last_bytes_ -= last_.front().size();
    last_.pop_front();
  }
}

std::string Transcript::finish() {
  for (const Speaker speaker : {Speaker::interactor, Speaker::solution}) {
    if (!unfinished_[static_cast<std::size_t>(speaker)].empty()) end_line(speaker);
  }
  std::string text = first_;
  if (lines_left_out_ > 0) text += '(' + counted(lines_left_out_, "line") + " left out)\n";
  for (const std::string& line : last_) text += line;
  return valid_utf8(text);
}

}  // namespace upsolve::run
