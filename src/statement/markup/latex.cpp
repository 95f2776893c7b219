// Reads the LaTeX of an ICPC package (\problemname, \section*{Input}) and of a Polygon package
// (\begin{problem}, \InputFile, \exmp). It expands no macros. An unknown command gives way to its
// argument, and one with no argument stays in the text, since it may stand for a bound.
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "statement/markup/page.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::statement {
namespace {

constexpr int kDeepestGroup = 30;
constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::string_view kPolygonHeadings =
    "InputFile OutputFile Interaction Constraints Example Examples Note Notes Explanation Scoring";
constexpr std::string_view kWithoutText =
    "noindent centering hline bf it em rm sl small large Large footnotesize normalsize bigskip "
    "medskip smallskip newpage clearpage nobreak maketitle bfseries itshape hfill";
constexpr std::string_view kWithHiddenArguments =
    "illustration includegraphics caption label vspace hspace documentclass usepackage newcommand "
    "renewcommand graphicspath exmpfile epigraph setlength";

std::string without_comments(std::string_view latex) {
  std::string text;
  bool is_verbatim = false;
  for (const std::string_view line : lines(latex)) {
    if (line.find("{verbatim}") != std::string_view::npos)
      is_verbatim = line.find("\\end{verbatim}") == std::string_view::npos;
    std::size_t end = is_verbatim ? line.size() : 0;
    while (end < line.size() && line[end] != '%') end += line[end] == '\\' ? 2 : 1;
    text.append(line.substr(0, end)).append(end < line.size() ? "" : "\n");
  }
  return text;
}

/// Samples and code escape the characters that LaTeX reserves, and hold an empty line with a tie.
std::string unescaped(std::string_view latex) {
  std::string text;
  for (std::size_t at = 0; at < latex.size(); ++at) {
    const bool is_escaped = latex[at] == '\\' && at + 1 < latex.size() &&
                            std::string_view("#$%&_{}").find(latex[at + 1]) != std::string::npos;
    text += is_escaped ? latex[++at] : latex[at] == '~' ? ' ' : latex[at];
  }
  return text;
}

bool take(std::string_view& rest, std::string_view start) {
  const bool is_there = rest.starts_with(start);
  if (is_there) rest.remove_prefix(start.size());
  return is_there;
}

std::string_view take_until(std::string_view& rest, std::string_view end) {
  const std::string_view taken = rest.substr(0, rest.find(end));
  rest.remove_prefix(std::min(rest.size(), taken.size() + end.size()));
  return taken;
}

/// The inside of the braces that come next. Empty if none do.
std::string_view take_group(std::string_view& rest) {
  while (!rest.empty() && is_space(rest[0])) rest.remove_prefix(1);
  if (!take(rest, "{")) return {};
  for (std::size_t at = 0, open = 1; at < rest.size(); at += rest[at] == '\\' ? 2 : 1) {
    if (rest[at] == '{') ++open;
    if (rest[at] != '}' || --open > 0) continue;
    return std::exchange(rest, rest.substr(at + 1)).substr(0, at);
  }
  throw UserError(tr("a brace of its LaTeX is never closed"));
}

void skip_arguments(std::string_view& rest) {
  while (rest.starts_with('{') || rest.starts_with('['))
    rest.starts_with('{') ? take_group(rest) : take_until(rest, "]");
}

class LatexReader {
 public:
  Page read(std::string_view latex) {
    add_text(latex);
    end_block();
    return std::move(page_);
  }

 private:
  void end_block(Block::Kind next = Block::Kind::paragraph) {
    std::string text = on_one_line(std::exchange(text_, ""));
    if (!text.empty()) page_.blocks.push_back({kind_, std::move(text)});
    kind_ = next;
  }

  void add_block(Block::Kind kind, std::string text) {
    end_block();
    page_.blocks.push_back({kind, std::move(text)});
  }

  void add_formula(std::string_view formula) {
    text_ += kMathsMark;
    // Russian statements write \hm before an operator to repeat it after a line break.
    while (!formula.empty()) text_ += take_until(formula, "\\hm");
    text_ += kMathsMark;
  }

  void add_code(std::string_view code) { text_ += kCodeMark + std::string(code) + kCodeMark; }

  void add_text(std::string_view rest) {
    if (++depth_ > kDeepestGroup) throw UserError(tr("its LaTeX is nested too deeply"));
    while (!rest.empty()) add_next(rest);
    --depth_;
  }

  void add_next(std::string_view& rest) {
    if (take(rest, "$$")) return add_formula(take_until(rest, "$$"));
    if (take(rest, "$")) return add_formula(take_until(rest, "$"));
    if (take(rest, "\\(")) return add_formula(take_until(rest, "\\)"));
    if (take(rest, "\\[")) return add_formula(take_until(rest, "\\]"));
    if (take(rest, "\\\\") || take(rest, "\n\n")) return end_block();
    if (take(rest, "\\")) return add_command(rest);
    if (rest.starts_with('{')) {
      std::string_view group = take_group(rest);
      return take(group, "\\tt ") ? add_code(unescaped(group)) : add_text(group);
    }
    using Ligature = std::pair<std::string_view, std::string_view>;
    for (const auto& [typed, shown] : {Ligature{"---", "—"},
                                       {"--", "–"},
                                       {"``", "\""},
                                       {"''", "\""},
                                       {"<<", "\""},
                                       {">>", "\""},
                                       {"`", "'"},
                                       {"~", " "},
                                       {"&", " "}}) {
      if (!take(rest, typed)) continue;
      text_ += shown;
      return;
    }
    text_ += rest[0];
    rest.remove_prefix(1);
  }

  void add_command(std::string_view& rest) {
    const std::string name(
        rest.substr(0, std::max<std::size_t>(rest.find_first_not_of(kLetters), 1)));
    rest.remove_prefix(name.size());
    take(rest, "*");
    if (name == "begin") return begin(take_group(rest), rest);
    if (name == "exmp") return add_sample(rest);
    if (name == "verb" && !rest.empty()) {
      const std::string_view end = std::exchange(rest, rest.substr(1)).substr(0, 1);
      return add_code(take_until(rest, end));
    }
    if (is_listed(name, "texttt t")) return add_code(unescaped(take_group(rest)));
    if (is_listed(name, "section subsection subsubsection paragraph"))
      return add_block(Block::Kind::heading, on_one_line(take_group(rest)));
    if (is_listed(name, kPolygonHeadings))
      return add_block(Block::Kind::heading, name.substr(0, name.find("File")));
    if (is_listed(name, kWithHiddenArguments)) return skip_arguments(rest);
    if (name == "item") return end_block(Block::Kind::list_item);
    if (name == "problemname") {
      page_.title = on_one_line(unescaped(take_group(rest)));
    } else if (is_listed(name, "end par href")) {
      if (name != "par") take_group(rest);
      if (name != "href") end_block();
    } else if (is_listed(name, "input include")) {
      take_group(rest);
      text_ += kPicture;
    } else if (!is_listed(name, kWithoutText) &&
               (!rest.starts_with('{') || rest.starts_with("{}"))) {
      text_ += "\\" + name;
    }
  }

  void add_sample(std::string_view& rest) {
    for (const char* label : {"Sample Input", "Sample Output"}) {
      add_block(Block::Kind::heading, label);
      add_block(Block::Kind::preformatted, unescaped(take_group(rest)));
    }
  }

  void begin(std::string_view environment, std::string_view& rest) {
    const auto take_body = [&] {
      return take_until(rest, fmt::format("\\end{{{}}}", environment));
    };
    if (environment == "problem") return add_header(rest);
    if (is_listed(environment, "verbatim lstlisting"))
      return add_block(Block::Kind::preformatted, std::string(take_body()));
    if (is_listed(environment, "equation equation* align align* eqnarray eqnarray* displaymath"))
      return add_formula(take_body());
    if (is_listed(environment, "figure wrapfigure tikzpicture comment")) take_body();
    skip_arguments(rest);
    end_block();
  }

  /// The arguments are in the statement's language, so only their numbers and file names are kept.
  void add_header(std::string_view& rest) {
    page_.title = on_one_line(unescaped(take_group(rest)));
    std::string header;
    for (const char* stream : {"input", "output"}) {
      const std::string file = unescaped(take_group(rest));
      const bool is_a_file = file.find('.') != std::string::npos;
      header +=
          fmt::format("{}: {} ", stream, is_a_file ? file : "standard " + std::string(stream));
    }
    std::string time(take_group(rest));
    std::ranges::replace(time, ',', '.');
    const std::string memory(take_group(rest));
    header += fmt::format("time limit: {} {} memory limit: {} {}", std::atof(time.c_str()),
                          time.ends_with("ms") ? "ms" : "s", std::atof(memory.c_str()),
                          memory.ends_with("GB") || memory.ends_with("gigabytes") ? "GB" : "MB");
    add_block(Block::Kind::heading, header);  // As a heading, it stays out of the story.
  }

  Page page_;
  std::string text_;  ///< Of the block that is being read.
  Block::Kind kind_ = Block::Kind::paragraph;
  int depth_ = 0;
};

}  // namespace

Page page_of_latex(std::string_view latex) {
  refuse_if_too_long(latex.size());
  return LatexReader().read(without_comments(latex));
}

}  // namespace upsolve::statement
