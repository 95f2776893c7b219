#pragma once

// The grammar of the format language. A rule that derives from Kept becomes a node of the syntax
// tree; `need` turns a mismatch into a message.

#include <tao/pegtl.hpp>

#include "format/syntax/syntax.hpp"
#include "support/translation.hpp"

namespace upsolve::format::grammar {

using namespace tao::pegtl;
using Kind = Syntax::Kind;

template <Kind K, class... Rules>
struct Kept : seq<Rules...> {
  static constexpr Kind kind = K;
};

template <std::size_t N>
struct Words {
  char text[N];
  constexpr Words(const char (&literal)[N]) { std::copy_n(literal, N, text); }
};

/// `Quoted` fills the {} of `Wanted`, since a text for translation can hold no other braces.
template <class Rule, Words Wanted, Words Quoted>
struct Wanting : seq<Rule> {
  static constexpr std::string_view wanted = Wanted.text;
  static constexpr std::string_view quoted = Quoted.text;
};

template <class Rule, Words Wanted, Words Quoted = "">
using need = must<Wanting<Rule, Wanted, Quoted>>;

// clang-format off
struct gap : star<sor<one<' ', '\t'>, utf8::one<0xA0, 0xFEFF>>> {};
struct comment : seq<one<'#'>, star<not_one<'\n', '\r'>>> {};
struct line_end : seq<opt<comment>, one<'\n', '\r'>, gap> {};
template <char... Cs> struct token : seq<string<Cs...>, gap> {};
template <Words W, std::size_t... I> keyword<W.text[I]...> spell(std::index_sequence<I...>);
template <Words W> struct key
    : seq<decltype(spell<W>(std::make_index_sequence<sizeof(W.text) - 1>())), gap> {};
template <class... Rules> struct symbol : Kept<Kind::symbol, sor<Rules...>, gap> {};

struct reserved : sor<key<"repeat">, key<"require">, key<"and">, key<"or">, key<"not">> {};
struct name : Kept<Kind::name, not_at<reserved>, identifier, opt<one<'.'>, identifier>, gap> {};
struct digits : seq<digit, star<opt<one<'_'>>, digit>> {};
struct number : Kept<Kind::number, digits, opt<one<'.'>, digits>, opt<one<'e', 'E'>, digits>, gap> {};
struct quoted : Kept<Kind::quoted, one<'"'>, star<sor<seq<one<'\\'>, one<'"', '\\'>>, not_one<'"', '\n', '\r'>>>,
                     need<one<'"'>, translatable("a closing quote")>, gap> {};

struct expression;
struct unary;
template <class Rule> using value = need<Rule, translatable("a number or the name of an earlier field")>;
struct dots : symbol<string<'.', '.'>> {};
struct span : Kept<Kind::span, value<expression>, opt<dots, opt<expression>>> {};
struct subscript : seq<token<'['>, span, need<token<']'>, "']'">> {};
struct arguments : seq<token<'('>, list<value<expression>, token<','>>, need<token<')'>, "')'">> {};
struct call : Kept<Kind::call, name, arguments> {};
struct reference : Kept<Kind::reference, name, star<subscript>> {};
struct brackets : Kept<Kind::brackets, token<'('>, value<expression>, need<token<')'>, "')'">> {};
struct primary : sor<number, quoted, brackets, call, reference> {};
struct power : Kept<Kind::arithmetic, primary, opt<symbol<one<'^'>>, value<unary>>> {};
struct negation : Kept<Kind::negation, token<'-'>, value<unary>> {};
struct unary : sor<negation, power> {};
struct product : Kept<Kind::arithmetic, unary, star<symbol<one<'*', '/', '%'>>, value<unary>>> {};
struct total : Kept<Kind::arithmetic, product, star<symbol<one<'+', '-'>>, value<product>>> {};
struct relation : symbol<seq<one<'=', '!'>, one<'='>>, seq<one<'<', '>'>, opt<one<'='>>>> {};
struct comparison : Kept<Kind::comparison, total, star<relation, value<total>>> {};
struct condition;
struct opposite : Kept<Kind::opposite, key<"not">, value<condition>> {};
struct condition : sor<opposite, comparison> {};
struct conjunction : Kept<Kind::conjunction, condition, star<key<"and">, value<condition>>> {};
struct expression : Kept<Kind::disjunction, conjunction, star<key<"or">, value<conjunction>>> {};

struct after_range : sor<key<"distinct">, key<"sorted">, key<"descending">, key<"until">, key<"as">, key<"for">> {};
struct bound : seq<not_at<after_range>, total> {};
struct range : Kept<Kind::range, sor<seq<dots, opt<bound>>, seq<bound, opt<dots, opt<bound>>>>> {};

struct form_name : sor<key<"text">, key<"word">, key<"line">, key<"tree">, key<"graph">, key<"parents">,
                       key<"adjacency">, key<"brackets">, key<"binary_tree">> {};
struct form : Kept<Kind::form, at<form_name, one<'('>>, name, token<'('>,
                   list<need<range, translatable("an argument")>, token<','>>, need<token<')'>, "')'">> {};
struct boolean : Kept<Kind::form, at<key<"boolean">, not_at<one<'.'>>>, name> {};
struct field;
struct places : Kept<Kind::places, token<'['>, list<need<field, translatable("a place, as in [a: 0..9, b: a..9]")>, token<','>>,
                     need<token<']'>, translatable("',' or {}"), "']'">> {};
struct set : Kept<Kind::set, token<'{'>, list<need<range, translatable("a value, as in {}"), "{-1, 1}">, token<','>>, need<token<'}'>, translatable("',' or {}"), "'}'">> {};
struct ending : Kept<Kind::ending, key<"until">,
                     need<sor<key<"end">, quoted>, translatable("end, or a closing line such as \"0 0\"")>> {};
struct modifier : Kept<Kind::modifier, not_at<key<"until">>, name, not_at<one<':', '['>>, opt<sor<number, quoted>>> {};
struct field : Kept<Kind::field, name, star<subscript>, need<token<':'>, translatable("':' and bounds, as in n: 1..100")>,
                    need<sor<form, boolean, set, places, range>, translatable("bounds, such as 1..100")>, star<modifier>, opt<ending>> {};
struct label : Kept<Kind::label, sor<quoted, seq<opt<one<'-'>>, plus<digit>, gap>>> {};
struct choice;
struct item : sor<choice, field, label> {};
struct line : Kept<Kind::line, item, star<token<','>, need<item, translatable("a field, such as m: 1..100")>>> {};

struct statements;
struct opening : seq<star<line_end>, need<token<'{'>, "{}", "'{'">> {};
struct closing : need<token<'}'>, translatable("a field or {}"), "'}'"> {};
struct numbering : Kept<Kind::numbering, key<"as">, need<name, translatable("a name for the number of the pass")>> {};
struct repeat : Kept<Kind::repeat, key<"repeat">, opt<range>, opt<numbering>, opt<ending>,
                     opening, statements, closing> {};
struct choice : Kept<Kind::choice, key<"one">, key<"of">, opening, list<statements, token<'|'>>, closing> {};
struct some : symbol<keyword<'s', 'o', 'm', 'e'>> {};
struct loop : Kept<Kind::loop, key<"for">, opt<some>, need<name, translatable("a name, such as i")>, need<key<"in">, "in">,
                   need<range, translatable("a range, such as 0..n - 1")>> {};
struct program : Kept<Kind::program, key<"require">, key<"program">, quoted> {};
struct require : Kept<Kind::require, key<"require">, need<expression, translatable("a condition")>, star<loop>> {};
struct assume : Kept<Kind::assume, key<"assume">, not_at<one<':', '['>>, need<quoted, translatable("a sentence in quotes")>> {};
struct heading : Kept<Kind::arguments, key<"arguments">, not_at<one<':', '['>>> {};
struct sizes : Kept<Kind::sizes, key<"size">, list<field, token<','>>> {};
struct statement : seq<sor<repeat, choice, program, require, assume, heading, sizes, line>, opt<comment>,
                       need<at<sor<line_end, one<'}', '|'>, eof>>, translatable("the end of the line, or ',' and another field")>> {};
struct statements : Kept<Kind::block, star<sor<line_end, statement>>, opt<comment>> {};
struct file : seq<gap, statements, need<eof, translatable("a field, such as n: 1..100")>> {};
// clang-format on

}  // namespace upsolve::format::grammar
