#include "statement/maths/tokens.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "statement/markup/page.hpp"
#include "support/text.hpp"

namespace upsolve::statement {
namespace {

using Text = std::u32string_view;
using Spellings = std::pair<std::string_view, std::string_view>;

/// Each symbol, and its other spellings.
constexpr std::array<Spellings, 22> kSymbols{{
    {"⇒", R"(\to \Rightarrow \implies \rightarrow →)"},
    {"<=", R"(\le \leq \leqslant \leqq ≤ ≦ ⩽ <= =<)"},
    {">=", R"(\ge \geq \geqslant \geqq ≥ ≧ ⩾ >=)"},
    {"<", R"(\lt ＜)"},
    {">", R"(\gt ＞)"},
    {"!=", R"(\ne \neq ≠ != <>)"},
    {"=", "== ＝"},
    {"*", R"(\cdot \times \ast · × ⋅ ∙ • ∗)"},
    {"-", "− ‐ ‑ －"},
    {"—", "– ―"},
    {"...", R"(\dots \ldots \cdots \vdots \ddots \dotsc … ⋯ ⋮)"},
    {"|", R"(\lvert \rvert \vert \mid \| ∣ ｜)"},
    {"\\{", R"(\lbrace)"},
    {"\\}", R"(\rbrace)"},
    {"\\in", "∈"},
    {"\\sum", R"(\Sigma ∑ Σ)"},
    {"\\frac", R"(\dfrac \tfrac)"},
    {"\\lfloor", "⌊"},
    {"\\rfloor", "⌋"},
    {"(", "（"},
    {")", "）"},
    {",", "， 、"},
}};
constexpr std::string_view kSpaces = R"(\, \; \: \! \quad \qquad \\ \hspace \enspace \space)";
constexpr std::string_view kStyles =
    R"(\left \right \displaystyle \limits \big \Big \bigl \bigr \rm \it \bf \mathbf \boldsymbol )"
    R"(\bm \red \textstyle \small)";
constexpr std::string_view kTextCommands =
    R"(\text \textrm \mathrm \mathit \textit \textbf \operatorname \mbox \mathsf)";
constexpr Text kSuperscripts = U"⁰¹²³⁴⁵⁶⁷⁸⁹";
constexpr std::size_t kLongestQuotation = 40;

bool is_digit(char32_t point) { return point >= '0' && point <= '9'; }
bool is_ascii_letter(char32_t point) {
  return point < 128 && std::isalpha(static_cast<int>(point)) != 0;
}
bool is_latin(char32_t point) {
  return is_ascii_letter(point) ||
         (point >= 0xC0 && point < 0x250 && point != U'×' && point != U'÷');
}
bool is_gap(char32_t point) {
  return point == ' ' || point == '\t' || point == '\n' || point == '\r' || is_invisible(point);
}

std::string utf8(Text text) {
  std::string bytes;
  for (const char32_t point : text) append_utf8(bytes, point);
  return bytes;
}

bool is_a_range_of_letters(Text text) {
  return text.size() >= 3 && (text[0] == 'a' || text[0] == 'A') && text[2] - text[0] == 'z' - 'a' &&
         Text(U"-–—").find(text[1]) != Text::npos;
}

class Lexer {
 public:
  explicit Lexer(Language language) : language_(language) {}

  std::vector<Token> tokens;

  void add_all(Text text, int formula, int depth = 0) {
    for (char32_t before = ' '; !text.empty();) {
      const std::size_t used = add_next(text, before, formula, depth);
      before = text[std::min(used, text.size()) - 1];
      text.remove_prefix(std::min(used, text.size()));
    }
  }

 private:
  void add(Token::Kind kind, std::string text, int formula) {
    tokens.push_back({kind, std::move(text), std::exchange(has_a_gap_, false), formula});
  }

  template <class Test>
  static std::size_t run_of(Text text, Test test, std::size_t from = 0) {
    return std::find_if_not(text.begin() + from, text.end(), test) - text.begin();
  }

  /// Returns how much of the text it has used.
  std::size_t add_next(Text text, char32_t before, int formula, int depth) {
    const char32_t first = text[0];
    if (is_gap(first) || (first == '~' && formula != 0)) {
      has_a_gap_ = true;
      return 1;
    }
    if (first == kMathsMark || first == kCodeMark) {
      const Text inside = text.substr(0, text.find(first, 1)).substr(1);
      if (depth < 4) add_span(inside, first == kCodeMark, depth + 1);
      return inside.size() + 2;
    }
    if (formula == 0 && !is_latin(before) && is_a_range_of_letters(text)) {
      add_literal(text.substr(0, 1));
      add(Token::Kind::symbol, "—", 0);
      add_literal(text.substr(2, 1));
      return 3;
    }
    // The plural of a formula, as in "the $a_i$'s", adds nothing.
    if ((before == kMathsMark || before == kCodeMark) && text.starts_with(U"'s")) return 2;
    if (is_digit(first)) return add_number(text, formula);
    if (is_latin(first) || is_hangul(first)) return add_word(text, formula);
    if (first == '\\' && text.size() > 1) return add_command(text, formula, depth);
    if (kSuperscripts.find(first) != Text::npos) return add_superscript(text, formula);
    if (formula == 0 && !is_latin(before)) {
      if (const std::size_t used = add_quotation(text)) return used;
    }
    return add_symbol(text, formula);
  }

  /// Whether a formula spells out a quantity, as in "1 ≤ lungimea șirului ≤ 100".
  static bool has_prose(Text formula) {
    constexpr std::size_t kLongestName = 6;
    for (std::size_t at = 0; at < formula.size();) {
      const std::size_t end = run_of(formula, is_latin, at);
      if (end - at > kLongestName && formula.substr(end).starts_with(' ')) return true;
      at = end + 1;
    }
    return false;
  }

  void add_span(Text inside, bool is_code, int depth) {
    // Romanian statements set their formulas as code.
    const bool has_a_formula =
        inside.find_first_of(U"≤≥") != Text::npos || inside.find(U"<=") != Text::npos ||
        (language_ == Language::romanian && inside.find(U".in") == Text::npos &&
         inside.find(U".out") == Text::npos &&
         (inside.size() > 1 || run_of(inside, is_latin) > 0 || run_of(inside, is_digit) > 0));
    if (is_code && language_ == Language::romanian && (inside == U"]" || has_prose(inside)))
      return add_all(inside, 0, depth);
    if (is_code && !has_a_formula) return add_literal(inside);
    add_all(inside, ++formulas_, depth);
  }

  void add_literal(Text inside) {
    std::string text = without_marks(utf8(inside));
    const auto is_quote = [](char byte) { return byte == '"' || byte == '\''; };
    if (text.size() > 2 && is_quote(text.front()) && text.back() == text.front())
      text = text.substr(1, text.size() - 2);
    if (text.size() == 2 && text[0] == '\\') text.erase(0, 1);
    add(Token::Kind::literal, std::move(text), 0);
  }

  std::size_t add_quotation(Text text) {
    constexpr Text kOpening = U"\"'“‘«„`";
    constexpr Text kClosing = U"\"'”’»”'";
    const std::size_t kind = kOpening.find(text[0]);
    if (kind == Text::npos) return 0;
    const std::size_t end = text.substr(0, kLongestQuotation).find(kClosing[kind], 2);
    if (end == Text::npos) return 0;
    add_literal(text.substr(1, end - 1));
    return end + 1;
  }

  /// The length of a mark that groups digits at the start of a text, if three digits follow it.
  std::size_t grouping_mark(Text text) const {
    for (const Text mark : {U"\\,", U"\\ ", U"\\;", U"{,}", U"\\, ", U",\\!", U",", U"~", U" ",
                            U"\u00A0", U"\u2009", U"\u202F", U"."}) {
      if (!text.starts_with(mark) || run_of(text, is_digit, mark.size()) != mark.size() + 3)
        continue;
      if (mark == U"." && language_ != Language::romanian) return 0;
      // In "n≤100,100≤m", the comma stands between two formulas.
      const Text rest = text.substr(run_of(text, is_gap, mark.size() + 3));
      const bool starts_a_formula = rest.starts_with(U"\\le") || rest.starts_with(U"≤");
      if (mark == U"," && starts_a_formula && !tokens.empty() && is_a_relation(tokens.back()))
        return 0;
      return mark.size();
    }
    return 0;
  }

  std::size_t add_number(Text text, int formula) {
    std::size_t end = run_of(text, is_digit);
    const bool is_an_index = !tokens.empty() && (tokens.back().is("_") || tokens.back().is("^"));
    std::string digits = utf8(text.substr(0, end));
    for (std::size_t mark = 0; digits.size() <= 30 && (end <= 3 || mark > 0) && !is_an_index &&
                               (mark = grouping_mark(text.substr(end))) > 0;
         end += mark + 3)
      digits += utf8(text.substr(end + mark, 3));
    if (end + 1 < text.size() && text[end] == '.' && is_digit(text[end + 1]) && !is_an_index) {
      const std::size_t point = std::exchange(end, run_of(text, is_digit, end + 1));
      digits += utf8(text.substr(point, end - point));
    }
    // Each group of digits may be a formula of its own.
    if (!tokens.empty() && tokens.back().kind == Token::Kind::number && digits.starts_with('0') &&
        digits.size() % 3 == 0 && digits.find('.') == std::string::npos) {
      tokens.back().text += digits;
      has_a_gap_ = false;
      return end;
    }
    add(Token::Kind::number, std::move(digits), formula);
    return end;
  }

  std::size_t add_word(Text text, int formula) {
    if (is_hangul(text[0])) {
      const std::size_t end = run_of(text, is_hangul);
      add(Token::Kind::word, utf8(text.substr(0, end)), 0);
      return end;
    }
    const auto is_inside_a_word = [](char32_t point) { return is_latin(point) || is_digit(point); };
    std::size_t end = run_of(text, is_inside_a_word);
    // In TeX, a subscript without braces is one letter: a_ib_i.
    const bool is_an_index = formula != 0 && !tokens.empty() && tokens.back().is("_");
    if (is_an_index && end == 2 && text.size() > 2 && text[2] == '_') end = 1;
    const auto joins = [&](char32_t mark) {
      return formula == 0 && end + 1 < text.size() && text[end] == mark && is_latin(text[end + 1]);
    };
    while ((joins('-') && end > 1 && run_of(text, is_latin, end + 1) > end + 2) || joins('\'') ||
           joins(U'’'))
      end = run_of(text, is_inside_a_word, end + 1);
    const std::string word = utf8(text.substr(0, end));
    const bool is_prose = formula == 0 || word.size() != end || is_listed(word, "and or si th");
    add(is_prose ? Token::Kind::word : Token::Kind::name, word, formula);
    return end;
  }

  std::size_t add_command(Text text, int formula, int depth) {
    const std::size_t end = std::max<std::size_t>(run_of(text, is_ascii_letter, 1), 2);
    const std::string command = utf8(text.substr(0, end));
    const bool is_code = command == "\\texttt" || command == "\\mathtt";
    const std::size_t close = text.substr(end).starts_with('{') ? text.find('}') : Text::npos;
    if (close != Text::npos && (is_code || is_listed(command, kTextCommands)) && depth < 4) {
      const Text inside = text.substr(end + 1, close - end - 1);
      const bool has_spaces = inside.find(' ') != Text::npos;
      is_code ? add_literal(inside) : add_all(inside, has_spaces ? 0 : formula, depth + 1);
      return close + 1;
    }
    if (is_listed(command, R"(\color \textcolor)") && close != Text::npos) return close + 1;
    if (command == "\\ " || is_listed(command, kSpaces)) {
      has_a_gap_ = true;
      if (command == "\\hspace" && close != Text::npos) return close + 1;
    } else if (command == "\\not" && text.substr(run_of(text, is_gap, end)).starts_with('=')) {
      add(Token::Kind::symbol, "!=", formula);
      return run_of(text, is_gap, end) + 1;
    } else if (is_listed(command, R"(\min \max \gcd \ell)")) {
      add(Token::Kind::name, command == "\\ell" ? "l" : command.substr(1), formula);
    } else if (is_listed(command, R"(\_ \* \# \% \& \$ \[ \])")) {
      add(Token::Kind::symbol, command.substr(1), formula);
    } else if (!is_listed(command, kStyles) && !is_listed(command, kTextCommands)) {
      add(Token::Kind::symbol, one_spelling(command), formula);
    }
    return end;
  }

  std::size_t add_superscript(Text text, int formula) {
    std::string digits;
    while (digits.size() < text.size() && kSuperscripts.find(text[digits.size()]) != Text::npos)
      digits += static_cast<char>('0' + kSuperscripts.find(text[digits.size()]));
    add(Token::Kind::symbol, "^", formula);
    add(Token::Kind::number, digits, formula);
    return digits.size();
  }

  static std::string one_spelling(const std::string& symbol) {
    for (const auto& [usual, others] : kSymbols) {
      if (is_listed(symbol, others)) return std::string(usual);
    }
    return symbol;
  }

  std::size_t add_symbol(Text text, int formula) {
    if (const std::size_t dots = run_of(text, [](char32_t point) { return point == '.'; });
        dots > 1) {
      add(Token::Kind::symbol, "...", formula);
      return dots;
    }
    const std::size_t length = is_listed(utf8(text.substr(0, 2)), "<= >= != == <> =<") ? 2 : 1;
    add(Token::Kind::symbol, one_spelling(utf8(text.substr(0, length))), formula);
    return length;
  }

  Language language_;
  bool has_a_gap_ = false;
  int formulas_ = 0;
};

bool is_an_operator(const Token& token) {
  return is_a_relation(token) ||
         (token.kind == Token::Kind::symbol && is_listed(token.text, "+ * ^ _ [ | ..."));
}

/// A word is a name beside an operator, or if it has the shape of one: N, x1, and in Korean any
/// two Latin letters. "A" is also an article, so it needs an operator, or a place that no article
/// has.
void promote_names(std::vector<Token>& tokens, Language language) {
  std::set<std::string> promoted;
  for (const bool is_second_pass : {false, true}) {
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      Token& token = tokens[at];
      const auto is_plain = [](char byte) {
        return std::isalnum(static_cast<unsigned char>(byte)) != 0;
      };
      if (token.kind != Token::Kind::word || !std::ranges::all_of(token.text, is_plain) ||
          token.formula != 0)
        continue;
      const Token* next = at + 1 < tokens.size() ? &tokens[at + 1] : nullptr;
      const bool is_by_an_operator =
          (at > 0 && is_an_operator(tokens[at - 1])) || (next != nullptr && is_an_operator(*next));
      const bool is_ambiguous = is_listed(token.text, "a A I o O") && language != Language::korean;
      const bool has_the_shape =
          token.text.find_first_not_of("0123456789", 1) == std::string::npos ||
          (language == Language::korean && token.text.size() <= (is_by_an_operator ? 6 : 2));
      const bool is_short =
          token.text.size() <= 2 &&
          !is_listed(token.text, "is of to in or as be if by at on an it de si cu la");
      const bool stands_as_a_name = next == nullptr || next->kind == Token::Kind::symbol ||
                                    is_listed(next->text, "and is are si") ||
                                    (token.text == "A" && at > 0 && !tokens[at - 1].is("."));
      if ((has_the_shape && (!is_ambiguous || stands_as_a_name)) ||
          (is_short && is_by_an_operator) ||
          (is_second_pass && !is_ambiguous && promoted.contains(token.text))) {
        token.kind = Token::Kind::name;
        promoted.insert(token.text);
      }
    }
  }
}

}  // namespace

std::vector<Token> tokens_of(std::string_view text, Language language) {
  Lexer lexer(language);
  lexer.add_all(code_points(text), 0);
  promote_names(lexer.tokens, language);
  return std::move(lexer.tokens);
}

bool is_a_relation(const Token& token) {
  return token.kind == Token::Kind::symbol && is_listed(token.text, R"(<= < >= > = != \in)");
}

std::string readable(std::span<const Token> tokens) {
  constexpr std::array<Spellings, 11> kShown{{{"<=", "≤"},
                                              {">=", "≥"},
                                              {"!=", "≠"},
                                              {"*", "×"},
                                              {"...", "…"},
                                              {"\\{", "{"},
                                              {"\\}", "}"},
                                              {"\\in", "∈"},
                                              {"\\sum", "Σ"},
                                              {"\\lfloor", "⌊"},
                                              {"\\rfloor", "⌋"}}};
  std::string text;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    const auto encloses = [&](std::size_t open) {
      return open > 0 && open + 2 < tokens.size() && tokens[open].is("{") &&
             tokens[open + 2].is("}") && (tokens[open - 1].is("^") || tokens[open - 1].is("_"));
    };
    if (encloses(at) || (at >= 2 && encloses(at - 2))) continue;
    if (at > 0 && (token.follows_a_gap || is_a_relation(token) || is_a_relation(tokens[at - 1])))
      text += ' ';
    const auto* shown = std::ranges::find(kShown, token.text, &Spellings::first);
    if (token.kind == Token::Kind::literal) {
      text += "'" + token.text + "'";
    } else {
      text += token.text == kPicture  ? "[picture]"
              : shown == kShown.end() ? token.text
                                      : shown->second;
    }
  }
  return text;
}

}  // namespace upsolve::statement
