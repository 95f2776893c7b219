#include "format/syntax/parse_field.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "format/model/pattern.hpp"
#include "format/model/static_bounds.hpp"
#include "format/syntax/parse_expression.hpp"

namespace upsolve::format {
namespace {

using Kind = Syntax::Kind;

// Where the statement gives no bound, drawn values and sizes go this far from the other one.
constexpr std::int64_t kOpenValues = 100;
constexpr std::int64_t kOpenSizes = 9;

constexpr std::size_t kMostStatesInAll = 2'000'000;

template <class Owner>
using Switches = std::vector<std::pair<std::string_view, bool Owner::*>>;

/// Sets the flags that a field's modifiers name. The caller reads `from`, where it is allowed.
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
    if (std::ranges::count(known, word) == 0 ||
        (modifier.children.size() > 1) != (word == "from")) {
      throw names.error(word,
                        fmt::format("{} does not apply here{}", modifier.text,
                                    known.empty() ? "; for the passes of a repeat, write require "
                                                    "distinct(x) or require sorted(x) after it"
                                                  : suggestion(word, known)));
    }
  }
}

/// The arguments of a form, which must be `count` in number.
std::span<const Syntax> arguments(const Names& names, const Syntax& form, std::size_t count,
                                  std::string_view example) {
  if (form.children.size() != count + 1)
    throw names.error(form.text, fmt::format("write this as {}", example));
  return std::span(form.children).subspan(1);
}

const Syntax& single(const Names& names, const Syntax& range) {
  if (range.child(Kind::symbol) != nullptr)
    throw names.error(range.text, "one number is needed here, not a range");
  return range.children[0];
}

}  // namespace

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
          fmt::format("cannot narrow by \"{}\": give each field once, as in n=1..8", narrowing));
    }
  }
}

void FieldParser::finish() const {
  std::vector<std::string_view> known;
  for (const Field& field : names_.fields()) known.emplace_back(field.name);
  for (const auto& [name, narrowing] : narrowings_) {
    if (narrowed_.contains(name)) continue;
    throw FormatError(
        fmt::format("cannot narrow by \"{}\": no field with a range is named {}{}", narrowing, name,
                    std::ranges::count(known, name) > 0 ? "" : suggestion(name, known)));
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
  const Syntax all = parse_syntax(source);
  const Syntax* bounds = all.children.at(0).children.at(0).child(Kind::range);
  if (bounds == nullptr)
    throw FormatError(fmt::format("cannot narrow by \"{}\": give a range", found->second));
  Range tight = range(*bounds, Names(source));
  const int decimals =
      std::max(wide.low.value_or(Expression{}).decimals, wide.high.value_or(Expression{}).decimals);
  const auto meet = [&](std::optional<Expression>& bound, Operation pick,
                        const std::optional<Expression>& other) {
    if (!other) return;
    if (other->decimals > decimals)
      throw FormatError(
          fmt::format("cannot narrow by \"{}\": too many decimal places", found->second));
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
  if (field.static_bounds.empty()) {
    throw names_.error(place, narrowed_.contains(field.name)
                                  ? "no value of this range is left by the narrowing"
                                  : "no value lies in this range; put the lower bound first");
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
  if (length != nullptr) made.length = exact_size(parse_whole(names_, *length));
  const Syntax& domain = *syntax.child(form.empty() ? Kind::range : Kind::form);
  if (form.empty()) {
    make_numbers(made, domain);
  } else {
    make_word(made, domain);
  }
  const Switches<Field> for_lists = {{"distinct", &Field::distinct},
                                     {"sorted", &Field::sorted},
                                     {"descending", &Field::descending}};
  apply_modifiers(names_, syntax, made.length && !made.pattern ? for_lists : Switches<Field>{},
                  made);
  made.sorted |= made.descending;
  return declare(std::move(made), syntax.text);
}

void FieldParser::make_numbers(Field& field, const Syntax& bounds) {
  if (bounds.child(Kind::symbol) == nullptr) {
    throw names_.error(bounds.text.substr(bounds.text.size()), "expected '..', as in 1..100");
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

void FieldParser::make_word(Field& field, const Syntax& form) {
  const std::string_view name = form.children[0].text;
  const bool patterned = name == "word" && form.children.size() != 3;
  field.whole_line = name == "line";
  const auto given = patterned ? arguments(names_, form, 1, R"(word("[A-Z][a-z]{0,9}"))")
                               : arguments(names_, form, 2, fmt::format(R"({}(n, "a-z"))", name));
  const Syntax& quoted = single(names_, given.back());
  if (quoted.kind != Kind::quoted)
    throw names_.error(quoted.text, "put the characters in double quotes");
  try {
    if (patterned) field.pattern = std::make_shared<const Pattern>(quoted.inside());
    field.alphabet =
        patterned ? field.pattern->alphabet() : character_set(quoted.inside(), field.whole_line);
  } catch (const PatternError& error) {
    throw names_.error(quoted.inside().substr(error.offset), error.what());
  }
  if (field.alphabet == " ") throw names_.error(quoted.text, "a line needs a visible character");
  if (patterned) {
    std::size_t states = field.pattern->size();
    for (const Field& earlier : names_.fields())
      states += earlier.pattern ? earlier.pattern->size() : 0;
    if (states > kMostStatesInAll)
      throw names_.error(form.text, "the patterns are too long together; use text for long words");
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
    if (field.length->static_bounds.low < 1)
      throw names_.error(given[0].text, "an empty word cannot be read; start at 1");
  }
  field.notation = Notation::text;
  field.low = constant(0);
  field.high = constant(std::ssize(field.alphabet) - 1);
}

std::size_t FieldParser::labels(std::vector<std::string> spellings, std::string_view place) {
  Field made{.name = spellings.size() == 1 ? "the word" : "the kind of line",
             .low = constant(0),
             .high = constant(std::ssize(spellings) - 1),
             .notation = Notation::label};
  made.labels = std::move(spellings);
  return declare(std::move(made), place);
}

std::size_t FieldParser::vertex(const Graph& graph, std::string name, std::string_view place) {
  Expression last = graph.first_vertex == 1
                        ? graph.vertices
                        : combined(graph.vertices, Operation::subtract, constant(1));
  return declare({.name = std::move(name),
                  .low = constant(graph.first_vertex),
                  .high = std::move(last),
                  .edge_end = true},
                 place);
}

Graph FieldParser::graph(const Syntax& field) {
  const std::string_view form = form_of(field);
  const bool tree = form != "graph";
  const auto given = arguments(names_, *field.child(Kind::form), tree ? 1 : 2,
                               tree ? fmt::format("{}(n)", form) : "graph(n, m)");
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
    single(names_, given[1]);
  }
  apply_modifiers(names_, field, switches, made);
  for (const Syntax& modifier : field.children) {
    if (modifier.kind != Kind::modifier || modifier.children.size() == 1) continue;
    made.first_vertex = parse_whole(names_, modifier.children[1]).value;
    if (made.first_vertex > 1)
      throw names_.error(modifier.text, "vertices are numbered from 0 or from 1");
  }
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
    throw names_.error(place, "write whole numbers here, the lower first");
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
