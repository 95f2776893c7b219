// Every compiler has its own way to name the place of an error. gcc and javac start a line with it,
// but gcc may name a library's header, and javac has only a caret for the column. Interpreters name
// the line first and the error last. A linker names no line at all. From each, a heading is made
// that names a file of the user's. A column counts characters, and a tab as one.
#include "run/build/compiler_message.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <ranges>
#include <span>

#include "run/adapt/code.hpp"
#include "run/languages/newer.hpp"
#include "run/sandbox/protocol.hpp"
#include "run/text_search.hpp"
#include "support/text.hpp"

namespace upsolve::run {
namespace {

constexpr int kMostMessageLines = 20;
constexpr std::size_t kLongestMessageLine = 400;

bool follows_first_message(const Language& language, std::string_view line) {
  return line.starts_with("error") ||
         (language.follows_first_message != nullptr && language.follows_first_message(line));
}

using MessageLines = std::span<const std::string_view>;

struct ErrorPlace {
  std::string file;
  int line = 0;
  int column = 0;  ///< Or 0 where the compiler gives none.
};

/// Reads "file:line" or "file:line:column", where the file's name has no colon.
ErrorPlace place_at(std::string_view text) {
  const std::string_view file = up_to(text, ":");
  const std::string_view numbers = following(text, ":", " ");
  return {std::string(file), number_at(numbers), number_at(following(numbers, ":"))};
}

int indentation_of(std::string_view line) {
  return static_cast<int>(std::min(line.find_first_not_of(" \t"), line.size()));
}

/// A line may be quoted with other indentation than it has. Without a caret, it is its first word.
int column_of_the_caret(MessageLines message, std::string_view source_line) {
  for (std::size_t at = 1; at < message.size(); ++at) {
    const std::size_t caret = message[at].find('^');
    if (caret == std::string_view::npos ||
        message[at].find_first_not_of(" \t^~") != std::string_view::npos)
      continue;
    const int within = static_cast<int>(caret) - indentation_of(message[at - 1]);
    return 1 + indentation_of(source_line) + std::max(within, 0);
  }
  return 1 + indentation_of(source_line);
}

/// gcc counts a tab up to the next multiple of eight.
int column_without_tab_stops(int column, std::string_view source_line) {
  int shown = 0;
  int counted = 0;
  for (const char32_t letter : code_points(source_line)) {
    if (shown + 1 >= column) break;
    shown += letter == '\t' ? 8 - shown % 8 : 1;
    ++counted;
  }
  return counted + column - shown;
}

class PlacedMessage {
 public:
  PlacedMessage(const WorkingCopy& copy, const Source& source, std::string_view errors)
      : copy_(copy),
        source_(source),
        name_(copy.source.name),
        message_(first_message(*copy.language, errors, name_, name_)),
        lines_(lines(message_)) {}

  std::string text() const {
    if (lines_.empty()) return heading({name_}, "the compiler failed without a message");
    if (copy_.language->modules.imports_in != nullptr) return of_an_interpreter();
    const auto error = std::ranges::find_if(lines_, [](std::string_view line) {
      return place_at(line).line > 0 && mentions(line, " error: ");
    });
    if (error != lines_.end()) return of_a_compiler(error - lines_.begin());
    for (const std::string_view sign : {"undefined reference to ", "multiple definition of "}) {
      if (mentions(message_, sign)) return of_a_linker(sign);
    }
    if (message_.starts_with(name_)) return renamed(message_);
    return heading(last_own_place(lines_).value_or(ErrorPlace{name_}), lines_[0]) +
           quoted(MessageLines(lines_).subspan(1));
  }

 private:
  std::string renamed(std::string_view text) const {
    return valid_utf8(replaced(text, name_, copy_.user_path.string()));
  }

  std::string quoted(MessageLines part) const {
    std::string text;
    for (const std::string_view line : part) text += '\n' + renamed(line);
    return text;
  }

  /// The path of a header or another source of the user's. Empty for one of the system's.
  std::string path_of(const std::filesystem::path& file) const {
    if (file == name_) return copy_.user_path;
    std::vector<std::filesystem::path> folders{copy_.user_path.parent_path(), source_.path};
    std::ranges::copy(source_.include_folders, std::back_inserter(folders));
    for (const std::filesystem::path& folder : folders) {
      if (std::error_code missing; file.is_relative() && is_regular_file(folder / file, missing))
        return folder / file.lexically_normal();
    }
    return "";
  }

  std::string heading(const ErrorPlace& place, std::string_view text) const {
    const std::vector<std::string_view> all = lines(copy_.source.bytes);
    int line = std::max(place.line, 1);
    if (const auto own = copy_.language->line_in_source) line = own(copy_.source.bytes, line);
    // A Java file other than the main one is quoted as it is, in the message's second line.
    std::string_view source_line;
    if (place.file == name_ && line <= std::ssize(all)) source_line = all[line - 1];
    if (place.file != name_ && lines_.size() > 1) source_line = lines_[1];
    const int column = place.column > 0 ? column_without_tab_stops(place.column, source_line)
                                        : column_of_the_caret(lines_, source_line);
    return fmt::format("{}:{}:{}: {}", valid_utf8(path_of(place.file)), line, column,
                       renamed(text));
  }

  std::optional<ErrorPlace> last_own_place(MessageLines part) const {
    for (const std::string_view line : std::views::reverse(part)) {
      if (const ErrorPlace place = place_at(from_last(line, name_ + ':')); place.line > 0)
        return place;
    }
    return std::nullopt;
  }

  std::string of_a_compiler(std::size_t at) const {
    const MessageLines before = MessageLines(lines_).first(at);
    const MessageLines after = MessageLines(lines_).subspan(at + 1);
    const std::string_view text = lines_[at].substr(lines_[at].find(": ") + 2);
    ErrorPlace place = place_at(lines_[at]);
    if (place.file == name_) {
      // Of the context, only the use of a template says more than the place does.
      std::vector<std::string_view> rest(after.begin(), after.end());
      std::ranges::copy_if(before, std::back_inserter(rest),
                           [](std::string_view line) { return mentions(line, "required from"); });
      return heading(place, text) + quoted(rest);
    }
    if (path_of(place.file).empty())
      place = last_own_place(before).value_or(last_own_place(after).value_or(ErrorPlace{name_}));
    return heading(place, text) + quoted(at == 0 && place.file != name_ ? after : lines_);
  }

  std::string of_an_interpreter() const {
    const auto error = std::find_if(lines_.rbegin(), lines_.rend(), [](std::string_view line) {
      return !line.starts_with(' ') && mentions(line, "Error: ");
    });
    std::string_view text = error == lines_.rend() ? lines_.back() : *error;
    if (text.starts_with("Sorry: ")) text = following(text, "Sorry: ");
    ErrorPlace place{name_};
    for (const std::string_view sign : {"\", line ", ", line ", ":"}) {
      if (place.line == 0) place.line = number_at(following(message_, name_ + std::string(sign)));
    }
    // What stands between the line's number and the error is the quoted line, with its caret.
    std::vector<std::string_view> excerpt;
    for (std::size_t at = 1; at + 1 < lines_.size(); ++at) {
      if (!words(lines_[at]).empty()) excerpt.push_back(lines_[at]);
    }
    return heading(place, up_to(text, " (" + name_ + ", line ")) + quoted(excerpt);
  }

  /// The place is the first mention of the symbol.
  std::string of_a_linker(std::string_view sign) const {
    const std::string_view symbol = following(message_, sign);
    std::string_view word = following(symbol, "`", "'(<[");
    word.remove_prefix(word.rfind(':') + 1);
    const Code code(copy_);
    const std::vector<int> mentioned = word.empty() ? std::vector<int>() : code.find(word);
    const ErrorPlace place{name_, mentioned.empty() ? 1 : code[mentioned.front()].line};
    return heading(place, fmt::format("error: {}{}", sign, up_to(symbol, ";")));
  }

  const WorkingCopy& copy_;
  const Source& source_;
  const std::string& name_;
  std::string message_;  ///< It still speaks of the copy.
  std::vector<std::string_view> lines_;
};

}  // namespace

std::string placed_message(const WorkingCopy& copy, const Source& source, std::string_view errors) {
  return PlacedMessage(copy, source, errors).text();
}

std::string first_message(const Language& language, std::string_view errors,
                          std::string_view copy_name, std::string_view user_name) {
  std::string message;
  int kept = 0;
  for (const std::string_view line : lines(errors)) {
    if (!language.banner.empty() && line.starts_with(language.banner)) continue;
    if (kept > 0 && follows_first_message(language, line)) break;
    // Templates can put pages of context first, and the error itself must not be cut off.
    const bool is_error = line.find("error: ") != line.npos;
    if (kept >= kMostMessageLines && !is_error) continue;
    message.append(line.substr(0, kLongestMessageLine)).push_back('\n');
    if (++kept > kMostMessageLines) break;
  }
  message.erase(message.find_last_not_of('\n') + 1);
  message = replaced(message, fmt::format("{}/{}", kScratchFolder, copy_name), copy_name);
  if (message.starts_with("./")) message.erase(0, 2);
  return valid_utf8(replaced(message, copy_name, user_name));
}

}  // namespace upsolve::run
