// Turns the syntax of statements into a Format.

#include <algorithm>
#include <cctype>
#include <utility>

#include "format/syntax/conditions.hpp"
#include "format/syntax/parse_argument.hpp"
#include "format/syntax/parse_expression.hpp"
#include "format/syntax/parse_field.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::format {
namespace {

using Kind = Syntax::Kind;

class Parser {
 public:
  Parser(std::string_view source, std::span<const std::string> narrowings)
      : source_(source),
        names_(source),
        fields_(names_, narrowings),
        arguments_(names_, fields_,
                   [this](std::span<const Syntax> items, Block& into) { add_line(items, into); }) {}

  Format parse() {
    const std::vector<Syntax> statements = parse_syntax(source_).children;
    names_.of_arguments = !statements.empty() && statements[0].kind == Kind::arguments;
    Block body = block(std::span(statements).subspan(names_.of_arguments ? 1 : 0));
    fields_.finish();
    std::vector<std::string> arguments = arguments_.finish();
    if (names_.fields().empty())
      throw FormatError(tr(
          "the format has no field; start with one like n: 1..100. A problem with no input needs "
          "no format: give --tests a folder with an empty 1.in, and the answer in 1.out"));
    const Interval sizes = fields_.sizes();
    return {std::string(source_),
            std::move(names_.fields()),
            std::move(body),
            std::move(programs_),
            {std::clamp<std::int64_t>(sizes.low, 1, sizes.high), sizes.high},
            std::move(assumed_),
            std::move(arguments)};
  }

 private:
  Block block(std::span<const Syntax> statements, Block made = {}) {
    for (const Syntax& statement : statements) {
      refuse_if_misplaced(statement);
      switch (statement.kind) {
        case Kind::require:
          require(condition(statement, statement.children.size() - 1), made);
          break;
        case Kind::program: programs_.push_back(unquoted(statement.children[0])); break;
        case Kind::assume: assumed_.push_back(unquoted(statement.children[0])); break;
        case Kind::repeat: made.emplace_back(written_repeat(statement)); break;
        case Kind::choice: add_choice(statement, made); break;
        case Kind::sizes: arguments_.add_sizes(statement, made); break;
        default:
          names_.of_arguments ? arguments_.add_argument(statement, made)
                              : add_line(statement.children, made);
      }
    }
    return made;
  }

  void refuse_if_misplaced(const Syntax& part) const {
    if (part.kind == Kind::arguments)
      throw names_.error(part.text, tr("arguments must be the first statement"));
    if (names_.of_arguments && (part.kind == Kind::repeat || part.kind == Kind::choice))
      throw names_.error(part.text,
                         tr("among arguments, write a list, as in a[1..9]: [x: 0..9, y: 0..9]"));
    const bool is_json = part.kind == Kind::sizes || part.child(Kind::places) != nullptr ||
                         form_of(part) == "boolean" || form_of(part) == "binary_tree";
    if (is_json && !names_.of_arguments)
      throw names_.error(part.text,
                         tr("this is for a function; start the format with the line arguments"));
  }

  void require(Expression condition, Block& block) {
    place(std::move(condition), block, names_.fields());
  }

  /// The condition of a require, under the last `loops` of its `for` clauses.
  Expression condition(const Syntax& require, std::size_t loops) {
    if (names_.of_arguments && require.children.size() == 1)
      return parse_for_each(names_, require.children[0]);
    if (loops == 0) return parse_number(names_, require.children[0]);
    const Syntax& loop = require.children[require.children.size() - loops];
    const std::vector<Syntax>& range = loop.children.back().children;
    if (range.size() != 3)
      throw names_.error(loop.children.back().text, tr("give both ends, as in {}", "0..n - 1"));
    Expression made{.operation = Operation::for_all,
                    .operands = {{}, parse_whole(names_, range[0]), parse_whole(names_, range[2])},
                    .text = {require.children[0].text.begin(), require.text.end()}};
    made.value = static_cast<std::int64_t>(names_.push_variable(loop.child(Kind::name)->text));
    made.operands[0] = condition(require, loops - 1);
    names_.pop_variable();
    if (loop.child(Kind::symbol) == nullptr) return made;
    // It holds for some index unless it fails for all.
    made.operands[0] = opposite(std::move(made.operands[0]));
    return opposite(std::move(made));
  }

  Repeat written_repeat(const Syntax& syntax) {
    const Syntax* count = syntax.child(Kind::range);
    const Syntax* ending = syntax.child(Kind::ending);
    const Syntax* numbering = syntax.child(Kind::numbering);
    const Syntax any_count{Kind::range, syntax.text, {{Kind::symbol}}};
    Size size = fields_.size(count != nullptr ? *count : any_count);
    if (size.most.has_value() != (ending != nullptr)) {
      throw names_.error(syntax.text, tr("write {}, or {}, or until end", "repeat n { ... }",
                                         "repeat 1..100 until \"0 0\" { ... }"));
    }
    return make_repeat(names_, std::move(size), syntax.text, [&](Repeat& made) {
      if (numbering != nullptr) made.variable = names_.push_variable(numbering->children[0].text);
      made.body = block(syntax.children.back().children);
      if (ending != nullptr) close(made, *ending);
      if (numbering != nullptr) names_.pop_variable();
    });
  }

  void close(Repeat& repeat, const Syntax& ending) {
    if (!ending.children.empty()) repeat.closing = spelled(ending.children[0]);
    if (auto unlike = unlike_closing_line(repeat, names_)) require(std::move(*unlike), repeat.body);
  }

  std::vector<std::string> spelled(const Syntax& quoted) const {
    const std::string text = unquoted(quoted);
    const std::vector<std::string_view> all = words(text);
    if (all.empty() || printable(text) != text || text.find("\u00A0") != std::string::npos) {
      throw names_.error(quoted.text, tr("put a visible word between the quotes"));
    }
    return {all.begin(), all.end()};
  }

  std::string spelling(const Syntax& label) const {
    // 1..100,000 would otherwise mean 1..100 and then the label 000.
    const std::string_view before(source_.data(), label.text.data());
    if (label.children.empty() && label.text.size() == 3 && before.size() > 1 &&
        before.ends_with(',') && std::isdigit(static_cast<unsigned char>(before.end()[-2])) != 0) {
      throw names_.error(label.text, tr("write a number without commas, as in 100_000 or 1e5"));
    }
    if (label.children.empty()) return std::string(label.text);
    const std::vector<std::string> all = spelled(label.children[0]);
    if (all.size() > 1)
      throw names_.error(label.text, tr("quote each word by itself, with commas between"));
    return all.front();
  }

  /// An option that is nothing but a choice stands for the options of that one.
  static void gather_options(const Syntax& choice, std::vector<Syntax>& options) {
    for (const Syntax& option : choice.children) {
      if (option.children.size() == 1 && option.children[0].kind == Kind::choice) {
        gather_options(option.children[0], options);
      } else {
        options.push_back(option);
      }
    }
  }

  /// `line` has the fields before it on its line.
  void add_choice(const Syntax& syntax, Block& into, Line line = {}) {
    std::vector<Syntax> options;
    gather_options(syntax, options);
    std::vector<std::string> tags;
    for (const Syntax& option : options) {
      const auto& lines = option.children;
      if (lines.empty() || lines[0].kind != Kind::line ||
          lines[0].children[0].kind != Kind::label) {
        throw names_.error(lines.empty() ? option.text : lines[0].text,
                           tr("start each option with a number or a quoted word"));
      }
      std::string tag = spelling(lines[0].children[0]);
      if (std::ranges::count(tags, tag) > 0)
        throw names_.error(lines[0].text,
                           tr("an earlier option starts the same way; write that once, as in {}",
                              "1, one of { \"a\" | \"b\" }"));
      tags.push_back(std::move(tag));
    }
    Choice made{.tag = fields_.labels(std::move(tags), syntax.text)};
    for (const Syntax& option : options) {
      Block start;
      add_line(std::span(option.children[0].children).subspan(1), start);
      made.options.push_back(block(std::span(option.children).subspan(1), std::move(start)));
      names_.hide_from(made.tag);
    }
    line.fields.push_back(made.tag);
    into.emplace_back(Line{std::move(line.fields), false});
    into.emplace_back(std::move(made));
  }

  void add_line(std::span<const Syntax> items, Block& into, Line line = {}) {
    for (const Syntax& item : items) {
      if (item.kind == Kind::label) {
        line.fields.push_back(fields_.labels({spelling(item)}, item.text));
        continue;
      }
      if (item.kind == Kind::choice) {
        if (&item == &items.back()) return add_choice(item, into, std::move(line));
        throw names_.error(item.text,
                           tr("one of ends its line; put what follows into each option"));
      }
      refuse_if_misplaced(item);
      const std::string_view form = form_of(item);
      const std::span<const Syntax> lengths = lengths_of(item);
      const bool edges = form == "tree" || form == "graph" || form == "adjacency";
      const bool row_each = form == "text" || form == "line" || form == "brackets";
      if (lengths.size() > (edges || form == "parents" ? 0 : row_each ? 1 : 2)) {
        throw names_.error(lengths.back().text,
                           tr("this is one length too many; put the field in a repeat"));
      }
      if (form == "line" && &item != &items.back())
        throw names_.error(item.text, tr("this runs to the end of its line; put nothing after it"));
      if (form != "adjacency") check_free_length(item, lengths, row_each);
      if (form == "brackets") require_even_length(*item.child(Kind::form), into, line);
      if (edges || lengths.size() == (row_each ? 1 : 2)) {
        if (!line.fields.empty() || &item != items.data() || (!edges && items.size() > 1)) {
          throw names_.error(item.text, tr("this takes lines of its own; start a new line for it"));
        }
        if (form == "adjacency") return add_lists(items, into);
        return edges ? add_graph(items, into) : add_rows(item, lengths, into);
      }
      add_to_line(item, lengths.empty() ? nullptr : lengths.data(), into, line);
    }
    into.emplace_back(std::move(line));
  }

  void check_free_length(const Syntax& item, std::span<const Syntax> lengths, bool row_each) const {
    // Punctuation shows where the innermost list ends.
    const bool punctuated = modifier_of(item, "like") != nullptr && !lengths.empty();
    const bool free = std::ranges::count(lengths.first(lengths.size() - (punctuated ? 1 : 0)),
                                         Kind::span, &Syntax::kind) > 0;
    if (free != (item.child(Kind::ending) != nullptr) ||
        (free && (row_each || lengths.size() > 1))) {
      throw names_.error(item.text,
                         tr("write a list of free length as a[1..100]: 1..9 until \"0\", or with "
                            "like \"[1,2,3]\". A format cannot say a list that only the end of its "
                            "line closes: check that with a generator or a validator"));
    }
  }

  /// As a condition, it is repaired before anything depends on the length.
  void require_even_length(const Syntax& form, Block& into, Line& line) {
    const Syntax& length = form.children[1];
    if (length.child(Kind::symbol) != nullptr || form.children.size() != 3) return;
    Expression value = parse_whole(names_, length);
    if (!value.mentions(0, SIZE_MAX)) return;
    if (!line.fields.empty() && value.mentions(line.fields.front(), SIZE_MAX))
      into.emplace_back(Line{std::exchange(line.fields, {}), false});
    require(has_remainder(std::move(value), 0), into);
  }

  /// A list of words, or one that a closing value ends, is a repeat that stays on its line.
  void add_to_line(const Syntax& item, const Syntax* length, Block& into, Line& line) {
    if (length == nullptr || (form_of(item).empty() && item.child(Kind::ending) == nullptr))
      return line.fields.push_back(fields_.field(item, length));
    if (!line.fields.empty()) into.emplace_back(Line{std::exchange(line.fields, {}), false});
    add_indexed(item, *length, into, [&](Block& body, const Syntax& plain) {
      body.emplace_back(Line{{fields_.field(plain, nullptr)}, false});
    });
  }

  void add_rows(const Syntax& item, std::span<const Syntax> lengths, Block& into) {
    add_indexed(item, lengths[0], into, [&](Block& body, const Syntax& plain) {
      Line row;
      add_to_line(plain, lengths.size() > 1 ? &lengths[1] : nullptr, body, row);
      body.emplace_back(std::move(row));
    });
  }

  /// A repeat that is written as a length of its one field. There, `distinct` and `sorted` speak of
  /// all its words or cells.
  template <class Fill>
  void add_indexed(const Syntax& item, const Syntax& length, Block& into, Fill fill) {
    Syntax plain = item;
    const std::vector<Operation> rules = take_list_rules(plain);
    const Syntax* ending = item.child(Kind::ending);
    Size count =
        ending != nullptr ? fields_.size(length) : fields_.exact_size(parse_whole(names_, length));
    into.emplace_back(make_repeat(names_, std::move(count), length.text, [&](Repeat& made) {
      fill(made.body, plain);
      made.within_line = ending != nullptr;
      if (ending != nullptr) close(made, *ending);
    }));
    Field& field = names_.fields().back();
    ++field.indices;
    for (const Operation rule : rules) require(list_rule(rule, field.id, field.name, names_), into);
  }

  void add_graph(std::span<const Syntax> items, Block& into) {
    const Syntax& item = items.front();
    const Graph graph = fields_.graph(item);
    const bool tree = form_of(item) == "tree";
    Size count =
        tree ? fields_.exact_size(combined(graph.vertices, Operation::subtract, constant(1)))
             : fields_.size(item.child(Kind::form)->children[2]);
    if (!tree) require(edge_count_condition(graph, count.least, names_.fields()), into);
    into.emplace_back(make_repeat(names_, std::move(count), item.text, [&](Repeat& made) {
      made.graph = graph;
      add_line(items.subspan(1), made.body, edge_ends(graph, item));
    }));
  }

  Line edge_ends(const Graph& graph, const Syntax& item) {
    Line ends;
    for (const char* end : {".u", ".v"}) {
      ends.fields.push_back(
          fields_.vertex(graph, std::string(item.children[0].text) + end, item.text));
    }
    return ends;
  }

  /// Adjacency lists are a graph like any other, but for how they are read and written.
  void add_lists(std::span<const Syntax> items, Block& into) {
    const Syntax& item = items.front();
    const Graph graph = fields_.graph(item);
    const std::vector<Syntax>& call = item.child(Kind::form)->children;
    Size count = call.size() > 2
                     ? fields_.size(call[2])
                     : Size{constant(0), Expression{.value = kGreatest}, {0, kGreatest}};
    if (!count.most) require(edge_count_condition(graph, count.least, names_.fields()), into);
    const auto in_passes = [&](Expression& edges) {
      if (edges.text.empty() || graph.directed) return;
      std::string text = edges.text;
      edges = combined(std::move(edges), Operation::multiply, constant(2));
      edges.text = std::move(text);
    };
    in_passes(count.least);
    if (count.most) in_passes(*count.most);
    into.emplace_back(make_repeat(names_, std::move(count), item.text, [&](Repeat& made) {
      made.graph = graph;
      add_line(items.subspan(1), made.body, edge_ends(graph, item));
      const auto is_plain = [&](const Field& field) {
        return !field.length && field.notation != Notation::label && field.depth == names_.depth();
      };
      if (!std::ranges::all_of(std::span(names_.fields()).subspan(made.first_field), is_plain))
        throw names_.error(items[1].text, tr("only single numbers can follow each neighbour"));
    }));
  }

  std::string_view source_;
  Names names_;
  FieldParser fields_;
  ArgumentParser arguments_;
  std::vector<std::string> programs_;
  std::vector<std::string> assumed_;
};

}  // namespace

Format parse(std::string_view source, std::span<const std::string> narrowings) {
  return Parser(source, narrowings).parse();
}

}  // namespace upsolve::format
