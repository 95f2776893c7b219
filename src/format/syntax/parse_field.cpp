#include "format/syntax/parse_field.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "format/model/list_rules.hpp"
#include "format/model/static_bounds.hpp"
#include "format/read/notation.hpp"
#include "format/sets/pattern.hpp"
#include "format/syntax/parse_expression.hpp"
#include "support/translation.hpp"

namespace upsolve::format {
namespace {

using Kind = Syntax::Kind;

// Where the statement gives no bound, drawn values and sizes go this far from the other one.
constexpr std::int64_t kOpenValues = 100;
constexpr std::int64_t kOpenSizes = 9;

constexpr std::size_t kMostPartsOfASet = 100;
constexpr std::size_t kMostStatesInAll = 2'000'000;

template <class Owner>
using Switches = std::vector<std::pair<std::string_view, bool Owner::*>>;

/// Sets the flags that a field's modifiers name. The caller reads those that have no flag.
template <class Owner>
void apply_modifiers(const Names& names, const Syntax& field, const Switches<Owner>& switches,
                     Owner& owner) {
  for (const Syntax& modifier : field.children) {
    if (modifier.kind != Kind::modifier) continue;
    const std::string_view word = modifier.children[0].text;
    std::vector<std::string_view> known;
    for (const auto& [name, member] : switches) {
      known.push_back(name);
      if (name == word && member != nullptr) owner.*member = true;
    }
    if (word == "like" &&
        (modifier.child(Kind::quoted) == nullptr || std::ranges::count(known, word) == 0)) {
      throw names.error(word,
                        tr("like is for a list of numbers, as in a[n]: 1..9 like \"[1,2,3]\"; read "
                           "other lists as one word or line, and check it with require program"));
    }
    if (std::ranges::count(known, word) == 0 ||
        (word == "from" ? modifier.child(Kind::number) == nullptr
                        : modifier.children.size() > 1 && word != "like")) {
      throw names.error(
          word, tr("{} does not apply here{}", modifier.text,
                   known.empty() ? std::string(tr("; for the passes of a repeat, write require "
                                                  "distinct(x) or require sorted(x) after it"))
                                 : suggestion_or_way_out(word, known)));
    }
  }
}

/// The arguments of a form, which must be `count` in number.
std::span<const Syntax> arguments(const Names& names, const Syntax& form, std::size_t count,
                                  std::string_view example) {
  if (form.children.size() != count + 1)
    throw names.error(form.text, tr("write this as {}", example));
  return std::span(form.children).subspan(1);
}

const Syntax& single(const Names& names, const Syntax& range) {
  if (range.child(Kind::symbol) != nullptr)
    throw names.error(range.text, tr("one number is needed here, not a range"));
  return range.children[0];
}

/// From an example such as "[1, 2, 3]".
Punctuation punctuation_like(const Names& names, const Syntax& quoted) {
  const std::string example = unquoted(quoted);
  for (const std::string_view brackets : {"", "[]", "()", "{}", "<>"}) {
    for (const char mark : std::string_view(",;:|/")) {
      for (const char* space : {"", " "}) {
        Punctuation marks{std::string(brackets.substr(0, 1)), mark + std::string(space),
                          std::string(brackets.substr(brackets.size() / 2))};
        for (const std::string& last : {std::string(), marks.separator + "3"}) {
          if (example ==
              fmt::format("{}1{}2{}{}", marks.opening, marks.separator, last, marks.closing))
            return marks;
        }
      }
    }
  }
  throw names.error(quoted.text,
                    tr("show the list as \"[1,2,3]\", \"(1, 2, 3)\" or \"1,2,3\". A format cannot "
                       "say lists inside "
                       "lists or other marks: check those with a generator or a validator"));
}

std::string bracket_pairs(const Names& names, const Syntax& quoted) {
  std::string pairs = unquoted(quoted);
  const auto odd = [&](char bracket) {
    return bracket <= ' ' || bracket > '~' || std::ranges::count(pairs, bracket) > 1;
  };
  if (pairs.empty() || pairs.size() % 2 == 1 || std::ranges::any_of(pairs, odd))
    throw names.error(
        quoted.text,
        tr("give each opening bracket and then its closing one, all different, as in \"()[]\""));
  return pairs;
}

/// Reads what is special to adjacency lists from the words after them.
void add_adjacency(const Names& names, const Syntax& field, Graph& graph) {
  Adjacency& lists =
      graph.adjacency.emplace(Adjacency{.numbered = modifier_of(field, "numbered") != nullptr,
                                        .sorted = modifier_of(field, "sorted") != nullptr});
  graph.loopless |= !graph.directed;
  if (graph.ordered && !graph.directed)
    throw names.error(field.text,
                      tr("both ends list an undirected edge, so ordered needs directed; for rising "
                         "neighbours, write sorted"));
  const Syntax* ending = field.child(Kind::ending);
  if (ending == nullptr) return;
  if (!ending->children.empty()) lists.closing = unquoted(ending->children[0]);
  const bool visible = std::ranges::all_of(lists.closing, [](char byte) {
    return byte > ' ' && byte <= '~' && byte != ',' && byte != ';';
  });
  if (lists.closing.empty() || !visible ||
      value_of(Field{}, lists.closing).value_or(-1) >= graph.first_vertex)
    throw names.error(ending->text,
                      tr("end a list with one word that is no vertex, as in until \"-1\""));
}

}  // namespace

Repeat make_repeat(Names& names, Size count, std::string_view place,
                   const std::function<void(Repeat&)>& fill) {
  Repeat made{.count = std::move(count), .first_field = names.fields().size()};
  names.enter_repeat(place);
  fill(made);
  made.end_field = names.fields().size();
  names.leave_repeat(made);
  if (made.first_field == made.end_field)
    throw names.error(place, tr("this repeat reads nothing; put a field in it"));
  const auto is_bound = [&](std::size_t id) {
    const Field& field = names.fields()[id];
    return has_list_rules(field) || field.low.mentions(made.first_field, id) ||
           field.high.mentions(made.first_field, id);
  };
  made.may_reject = std::ranges::any_of(made.body, [&](const Statement& statement) {
    const auto* line = std::get_if<Line>(&statement);
    return line == nullptr || std::ranges::any_of(line->fields, is_bound);
  });
  return made;
}

std::span<const Syntax> lengths_of(const Syntax& field) {
  const auto domain = std::ranges::find_if(field.children, [](const Syntax& part) {
    return part.kind == Kind::form || part.kind == Kind::range || part.kind == Kind::set ||
           part.kind == Kind::places;
  });
  return {field.children.begin() + 1, domain};
}

const Syntax* modifier_of(const Syntax& field, std::string_view word) {
  for (const Syntax& part : field.children) {
    if (part.kind == Kind::modifier && part.children[0].text == word) return &part;
  }
  return nullptr;
}

std::string_view form_of(const Syntax& field) {
  const Syntax* form = field.child(Kind::form);
  return form == nullptr ? "" : form->children[0].text;
}

FieldParser::FieldParser(Names& names, std::span<const std::string> narrowings) : names_(names) {
  for (const std::string& narrowing : narrowings) {
    const std::size_t equals = narrowing.find('=');
    if (equals == std::string::npos ||
        !narrowings_.emplace(narrowing.substr(0, equals), narrowing).second) {
      throw FormatError(
          tr("cannot narrow by \"{}\": give each field once, as in n=1..8", narrowing));
    }
  }
}

void FieldParser::finish() const {
  std::vector<std::string_view> known;
  for (const Field& field : names_.fields()) known.emplace_back(field.name);
  for (const auto& [name, narrowing] : narrowings_) {
    if (narrowed_.contains(name)) continue;
    throw FormatError(tr("cannot narrow by \"{}\": no field with a range is named {}{}", narrowing,
                         name, std::ranges::count(known, name) > 0 ? "" : suggestion(name, known)));
  }
}

FieldParser::Range FieldParser::range(const Syntax& syntax, const Names& names) const {
  Range made;
  for (bool after_dots = false; const Syntax& part : syntax.children) {
    after_dots |= part.kind == Kind::symbol;
    if (part.kind != Kind::symbol) (after_dots ? made.high : made.low) = parse_number(names, part);
  }
  if (syntax.child(Kind::symbol) == nullptr) made.high = made.low;
  return made;
}

void FieldParser::narrow(std::string_view name, Range& wide) {
  const auto found = narrowings_.find(name);
  if (found == narrowings_.end()) return;
  narrowed_.emplace(name);
  std::string source = found->second;
  source[name.size()] = ':';
  // A hidden size has a name such as len(a).
  for (char& letter : std::span(source).first(name.size())) {
    if (letter == '(' || letter == ')') letter = '_';
  }
  const Syntax all = parse_syntax(source);
  const Syntax* bounds = all.children.at(0).children.at(0).child(Kind::range);
  if (bounds == nullptr)
    throw FormatError(tr("cannot narrow by \"{}\": give a range", found->second));
  Range tight = range(*bounds, Names(source));
  const int decimals =
      std::max(wide.low.value_or(Expression{}).decimals, wide.high.value_or(Expression{}).decimals);
  const auto meet = [&](std::optional<Expression>& bound, Operation pick,
                        const std::optional<Expression>& other) {
    if (!other) return;
    if (other->decimals > decimals)
      throw FormatError(tr("cannot narrow by \"{}\": too many decimal places", found->second));
    Expression scaled = with_decimals(*other, decimals);
    bound = bound ? combined(with_decimals(*bound, decimals), pick, std::move(scaled))
                  : std::move(scaled);
  };
  meet(wide.low, Operation::max, tight.low);
  meet(wide.high, Operation::min, tight.high);
}

std::size_t FieldParser::declare(Field field, std::string_view place) {
  field.static_bounds = {static_bounds_of(field.low, names_.fields()).low,
                         static_bounds_of(field.high, names_.fields()).high};
  if (field.set) {
    field.set = field.set->within(field.static_bounds);
    const std::vector<Interval>& parts = field.set->parts;
    field.static_bounds =
        parts.empty() ? Interval{1, 0} : Interval{parts.front().low, parts.back().high};
  }
  if (field.static_bounds.empty()) {
    throw names_.error(place, narrowed_.contains(field.name)
                                  ? tr("no value of this range is left by the narrowing")
                                  : tr("no value lies in this range; put the lower bound first"));
  }
  field.drawn = field.static_bounds;
  if (field.open) {
    const Wide reach = kOpenValues * capped_power(10, field.decimals);
    const Wide centre = field.static_bounds.nearest(0);
    if (field.high.text.empty()) field.drawn.high = saturated(centre + reach);
    if (field.low.text.empty()) field.drawn.low = saturated(centre - reach);
  }
  return names_.declare(std::move(field), place);
}

std::size_t FieldParser::field(const Syntax& syntax, const Syntax* length) {
  Field made{.name = std::string(syntax.children[0].text)};
  const std::string_view form = form_of(syntax);
  if (form == "parents") {
    const Graph tree = graph(syntax);
    made.parents = tree;
    made.length = exact_size(combined(tree.vertices, Operation::subtract, constant(1)));
    made.low = constant(tree.first_vertex);
    made.high = tree.first_vertex == 1 ? tree.vertices : made.length->least;
    return declare(std::move(made), syntax.text);
  }
  if (length != nullptr)
    made.length = length->kind == Kind::span || length->kind == Kind::range
                      ? size(*length)
                      : exact_size(parse_whole(names_, *length));
  if (const Syntax* set = syntax.child(Kind::set)) {
    make_set(made, *set);
  } else if (form == "boolean") {
    made.notation = Notation::boolean;
    made.labels = {"false", "true"};
    made.low = constant(0);
    made.high = constant(1);
  } else if (form.empty()) {
    make_numbers(made, *syntax.child(Kind::range));
  } else {
    make_word(made, *syntax.child(Kind::form));
  }
  Switches<Field> for_lists = {{"distinct", &Field::distinct},
                               {"sorted", &Field::sorted},
                               {"descending", &Field::descending}};
  if (form.empty()) for_lists.emplace_back("like", nullptr);
  apply_modifiers(names_, syntax,
                  made.length && !made.pattern && !made.balanced ? for_lists : Switches<Field>{},
                  made);
  made.sorted |= made.descending;
  if (const Syntax* like = modifier_of(syntax, "like")) {
    made.punctuation = punctuation_like(names_, like->children[1]);
    if (made.length->most && made.length->static_bounds.low < 1 &&
        made.punctuation->opening.empty())
      throw names_.error(syntax.text,
                         tr("an empty list cannot be read without brackets; start at 1"));
  }
  return declare(std::move(made), syntax.text);
}

void FieldParser::make_numbers(Field& field, const Syntax& bounds) {
  if (bounds.child(Kind::symbol) == nullptr) {
    if (const Syntax* call = bounds.child(Kind::call)) {
      const std::string_view name = call->children[0].text;
      throw names_.error(
          name, tr("{} is no kind of field, and bounds need '..'{}", name,
                   suggestion_or_way_out(name, {"text", "word", "line", "brackets", "tree", "graph",
                                                "adjacency", "parents"})));
    }
    throw names_.error(bounds.text.substr(bounds.text.size()), tr("expected '..', as in 1..100"));
  }
  Range given = range(bounds, names_);
  narrow(field.name, given);
  field.open = !given.low || !given.high;
  field.decimals = std::max(given.low.value_or(Expression{}).decimals,
                            given.high.value_or(Expression{}).decimals);
  field.notation = field.decimals > 0 ? Notation::real : Notation::integer;
  field.low = given.low ? with_decimals(*given.low, field.decimals) : Expression{.value = kLeast};
  field.high =
      given.high ? with_decimals(*given.high, field.decimals) : Expression{.value = kGreatest};
}

void FieldParser::make_set(Field& field, const Syntax& set) {
  if (set.children.size() > kMostPartsOfASet)
    throw names_.error(set.text, tr("a set has at most {} values and ranges", kMostPartsOfASet));
  std::vector<Range> given;
  for (const Syntax& part : set.children) {
    if (part.child(Kind::quoted) != nullptr)
      throw names_.error(part.text,
                         tr("a set holds numbers; for one of some words, write word(\"yes|no\")"));
    const Range& ends = given.emplace_back(range(part, names_));
    if (!ends.low || !ends.high)
      throw names_.error(part.text, tr("give both ends, as in {}", "{-1, 1..100}"));
    field.decimals = std::max({field.decimals, ends.low->decimals, ends.high->decimals});
  }
  const auto possible = [&](const Expression& end) {
    return static_bounds_of(with_decimals(end, field.decimals), names_.fields());
  };
  std::ranges::stable_sort(given, {}, [&](const Range& ends) { return possible(*ends.low).low; });
  std::vector<Interval>& parts = field.set.emplace().parts;
  for (const Range& ends : given) {
    const bool open_top = &ends == &given.back() && ends.low->text != ends.high->text;
    if (ends.low->mentions(0, SIZE_MAX) || possible(*ends.low).size() > 1 ||
        (!open_top && (ends.high->mentions(0, SIZE_MAX) || possible(*ends.high).size() > 1))) {
      throw names_.error(
          set.text, tr("only the top of a set's highest range may use a field; give bounds, and "
                       "add require x == a or x == b"));
    }
    const Interval part{possible(*ends.low).low, possible(*ends.high).high};
    if (part.empty() || (!parts.empty() && parts.back().high >= part.low))
      throw names_.error(set.text, tr("give each value once, and the lower end of a range first"));
    parts.push_back(part);
  }
  Range bounds{with_decimals(*given.front().low, field.decimals),
               with_decimals(*given.back().high, field.decimals)};
  // An empty highest range leaves the other values.
  if (given.size() > 1)
    bounds.high = combined(*bounds.high, Operation::max,
                           with_decimals(*given.end()[-2].high, field.decimals));
  narrow(field.name, bounds);
  field.notation = field.decimals > 0 ? Notation::real : Notation::integer;
  field.low = std::move(*bounds.low);
  field.high = std::move(*bounds.high);
}

void FieldParser::make_word(Field& field, const Syntax& form) {
  const std::string_view name = form.children[0].text;
  const bool patterned = name == "word" && form.children.size() != 3;
  field.whole_line = name == "line";
  field.balanced = name == "brackets";
  const auto given =
      patterned ? arguments(names_, form, 1, R"(word("[A-Z][a-z]{0,9}"))")
                : arguments(names_, form, 2,
                            fmt::format(R"({}(n, "{}"))", name, field.balanced ? "()" : "a-z"));
  const Syntax& quoted = single(names_, given.back());
  if (quoted.kind != Kind::quoted)
    throw names_.error(quoted.text, tr("put the characters in double quotes"));
  try {
    if (patterned)
      field.pattern = std::make_shared<const Pattern>(quoted.inside(), names_.of_arguments);
    field.alphabet = patterned ? field.pattern->alphabet()
                     : field.balanced
                         ? bracket_pairs(names_, quoted)
                         : character_set(quoted.inside(), field.whole_line || names_.of_arguments);
  } catch (const PatternError& error) {
    throw names_.error(quoted.inside().substr(error.offset), error.what());
  }
  if (field.whole_line && field.alphabet == " ")
    throw names_.error(quoted.text, tr("a line needs a visible character"));
  if (patterned) {
    std::size_t states = field.pattern->size();
    for (const Field& earlier : names_.fields())
      states += earlier.pattern ? earlier.pattern->size() : 0;
    if (states > kMostStatesInAll)
      throw names_.error(form.text,
                         tr("the patterns are too long together; use text for long words"));
    const auto length = [](std::size_t count) {
      return constant(static_cast<std::int64_t>(count));
    };
    field.length =
        free_size({length(field.pattern->shortest()), length(field.pattern->longest())}, form.text);
  } else if (given[0].child(Kind::symbol) == nullptr) {
    field.length = size(given[0]);
  } else {
    Range lengths = range(given[0], names_);
    narrow(field.name, lengths);
    field.length = free_size(lengths, given[0].text);
    if (field.length->static_bounds.low < 1 && !names_.of_arguments)
      throw names_.error(given[0].text, tr("an empty word cannot be read; start at 1"));
  }
  if (const Interval lengths = field.length->static_bounds;
      field.balanced && lengths.size() == 1 && lengths.low % 2 != 0)
    throw names_.error(given[0].text, tr("balanced brackets need an even length"));
  field.notation = Notation::text;
  field.low = constant(0);
  field.high = constant(std::ssize(field.alphabet) - 1);
}

std::size_t FieldParser::labels(std::vector<std::string> spellings, std::string_view place) {
  Field made{
      .name = spellings.size() == 1 ? translatable("the word") : translatable("the kind of line"),
      .low = constant(0),
      .high = constant(std::ssize(spellings) - 1),
      .notation = Notation::label};
  made.labels = std::move(spellings);
  return declare(std::move(made), place);
}

std::size_t FieldParser::binary_tree(const Syntax& syntax, const Syntax& nodes) {
  Field values{.name = std::string(syntax.children[0].text), .length = size(nodes)};
  make_numbers(values, syntax.child(Kind::form)->children[2]);
  Switches<Field> words = {{"search", &Field::sorted}, {"distinct", &Field::distinct}};
  values.tree = TreeKind::any;
  for (const TreeKind kind : {TreeKind::full, TreeKind::complete, TreeKind::perfect}) {
    words.emplace_back(name_of_kind(kind), nullptr);
    if (modifier_of(syntax, name_of_kind(kind)) == nullptr) continue;
    if (kind == TreeKind::complete && values.tree == TreeKind::full)
      throw names_.error(syntax.text, tr("for both, write complete, and require an odd count"));
    values.tree = kind;
  }
  apply_modifiers(names_, syntax, words, values);
  values.distinct |= values.sorted;
  const std::int64_t most_nodes = static_bounds_of(values.length->least, names_.fields()).high;
  const std::size_t shape = declare({.name = values.name + ".depth",
                                     .low = constant(0),
                                     .high = constant(std::max<std::int64_t>(most_nodes, 0)),
                                     .length = values.length,
                                     .notation = Notation::shape,
                                     .hidden = true,
                                     .tree = values.tree},
                                    syntax.text);
  declare(std::move(values), syntax.text);
  return shape;
}

std::size_t FieldParser::hidden_size(std::string name, const Syntax& lengths,
                                     std::string_view alias) {
  Range given = range(lengths, names_);
  narrow(name, given);
  if (!alias.empty()) narrow(alias, given);
  Size free = free_size(given, lengths.text);
  return declare({.name = std::move(name),
                  .low = std::move(free.least),
                  .high = std::move(*free.most),
                  .open = free.open,
                  .hidden = true},
                 lengths.text);
}

std::size_t FieldParser::vertex(const Graph& graph, std::string name, std::string_view place) {
  Expression last = graph.first_vertex == 1
                        ? graph.vertices
                        : combined(graph.vertices, Operation::subtract, constant(1));
  return declare({.name = std::move(name),
                  .low = constant(graph.first_vertex),
                  .high = std::move(last),
                  .end_of = graph},
                 place);
}

Graph FieldParser::graph(const Syntax& field) {
  const std::string_view form = form_of(field);
  const bool lists = form == "adjacency";
  const bool tree = form != "graph" && !lists;
  const Syntax& call = *field.child(Kind::form);
  const auto given = arguments(names_, call, tree || (lists && call.children.size() == 2) ? 1 : 2,
                               fmt::format("{}({})", form, tree ? "n" : "n, m"));
  Graph made{.vertices = exact_size(parse_whole(names_, single(names_, given[0]))).least,
             .connected = tree,
             .acyclic = tree,
             .rooted = form == "parents"};
  Switches<Graph> switches = {{"ordered", &Graph::ordered}, {"from", nullptr}};
  if (form == "tree") switches.emplace_back("rooted", &Graph::rooted);
  if (!tree) {
    switches.insert(switches.end(), {{"simple", &Graph::simple},
                                     {"connected", &Graph::connected},
                                     {"directed", &Graph::directed},
                                     {"acyclic", &Graph::acyclic},
                                     {"loopless", &Graph::loopless}});
    if (!lists) single(names_, given[1]);
  }
  if (lists) switches.insert(switches.end(), {{"numbered", nullptr}, {"sorted", nullptr}});
  apply_modifiers(names_, field, switches, made);
  for (const Syntax& modifier : field.children) {
    if (modifier.kind != Kind::modifier || modifier.children.size() == 1) continue;
    made.first_vertex = parse_whole(names_, modifier.children[1]).value;
    if (made.first_vertex > 1)
      throw names_.error(modifier.text, tr("vertices are numbered from 0 or from 1"));
  }
  if (lists) add_adjacency(names_, field, made);
  return made;
}

Size FieldParser::size(const Syntax& syntax) {
  if (syntax.child(Kind::symbol) == nullptr)
    return exact_size(parse_whole(names_, syntax.children[0]));
  return free_size(range(syntax, names_), syntax.text);
}

Size FieldParser::exact_size(Expression count) {
  const Interval bounds = static_bounds_of(count, names_.fields());
  Size made{.least = std::move(count), .static_bounds = bounds};
  note_size(made);
  return made;
}

Size FieldParser::free_size(const Range& range, std::string_view place) {
  Size made{.least = range.low.value_or(constant(1)),
            .most = range.high.value_or(Expression{.value = kGreatest}),
            .open = !range.high};
  made.static_bounds = {static_bounds_of(made.least, names_.fields()).low,
                        static_bounds_of(*made.most, names_.fields()).high};
  if (made.static_bounds.empty() || made.least.decimals + made.most->decimals > 0) {
    throw names_.error(place, tr("write whole numbers here, the lower first"));
  }
  if (made.open) made.static_bounds.high = saturated(Wide{made.static_bounds.low} + kOpenSizes);
  sizes_ = {std::min(sizes_.low, made.static_bounds.low),
            std::max(sizes_.high, made.static_bounds.high)};
  note_size(made);
  return made;
}

void FieldParser::note_size(const Size& size) {
  for (Field& earlier : names_.fields()) {
    if (earlier.notation != Notation::integer || !size.mentions(earlier.id)) continue;
    earlier.sizes = true;
    if (earlier.open)
      earlier.drawn.high =
          earlier.drawn.nearest(Wide{earlier.static_bounds.nearest(0)} + kOpenSizes);
    sizes_ = {std::min(sizes_.low, earlier.drawn.low), std::max(sizes_.high, earlier.drawn.high)};
  }
}

}  // namespace upsolve::format
