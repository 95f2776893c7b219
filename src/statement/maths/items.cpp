#include "statement/maths/items.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "statement/markup/page.hpp"
#include "support/text.hpp"

namespace upsolve::statement {
namespace {

using Kind = Item::Kind;

/// An item, or else a token that is part of none.
struct Piece {
  std::optional<Item> item;
  const Token* token = nullptr;  ///< Its first one.

  bool is(std::string_view symbol) const { return !item && token->is(symbol); }
  bool is(Kind kind) const { return item && item->kind == kind; }
  bool is_dots() const { return item && item->term.kind == Term::Kind::dots; }
  bool is_a_relation() const { return !item && statement::is_a_relation(*token); }
};

using Pieces = std::vector<Piece>;

/// The list that some terms with dots among them stand for. None if they are no such thing.
std::optional<Item> list_of(const std::vector<Term>& terms) {
  const auto is_dots = [](const Term& term) { return term.kind == Term::Kind::dots; };
  if (terms.size() < 3 || std::ranges::none_of(terms, is_dots) || is_dots(terms.back()))
    return std::nullopt;
  const Term& first = terms.front();
  const Term& last = terms.back();
  if (value_of(first)) return Item{.kind = Kind::range, .first = first, .last = last};
  if (!first.is_name() || first.text != last.text || first.parts.size() != last.parts.size())
    return std::nullopt;
  for (std::size_t index = first.parts.size(); index-- > 0;) {
    if (first.parts[index] == last.parts[index]) continue;
    Item list{
        .term = first, .first = first.parts[index], .last = last.parts[index], .last_term = last};
    list.term.parts[index] = Term::name(index == 0 ? "i" : "j");
    return list;
  }
  return std::nullopt;
}

Item item_of(Term term) {
  if (term.kind == Term::Kind::tuple || term.kind == Term::Kind::set) {
    if (std::optional<Item> list = list_of(term.parts)) return std::move(*list);
    return {term.kind == Term::Kind::tuple ? Kind::tuple : Kind::set, std::move(term)};
  }
  const Kind kind = term.is_name()                     ? Kind::variable
                    : term.kind == Term::Kind::literal ? Kind::literal
                    : value_of(term)                   ? Kind::number
                                                       : Kind::expression;
  return {kind, std::move(term)};
}

Pieces pieces_of(std::span<const Token> tokens, bool multiplies) {
  Pieces pieces;
  for (std::size_t at = 0; at < tokens.size();) {
    Piece& piece = pieces.emplace_back(Piece{.token = &tokens[at]});
    if (std::optional<Term> term = take_term(tokens, at, multiplies)) {
      piece.item = item_of(std::move(*term));
    } else if (tokens[at++].text == kPicture) {
      piece.item = Item{Kind::unread};
    }
  }
  return pieces;
}

/// Makes one piece of a_1, a_2, ..., a_n, with or without its commas.
void join_lists(Pieces& pieces) {
  for (std::size_t start = 0; start < pieces.size(); ++start) {
    if (!pieces[start].is(Kind::variable) && !pieces[start].is(Kind::number)) continue;
    const Term& first = pieces[start].item->term;
    std::vector<Term> terms = {first};
    bool touches = true;
    for (std::size_t at = start + 1; at < pieces.size() && terms.size() < 8; ++at) {
      const Piece& piece = pieces[at];
      if (piece.is(",") || (!piece.item && piece.token->text == "and")) {
        touches = false;
        continue;
      }
      if (!piece.item || piece.item->first ||
          (first.is_name() && !piece.is_dots() && piece.item->term.text != first.text))
        break;
      const bool follows_dots = terms.back().kind == Term::Kind::dots;
      terms.push_back(piece.item->term);
      if (terms.size() == 2 || piece.is_dots())
        touches &= !piece.token->follows_a_gap || (terms.size() > 2 && piece.is_dots());
      if (!follows_dots || piece.is_dots()) continue;
      // The list may end with two terms: ..., a_{n-1}, a_n.
      const std::size_t next = at + 1 < pieces.size() && pieces[at + 1].is(",") ? at + 2 : at + 1;
      if (first.is_name() && next < pieces.size() && pieces[next].is(Kind::variable) &&
          pieces[next].item->term.text == first.text && !terms.back().parts.empty() &&
          terms.back().parts.back().is("-"))
        terms.push_back(pieces[at = next].item->term);
      if (std::optional<Item> list = list_of(terms)) {
        list->is_one_word = touches;
        pieces[start].item = std::move(list);
        pieces.erase(pieces.begin() + start + 1, pieces.begin() + at + 1);
      }
      break;
    }
  }
}

/// As a term of a chain, a range is the set of its numbers.
Term term_of(const Item& item) {
  if (item.kind != Kind::range) return item.term;
  return {Term::Kind::set, "", {*item.first, {Term::Kind::dots}, *item.last}};
}

bool is_constant(const Piece& piece) { return piece.is(Kind::number) || piece.is(Kind::literal); }

/// Reads a chain of relations. A comma may join terms, as in 1 <= n, m <= 9, or end the chain, as
/// in 1 <= n <= 9, u != v.
class ChainReader {
 public:
  explicit ChainReader(const Pieces& pieces) : pieces_(pieces) {}

  /// The chain around a relation, and the pieces that it takes.
  std::optional<std::pair<Item, Extent>> around(std::size_t relation) {
    if (relation == 0 || !is_a_term(relation - 1) || !is_a_term(relation + 1)) return std::nullopt;
    std::size_t first = relation - 1;
    while (first >= 2 && joins(first - 1) && !is_constant(pieces_[first]) &&
           !is_constant(pieces_[first - 2]))
      first -= 2;
    Item chain{.kind = Kind::relation};
    add_group(chain, first, relation);
    std::size_t at = relation;
    while (at < pieces_.size() && pieces_[at].is_a_relation() && is_a_term(at + 1)) {
      chain.relations.push_back(pieces_[at].token->text);
      const std::size_t end = end_of_group(chain, at + 1);
      add_group(chain, at + 1, end);
      at = end;
    }
    return std::pair{std::move(chain), Extent{first, at}};
  }

 private:
  bool is_a_term(std::size_t at) const {
    return at < pieces_.size() && pieces_[at].item && !pieces_[at].is(Kind::relation) &&
           !pieces_[at].is(Kind::unread);
  }

  bool joins(std::size_t comma) const {
    return comma < pieces_.size() && pieces_[comma].is(",") && is_a_term(comma - 1) &&
           is_a_term(comma + 1) &&
           pieces_[comma].token->formula == pieces_[comma + 1].token->formula;
  }

  void add_group(Item& chain, std::size_t from, std::size_t to) const {
    std::vector<Term>& group = chain.groups.emplace_back();
    for (std::size_t at = from; at < to; at += 2) group.push_back(term_of(*pieces_[at].item));
  }

  std::size_t end_of_group(const Item& chain, std::size_t first) const {
    const std::string& relation = chain.relations.back();
    const bool lists_values = relation == "=" && is_constant(pieces_[first]);
    std::size_t end = first + 1;
    const auto is_in_the_chain = [&](const Piece& piece) {
      return std::ranges::any_of(chain.groups, [&](const auto& group) {
        return std::ranges::count(group, piece.item->term) > 0;
      });
    };
    while (joins(end) && is_constant(pieces_[first]) == lists_values &&
           is_constant(pieces_[end + 1]) == lists_values && !is_in_the_chain(pieces_[end + 1]))
      end += 2;
    if (end == first + 1) return end;
    if (end < pieces_.size() && pieces_[end].is_a_relation()) {
      const bool goes_on = !lists_values && pieces_[end].token->text[0] == relation[0];
      return goes_on ? end : end - 2;
    }
    return lists_values || value_of(chain.groups[0][0]) ? end : first + 1;
  }

  const Pieces& pieces_;
};

/// In "a_1 < a_2 ... < a_n", the relation on one side of the dots is left out.
void complete_dots(Pieces& pieces) {
  for (std::size_t at = 1; at + 1 < pieces.size(); ++at) {
    if (!pieces[at].is_dots()) continue;
    if (pieces[at - 1].is(Kind::variable) && pieces[at + 1].is_a_relation()) {
      pieces.insert(pieces.begin() + at, Piece(pieces[at + 1]));
    } else if (pieces[at - 1].is_a_relation() && pieces[at + 1].is(Kind::variable)) {
      pieces.insert(pieces.begin() + at + 1, Piece(pieces[at - 1]));
    }
  }
}

void join_chains(Pieces& pieces) {
  complete_dots(pieces);
  for (std::size_t at = 0; at < pieces.size(); ++at) {
    if (!pieces[at].is_a_relation()) continue;
    // In "N (≤ 100)", the left side stands before the bracket.
    if (at >= 2 && pieces[at - 1].is("(") && pieces[at - 2].is(Kind::variable)) {
      pieces.insert(pieces.begin() + at, Piece(pieces[at - 2]));
      ++at;
    }
    if (auto chain = ChainReader(pieces).around(at)) {
      const auto [first, end] = chain->second;
      // In "n x m <= 9", the chain is only a part of its formula.
      const bool is_cut =
          first > 0 && pieces[first].token->formula != 0 &&
          pieces[first - 1].token->formula == pieces[first].token->formula &&
          (pieces[first - 1].is(Kind::variable) ||
           (!pieces[first - 1].item && pieces[first - 1].token->text.starts_with('\\')));
      pieces[first].item = is_cut ? Item{Kind::unread} : std::move(chain->first);
      pieces.erase(pieces.begin() + first + 1, pieces.begin() + end);
      at = first;
    }
  }
}

/// The query that a quotation such as "1 l r" or "push x" shows.
std::optional<Item> query_in(const std::string& literal, Language language) {
  const std::size_t gap = literal.find(' ');
  if (gap == 0 || gap == std::string::npos) return std::nullopt;
  Term line{Term::Kind::tuple, "", {{Term::Kind::literal, literal.substr(0, gap)}}};
  for (const Item& cell : cells_of(kMathsMark + literal.substr(gap) + kMathsMark, language)) {
    if (cell.kind != Kind::variable || cell.first || cell.term.text.size() > 3) return std::nullopt;
    line.parts.push_back(cell.term);
  }
  // In "x y c" the first word is a name too.
  const bool is_a_name =
      std::islower(static_cast<unsigned char>(literal[0])) != 0 && (gap == 1 || literal[1] == '_');
  if (is_a_name) line.parts[0] = cells_of(kMathsMark + literal + kMathsMark, language)[0].term;
  return Item{is_a_name ? Kind::tuple : Kind::query, std::move(line)};
}

void join_queries(Pieces& pieces, Language language) {
  for (std::size_t at = 0; at < pieces.size(); ++at) {
    if (pieces[at].is(Kind::literal)) {
      if (std::optional<Item> query = query_in(pieces[at].item->term.text, language))
        pieces[at].item = std::move(query);
    }
    if (!pieces[at].item || pieces[at].item->term.text.size() != 1 ||
        !pieces[at].item->term.parts.empty())
      continue;
    const auto starts_with = [&](std::size_t which, int (*test)(int)) {
      return which < pieces.size() &&
             test(static_cast<unsigned char>(pieces[which].token->text[0])) != 0;
    };
    const bool is_a_letter = language == Language::english && pieces[at].is(Kind::variable) &&
                             starts_with(at, std::isupper) && starts_with(at + 1, std::islower) &&
                             pieces[at].token->formula != 0;
    if (!is_a_letter && !pieces[at].is(Kind::number)) continue;
    Term line{Term::Kind::tuple, "", {{Term::Kind::literal, pieces[at].item->term.text}}};
    std::size_t end = at + 1;
    for (; end < pieces.size() && pieces[end].is(Kind::variable) && !pieces[end].item->first; ++end)
      line.parts.push_back(pieces[end].item->term);
    if (end == at + 1) continue;
    pieces[at].item = Item{Kind::query, std::move(line)};
    pieces.erase(pieces.begin() + at + 1, pieces.begin() + end);
  }
}

bool ends_a_sentence(std::span<const Token> tokens, std::size_t at) {
  if (!tokens[at].is(".") && !tokens[at].is("?") && !tokens[at].is("!")) return false;
  if (at + 1 == tokens.size()) return true;
  const bool is_abbreviated = at >= 2 && tokens[at - 2].is(".") && tokens[at - 1].text.size() == 1;
  // A bound in brackets after the full stop still belongs to the sentence.
  return tokens[at].formula == 0 && !is_abbreviated && !tokens[at + 1].is("(") &&
         !tokens[at + 1].is(")") &&
         (tokens[at + 1].follows_a_gap || tokens[at + 1].kind == Token::Kind::word);
}

}  // namespace

std::vector<const Item*> Sentence::items_in(Extent extent) const {
  std::vector<const Item*> found;
  for (const Item& item : items) {
    if (extent.holds(item.at)) found.push_back(&item);
  }
  return found;
}

Sentence sentence_of(std::span<const Token> tokens, Language language) {
  Pieces pieces = pieces_of(tokens, /*multiplies=*/true);
  join_lists(pieces);
  join_chains(pieces);
  join_queries(pieces, language);
  Sentence sentence{readable(tokens), " "};
  for (Piece& piece : pieces) {
    if (piece.is_dots()) {
      sentence.skeleton += "...";
    } else if (piece.item) {
      piece.item->at = sentence.skeleton.size();
      sentence.skeleton +=
          fmt::format("<{}{}>", static_cast<char>(piece.item->kind), sentence.items.size());
      sentence.items.push_back(std::move(*piece.item));
    } else {
      // The tables need "<" and "~" for themselves.
      const std::string& text = piece.token->text;
      sentence.skeleton += text == "<="  ? "≤"
                           : text == "<" ? "＜"
                           : text == "~" ? "∼"
                                         : folded(text);
    }
    sentence.skeleton += ' ';
  }
  return sentence;
}

std::vector<std::span<const Token>> split_into_sentences(std::span<const Token> tokens) {
  constexpr std::size_t kMostTokens = 600;
  std::vector<std::span<const Token>> sentences;
  bool is_in_a_late_bracket = false;
  for (std::size_t start = 0, at = 0; at < tokens.size(); ++at) {
    if (at > 0 && tokens[at].is("(") && tokens[at - 1].is(".")) is_in_a_late_bracket = true;
    const bool closes = is_in_a_late_bracket && tokens[at].is(")") &&
                        (at + 1 == tokens.size() || tokens[at + 1].kind == Token::Kind::word);
    if (!closes && !ends_a_sentence(tokens, at) && at + 1 < tokens.size() &&
        at - start < kMostTokens)
      continue;
    sentences.push_back(tokens.subspan(start, at + 1 - start));
    start = at + 1;
    is_in_a_late_bracket = false;
  }
  return sentences;
}

std::vector<Sentence> sentences_of(std::string_view text, Language language) {
  const std::vector<Token> tokens = tokens_of(text, language);
  std::vector<Sentence> sentences;
  for (const std::span<const Token> one : split_into_sentences(tokens))
    sentences.push_back(sentence_of(one, language));
  return sentences;
}

std::vector<Item> cells_of(std::string_view line, Language language) {
  const std::vector<Token> tokens = tokens_of(line, language);
  Pieces pieces = pieces_of(tokens, /*multiplies=*/false);
  join_lists(pieces);
  std::vector<Item> cells;
  for (Piece& piece : pieces) {
    if (piece.item) {
      piece.item->is_one_word |=
          !piece.item->first && !cells.empty() && !piece.token->follows_a_gap;
      cells.push_back(std::move(*piece.item));
    } else if (piece.is(":") || piece.is(".") || piece.is("：")) {
      cells.push_back({Kind::expression, {Term::Kind::dots}});
    } else if (!piece.is("{") && !piece.is("}")) {
      cells.push_back({Kind::literal, {Term::Kind::literal, piece.token->text}});
    }
  }
  return cells;
}

}  // namespace upsolve::statement
