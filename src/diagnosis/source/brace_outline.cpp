// Outlines C, C++ and Java by recursive descent over blocks. An item of a block is a control
// statement, a head with a body in braces, or a statement that ends in a semicolon. A statement is
// taken for a declaration if it starts with something like a type and then a name.
#include <algorithm>
#include <optional>
#include <utility>

#include "diagnosis/source/outline.hpp"

namespace upsolve::diagnosis {
namespace {

constexpr int kDeepestNesting = 100;
constexpr std::string_view kSpecifiers =
    "const constexpr static final inline register volatile public private protected struct";
constexpr std::string_view kPartsOfNumberTypes =
    "int long short signed unsigned char double float size_t ll LL ull lint int64_t Integer Long";
constexpr std::string_view kCallsThatGiveIterators =
    "begin end rbegin rend find lower_bound upper_bound min_element max_element next prev";
constexpr std::string_view kNoTypes =
    "return delete throw new goto else assert yield break continue using typedef import package";

class BraceReader {
 public:
  explicit BraceReader(const Code& code) : code_(code) {}

  Outline run() {
    read_block({0, code_.end()}, false);
    for (const std::size_t constant : constants_) {
      Unit& value = outline_.units[constant];
      const int name = value.range.first - 2;
      if (may_be_needed_early(code_[name].text, name)) value.kind = Unit::Kind::fixed;
    }
    for (const TokenRange macro : code_.macro_values()) read_macro(macro);
    std::ranges::stable_sort(outline_.units, {}, [&](const Unit& unit) {
      return code_.offset(unit.range.first - (unit.kind == Unit::Kind::gap ? 1 : 0));
    });
    // Without a main function, code elsewhere may call any other.
    if (!code_.has("main (")) outline_.functions.clear();
    return std::move(outline_);
  }

 private:
  /// What surrounds the item that is being read.
  struct Place {
    int end;  ///< Where the enclosing block ends.
    bool in_function;
    int first_of_class = -1;  ///< A member's scope starts here, before its declaration.
  };

  void add(Unit::Kind kind, TokenRange range, std::string type = "") {
    if (range.first < range.end)
      outline_.units.push_back({kind, range, std::move(type), function_, loops_});
  }

  /// Whether a new statement may stand before the token, and would ever run.
  bool allows_a_gap(int previous, int at) const {
    if (previous < 0) return true;
    int last = at - 1;
    while (last > previous && code_.is_any(last, "} ;")) --last;
    while (last > previous && !code_.is_any(last - 1, "{ } ; else")) --last;
    const bool jumps = code_.is_any(last, "return break continue throw goto yield") &&
                       (last == previous || code_.has_any({previous, at}, "else try switch"));
    const bool is_endless =
        (code_.is(previous, "while ( true )") || code_.is(previous, "for ( ; ;")) &&
        !code_.holds({previous, at}, {"break"});
    return !jumps && !is_endless;
  }

  void read_block(TokenRange block, bool in_function) {
    const Place place{block.end, in_function, in_function || block.first == 0 ? -1 : block.first};
    const bool has_gaps =
        in_function && code_.is(block.end, "}") && !code_.is_any(block.first, "case default");
    const int own_loops = code_.is(block.first - 2, "do") ? 1 : 0;
    loops_ += own_loops;
    int previous = -1;
    for (int at = block.first; at <= block.end; at = read_item(at, place)) {
      const bool goes_on = !code_.is_any(at - 1, "{ ; }") ||
                           code_.is_any(at, "else catch finally") ||
                           (code_.is(at, "while") && code_.is(code_.past(at + 1), ";"));
      if (has_gaps && !goes_on && allows_a_gap(previous, at)) {
        outline_.units.push_back(
            {Unit::Kind::gap, {at, at}, "", function_, loops_, previous, at == block.end});
      }
      if (!goes_on) previous = at;
      if (at == block.end) break;
    }
    loops_ -= own_loops;
  }

  /// Reads the body of a function or a lambda, which the loops around it do not reach into.
  void read_function(int name, TokenRange body, bool is_a_class = false) {
    const int function = std::exchange(function_, name);
    const int loops = std::exchange(loops_, 0);
    read_block(body, !is_a_class);
    function_ = function;
    loops_ = loops;
  }

  /// Reads the arms of a switch expression of Java. An arm without braces is a value.
  void read_arms(TokenRange arms) {
    // No jump may leave a switch expression, so the loops and the function around it do not count.
    const int function = std::exchange(function_, arms.first - 1);
    const int loops = std::exchange(loops_, 0);
    for (int at = arms.first; at < arms.end;) {
      const bool is_a_value = code_.is(at - 1, "->") && !code_.is_any(at, "{ throw");
      const int end = code_.first_of({at, arms.end}, ";");
      if (is_a_value && !has_a_body({at, end})) add(Unit::Kind::value, {at, end});
      at = is_a_value ? end + 1 : read_item(at, {arms.end, true});
    }
    function_ = function;
    loops_ = loops;
  }

  /// A macro's value can be chosen at run time if it is a comparison in brackets, as in
  /// `#define POSITIVE(x) ((x) >= 0)`. All its mutants then have one type.
  void read_macro(TokenRange macro) {
    const std::string_view head = code_.source().substr(0, code_.offset(macro.first));
    const std::string_view name = head.substr(head.find_last_of(" \t") + 1);
    const TokenRange value{code_.past(macro.first), macro.end};
    const bool compares = code_.is(macro.first, "(") && !name.empty() &&
                          code_.is(value.first, "(") && code_.past(value.first) == value.end &&
                          code_.holds(value, {"<", "<=", ">", ">=", "==", "!="}) &&
                          !code_.holds(value, {"=", "{", "#", "\\"});
    if (compares && !may_be_needed_early(name, -1)) return add(Unit::Kind::macro, value);
    add(Unit::Kind::fixed, macro);
  }

  /// Reads one item of a block, and returns the place after it.
  int read_item(int at, Place place) {
    if (depth_ == kDeepestNesting || at >= place.end) return place.end;
    if (code_.is(at, "@") && !code_.is(at + 1, "interface"))
      return after_annotation_ = code_.is(at + 2, "(") ? code_.past(at + 2) : at + 2;
    ++depth_;
    const std::optional<int> after = place.in_function ? read_control(at, place) : std::nullopt;
    const int end = after ? *after : read_plain(at, place);
    --depth_;
    return std::max(end, at + 1);
  }

  /// Reads a label or a control statement, and returns the place after it. None for other items.
  std::optional<int> read_control(int at, Place place) {
    if (code_.is_any(at, "else do try finally")) {
      return code_.is(at + 1, "(") ? code_.past(at + 1) : at + 1;
    }
    if (code_.is_any(at, "case default")) return code_.first_of({at, place.end}, ": ->") + 1;
    if (code_.is_name(at) && code_.is(at + 1, ":")) return at + 2;
    if (!code_.is_name(at) || !code_.is(at + 1, "(")) return std::nullopt;

    const TokenRange head = code_.inside(at + 1);
    const int body = head.end + 1;
    const std::size_t first_variable = outline_.variables.size();
    if (code_.is_any(at, "if while")) {
      read_condition(head);
    } else if (code_.is(at, "for")) {
      read_head_of_for(head, place);
    } else if (!code_.is_any(at, "switch catch synchronized")) {
      const bool is_a_macro = (code_.is_name(body) || code_.is(body, "{")) &&
                              !code_.is_any(at, kNoTypes) && !code_.is(at, "decltype");
      if (!is_a_macro) return std::nullopt;
      read_head_of_a_macro(head, place);
    }
    const std::size_t end_variable = outline_.variables.size();
    const int own_loops = code_.is_any(at, "if switch catch synchronized") ? 0 : 1;
    loops_ += own_loops;
    const int end = read_item(body, place);
    loops_ -= own_loops;
    // The last token is left out, since the gap after the loop looks for its variables there.
    for (std::size_t own = first_variable; own < end_variable; ++own)
      outline_.variables[own].scope.end = end - 1;
    return end;
  }

  void read_condition(TokenRange range) {
    const bool is_constant = range.end == range.first + 1 && code_.is_any(range.first, "true 1");
    const int name = type_in(range).end;
    const bool declares = name < range.end && code_.is_name(name) && code_.is(name + 1, "=");
    if (!is_constant && !declares && !has_a_body(range) && !code_.has_any(range, ";"))
      add(Unit::Kind::condition, range);
  }

  void read_head_of_for(TokenRange head, Place place) {
    const int first = code_.first_of(head, ";");
    if (first == head.end) {
      read_declaration({head.first, code_.first_of(head, ":")}, place, true);
      return;
    }
    const int second = code_.first_of({first + 1, head.end}, ";");
    if (!read_declaration({head.first, first}, place, true)) read_steps({head.first, first});
    read_condition({first + 1, second});
    read_steps({second + 1, head.end});
  }

  void read_steps(TokenRange range) {
    for (const TokenRange step : code_.split(range, ",")) add(Unit::Kind::step, step);
  }

  /// Reads the head of a loop macro such as rep(i, 0, n), whose first argument is its variable.
  void read_head_of_a_macro(TokenRange head, Place place) {
    for (const TokenRange argument : code_.split(head, ",")) {
      if (argument.first > head.first) {
        add(Unit::Kind::value, argument);
      } else if (code_.is_name(argument.first)) {
        outline_.variables.push_back({code_[head.first].text, "number", {head.end, place.end}});
      }
    }
  }

  /// Reads a statement, a function or a class, and returns the place after it.
  int read_plain(int at, Place place) {
    for (int stop = at; stop < place.end; stop = code_.past(stop)) {
      stop = code_.first_of({stop, place.end}, "; {");
      if (stop == place.end) break;
      if (code_.is(stop, ";")) {
        read_statement({at, stop}, place);
        return stop + 1;
      }
      if (read_body({at, stop}, place)) return code_.past(stop);
    }
    return place.end;
  }

  /// Reads the braces after a head. Returns false if they hold a value, and no body.
  bool read_body(TokenRange head, Place place) {
    const auto has = [&](std::string_view words) { return code_.has_any(head, words); };
    if (has("enum")) return true;
    if ((has("= return new") || has("switch")) && !has("operator")) return false;
    const int parameters = code_.first_of(head, "(");
    if (has("namespace interface record") || (has("class struct") && parameters == head.end)) {
      // A base class may call a method that nothing in the source names.
      const bool was_derived =
          std::exchange(is_derived_, is_derived_ || has(": extends implements"));
      read_block(code_.inside(head.end), false);
      is_derived_ = was_derived;
      return true;
    }
    const bool is_bare = head.first == head.end || code_.is(head.end - 1, "static");
    if (!is_bare && parameters == head.end) return false;
    if (!is_bare) {
      for (const TokenRange parameter : code_.arguments(parameters))
        declare_parameter(parameter, code_.inside(head.end).end);
    }
    const TokenRange body = code_.inside(head.end);
    if (place.in_function) {
      read_block(body, true);
    } else if (!has("constexpr")) {
      if (!is_bare && !has("operator") && !is_derived_ && function_ < 0 && body.first < body.end)
        outline_.functions.push_back({parameters - 1, body});
      read_function(parameters - 1, body);
    }
    return true;
  }

  /// Whether the range holds statements of its own, as it does with a lambda.
  bool has_a_body(TokenRange range) const { return code_.holds(range, {";"}); }

  void read_statement(TokenRange range, Place place) {
    if (has_a_body(range)) {
      // A variable that a switch expression initialises can still be used by other edits.
      const int value = code_.first_of(range, "switch");
      if (value < range.end && code_.is(value - 1, "="))
        read_declaration({range.first, value}, place, true);
      return read_lambdas(range);
    }
    if (read_declaration(range, place, false) || !place.in_function) return;
    const bool is_special =
        code_.is_any(range.first, "using typedef static_assert") ||
        (code_.is_any(range.first, "this super") && code_.is(range.first + 1, "("));
    if (!is_special) add(Unit::Kind::statement, range);
  }

  void read_lambdas(TokenRange range) {
    std::vector<TokenRange> parameters;
    int arms = -1;
    for (int at = range.first; at < range.end; ++at) {
      if (code_.is(at, "switch")) arms = code_.past(at + 1);
      if (code_.is(at, "(") && (code_.is(at - 1, "]") || code_.is(code_.past(at), "->")))
        parameters = code_.arguments(at);
      if (!code_.is(at, "{") || !has_a_body(code_.inside(at))) continue;
      for (const TokenRange parameter : std::exchange(parameters, {}))
        declare_parameter(parameter, code_.inside(at).end);
      const bool is_a_class = code_.is_any(at + 1, "public private @");
      if (at == arms) {
        read_arms(code_.inside(at));
      } else {
        read_function(at, code_.inside(at), is_a_class);
      }
      at = code_.inside(at).end;
    }
  }

  /// The place after the type that starts here, or `end` if none does.
  int after_type(int at, int end) const {
    if (!code_.is_name(at) || code_.is_any(at, kNoTypes)) return end;
    while (code_.is_any(at, kPartsOfNumberTypes) &&
           code_.is_any(at + 1, "int long double char short"))
      ++at;
    for (++at; at < end;) {
      if (code_.is_any(at, ":: .") || (code_.is(at, "[") && code_.is(at + 1, "]"))) {
        at += 2;
      } else if (code_.is_any(at, "* ** & && const")) {
        ++at;
      } else if (code_.is(at, "<")) {
        at = after_type_arguments(at, end);
      } else {
        break;
      }
    }
    return std::min(at, end);
  }

  int after_type_arguments(int at, int end) const {
    for (int open = 0; at < end; at = code_.past(at)) {
      if (code_.is(at, "<")) ++open;
      if (code_.is_any(at, "> >> >>>")) open -= static_cast<int>(code_[at].text.size());
      if (open <= 0) return at + 1;
    }
    return end;
  }

  TokenRange type_in(TokenRange range) const {
    while (code_.is_any(range.first, kSpecifiers)) ++range.first;
    return {range.first, after_type(range.first, range.end)};
  }

  std::string kind_of(TokenRange type, int name) const {
    if (code_.is(name + 1, "(") && function_ < 0) return "function";
    bool is_a_number = !code_.is(name + 1, "[");
    const TokenRange value{name, code_.first_of({name, code_.end()}, "; , :")};
    if (code_.is(type.first, "auto") && code_.has_any(value, kCallsThatGiveIterators))
      return "iterator";
    if (code_.is(type.first, "var") && code_.is(name + 1, "= new"))
      return std::string(code_[name + 3].text) + (code_.is(name + 4, "[") ? "[]" : "");
    std::string kind;
    for (int at = type.first; at < type.end; ++at) {
      if (code_.is_any(at, "& const")) continue;
      is_a_number &= code_.is_any(at, kPartsOfNumberTypes) || code_.is_any(at, "auto var");
      kind += code_[at].text;
    }
    for (int at = name + 1; code_.is(at, "["); at = code_.past(at)) kind += "[]";
    return is_a_number ? "number" : kind;
  }

  void declare_parameter(TokenRange range, int end) {
    const TokenRange type = type_in(range);
    if (type.end == range.end || !code_.is_name(type.end)) return;
    outline_.variables.push_back({code_[type.end].text,
                                  kind_of(type, type.end),
                                  {range.end, end},
                                  false,
                                  type.first > range.first});
    outline_.type_names.push_back(type.first);
  }

  /// Returns false if the range is no declaration. `in_a_head` means the head of a `for`.
  bool read_declaration(TokenRange range, Place place, bool in_a_head) {
    const TokenRange type = type_in(range);
    if (type.end >= range.end) return false;
    const bool binds_parts = code_.is(type.first, "auto") && code_.is(type.end, "[");
    if (!code_.is_name(type.end) && !binds_parts) return false;
    if (place.in_function && !in_a_head && range.first != after_annotation_)
      add(Unit::Kind::declaration, {range.first, type.end});
    outline_.type_names.push_back(type.first);
    const TokenRange specifiers{range.first, type.first};
    const bool is_constant = code_.has_any(specifiers, "const constexpr final");
    const bool is_local = place.in_function && !in_a_head && range.first == type.first;
    for (const TokenRange declarator : declarators({type.end, range.end})) {
      const int name = declarator.first;
      if (binds_parts) {
        for (const TokenRange part : code_.arguments(name))
          outline_.variables.push_back({code_[part.first].text, "number", {range.end, place.end}});
        break;
      }
      outline_.variables.push_back(
          {code_[name].text,
           kind_of(type, name),
           {place.first_of_class < 0 ? declarator.end : place.first_of_class, place.end},
           is_local && !code_.has_any(declarator, "= ( {"),
           is_constant});
      const std::size_t first_unit = outline_.units.size();
      read_declarator(declarator, std::string(code_.text(type)), place);
      for (std::size_t unit = first_unit; is_constant && unit < outline_.units.size(); ++unit) {
        if (code_.has_any(specifiers, "constexpr")) outline_.units[unit].kind = Unit::Kind::fixed;
        if (code_.is(name + 1, "=") && unit == first_unit) constants_.push_back(unit);
      }
    }
    return true;
  }

  /// Splits `a = 1, b[3]` at its commas, but not at those between the arguments of a template.
  std::vector<TokenRange> declarators(TokenRange range) const {
    std::vector<TokenRange> all;
    for (const TokenRange part : code_.split(range, ",")) {
      const bool starts_one = part.end == part.first + 1 || code_.is_any(part.first + 1, "= [ ( {");
      if (all.empty() || starts_one) all.push_back(part);
      all.back().end = part.end;
    }
    return all;
  }

  void read_declarator(TokenRange range, const std::string& type, Place place) {
    int at = range.first + 1;
    for (; code_.is(at, "[") && at < range.end; at = code_.past(at))
      add(Unit::Kind::fixed, code_.inside(at));
    if (at < range.end && code_.is(at, "=")) return read_value({at + 1, range.end}, type);
    const bool holds_values =
        code_.is(at, "{") ||
        (code_.is(at, "(") && (place.in_function || !code_.is_any(at + 1, kPartsOfNumberTypes)));
    if (at >= range.end || !holds_values) return;
    for (const TokenRange argument : arguments_in(code_.inside(at))) read_value(argument, "");
  }

  /// Splits at the commas that stand outside angle brackets.
  std::vector<TokenRange> arguments_in(TokenRange range) const {
    std::vector<TokenRange> all;
    int open = 0;
    for (const TokenRange part : code_.split(range, ",")) {
      if (open <= 0) all.push_back(part);
      all.back().end = part.end;
      for (int at = part.first; at < part.end; at = code_.past(at)) {
        if (code_.is(at, "<")) ++open;
        if (code_.is_any(at, "> >>"))
          open = std::max(0, open - static_cast<int>(code_[at].text.size()));
      }
    }
    return all;
  }

  void read_value(TokenRange range, const std::string& type) {
    if (!code_.is(range.first, "{")) return add(Unit::Kind::value, range, type);
    if (depth_ == kDeepestNesting) return;
    ++depth_;
    for (const TokenRange item : code_.arguments(range.first)) read_value(item, "");
    --depth_;
  }

  /// Whether a name is used, other than at its definition, where the compiler may need its value,
  /// as in an array's size. A value that is chosen at run time would not compile there.
  bool may_be_needed_early(std::string_view name, int definition) const {
    std::vector<bool> runs(code_.size());
    for (std::size_t at = 0; at < outline_.units.size(); ++at) {
      const Unit& unit = outline_.units[at];
      if (unit.kind < Unit::Kind::declaration && std::ranges::count(constants_, at) == 0)
        std::fill(runs.begin() + unit.range.first, runs.begin() + unit.range.end, true);
    }
    for (int at = 0; at < code_.end(); ++at) {
      if (at != definition && !runs[at] && code_[at].text == name) return true;
    }
    return false;
  }

  const Code& code_;
  Outline outline_;
  std::vector<std::size_t> constants_;  ///< The units that are the values of named constants.
  int depth_ = 0;
  int function_ = -1;
  int loops_ = 0;
  bool is_derived_ = false;    ///< The class that is being read has a base.
  int after_annotation_ = -1;  ///< The place after the last @annotation, where no probe may stand.
};

}  // namespace

Outline outline_with_braces(const Code& code) { return BraceReader(code).run(); }

}  // namespace upsolve::diagnosis
