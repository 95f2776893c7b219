#include <algorithm>
#include <optional>
#include <utility>

#include "run/probes/outline.hpp"

namespace upsolve::run {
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
  explicit BraceReader(const Tokens& tokens) : tokens_(tokens) {}

  Outline run() {
    read_block({0, tokens_.end()}, false);
    for (const std::size_t constant : constants_) fix_if_types_use_it(constant);
    for (const TokenRange macro : tokens_.macro_values()) add(Unit::Kind::fixed, macro);
    return std::move(outline_);
  }

 private:
  struct Place {
    int end;  ///< Of the block.
    bool in_function;
    int first_of_class = -1;  ///< A member may be used before it is declared.
  };

  void add(Unit::Kind kind, TokenRange range, std::string type = "") {
    if (range.first < range.end) outline_.units.push_back({kind, range, std::move(type)});
  }
  TokenRange inside(int open) const { return {open + 1, tokens_.closing(open)}; }

  void read_block(TokenRange block, bool in_function) {
    const Place place{block.end, in_function, in_function || block.first == 0 ? -1 : block.first};
    for (int at = block.first; at < block.end;) at = read_item(at, place);
  }

  /// Returns the place after the item.
  int read_item(int at, Place place) {
    if (depth_ == kDeepestNesting || at >= place.end) return place.end;
    if (tokens_.is(at, "@") && !tokens_.is(at + 1, "interface"))
      return after_annotation_ = tokens_.is(at + 2, "(") ? tokens_.closing(at + 2) + 1 : at + 2;
    ++depth_;
    const std::optional<int> after = place.in_function ? read_control(at, place) : std::nullopt;
    const int end = after ? *after : read_plain(at, place);
    --depth_;
    return std::max(end, at + 1);
  }

  std::optional<int> read_control(int at, Place place) {
    if (tokens_.is(at, "else do try finally")) {
      return tokens_.is(at + 1, "(") ? tokens_.closing(at + 1) + 1 : at + 1;
    }
    if (tokens_.is(at, "case default")) return tokens_.find({at, place.end}, ": ->") + 1;
    if (tokens_.is_name(at) && tokens_.is(at + 1, ":")) return at + 2;
    if (!tokens_.is_name(at) || !tokens_.is(at + 1, "(")) return std::nullopt;

    const TokenRange head = inside(at + 1);
    const int body = head.end + 1;
    const std::size_t first_variable = outline_.variables.size();
    if (tokens_.is(at, "if while")) {
      read_condition(head);
    } else if (tokens_.is(at, "for")) {
      read_head_of_for(head, place);
    } else if (!tokens_.is(at, "switch catch synchronized")) {
      const bool is_a_macro = (tokens_.is_name(body) || tokens_.is(body, "{")) &&
                              !tokens_.is(at, kNoTypes) && !tokens_.is(at, "decltype");
      if (!is_a_macro) return std::nullopt;
      read_head_of_a_macro(head, place);
    }
    const std::size_t end_variable = outline_.variables.size();
    const int end = read_item(body, place);
    for (std::size_t own = first_variable; own < end_variable; ++own)
      outline_.variables[own].scope.end = end;
    return end;
  }

  void read_condition(TokenRange range) {
    const bool is_constant = range.end == range.first + 1 && tokens_.is(range.first, "true 1");
    const int name = type_in(range).end;
    const bool declares = name < range.end && tokens_.is_name(name) && tokens_.is(name + 1, "=");
    if (!is_constant && !declares && !has_a_body(range) && tokens_.find(range, ";") == range.end)
      add(Unit::Kind::condition, range);
  }

  void read_head_of_for(TokenRange head, Place place) {
    const int first = tokens_.find(head, ";");
    if (first == head.end) {
      read_declaration({head.first, tokens_.find(head, ":")}, place, true);
      return;
    }
    const int second = tokens_.find({first + 1, head.end}, ";");
    if (!read_declaration({head.first, first}, place, true)) read_steps({head.first, first});
    read_condition({first + 1, second});
    read_steps({second + 1, head.end});
  }

  void read_steps(TokenRange range) {
    for (const TokenRange step : tokens_.split(range, ",")) add(Unit::Kind::step, step);
  }

  /// As in rep(i, 0, n).
  void read_head_of_a_macro(TokenRange head, Place place) {
    for (const TokenRange argument : tokens_.split(head, ",")) {
      if (argument.first > head.first) {
        add(Unit::Kind::value, argument);
      } else if (tokens_.is_name(argument.first)) {
        outline_.variables.push_back({tokens_[head.first].text, "number", {head.end, place.end}});
      }
    }
  }

  int read_plain(int at, Place place) {
    for (int stop = at; stop < place.end; stop = tokens_.closing(stop) + 1) {
      stop = tokens_.find({stop, place.end}, "; {");
      if (stop == place.end) break;
      if (tokens_.is(stop, ";")) {
        read_statement({at, stop}, place);
        return stop + 1;
      }
      if (read_body({at, stop}, place)) return tokens_.closing(stop) + 1;
    }
    return place.end;
  }

  /// Reads the braces after a head, unless they hold a value.
  bool read_body(TokenRange head, Place place) {
    const auto has = [&](std::string_view words) { return tokens_.find(head, words) < head.end; };
    if (has("enum")) return true;
    if (has("= return new") && !has("operator")) return false;
    const int parameters = tokens_.find(head, "(");
    if (has("namespace interface record") || (has("class struct") && parameters == head.end)) {
      read_block(inside(head.end), false);
      return true;
    }
    const bool is_bare = head.first == head.end || tokens_.is(head.end - 1, "static");
    if (!is_bare && parameters == head.end) return false;
    if (!is_bare) {
      for (const TokenRange parameter : tokens_.split(inside(parameters), ","))
        declare_parameter(parameter, tokens_.closing(head.end));
    }
    if (place.in_function || !has("constexpr")) read_block(inside(head.end), true);
    return true;
  }

  bool has_a_body(TokenRange range) const {
    for (int at = range.first; at < range.end; ++at) {
      if (tokens_.is(at, ";")) return true;
    }
    return false;
  }

  void read_statement(TokenRange range, Place place) {
    if (has_a_body(range)) return read_lambdas(range);
    if (read_declaration(range, place, false) || !place.in_function) return;
    const bool is_special =
        tokens_.is(range.first, "using typedef static_assert") ||
        (tokens_.is(range.first, "this super") && tokens_.is(range.first + 1, "("));
    if (!is_special) add(Unit::Kind::statement, range);
  }

  void read_lambdas(TokenRange range) {
    std::vector<TokenRange> parameters;
    for (int at = range.first; at < range.end; ++at) {
      if (tokens_.is(at, "(") &&
          (tokens_.is(at - 1, "]") || tokens_.is(tokens_.closing(at) + 1, "->")))
        parameters = tokens_.split(inside(at), ",");
      if (!tokens_.is(at, "{") || !has_a_body(inside(at))) continue;
      for (const TokenRange parameter : std::exchange(parameters, {}))
        declare_parameter(parameter, tokens_.closing(at));
      const bool is_a_class = tokens_.is(at + 1, "public private @");
      read_block(inside(at), !is_a_class);
      at = tokens_.closing(at);
    }
  }

  /// The place after the type that starts here.
  int after_type(int at, int end) const {
    if (!tokens_.is_name(at) || tokens_.is(at, kNoTypes)) return end;
    while (tokens_.is(at, kPartsOfNumberTypes) && tokens_.is(at + 1, "int long double char short"))
      ++at;
    for (++at; at < end;) {
      if (tokens_.is(at, ":: .") || (tokens_.is(at, "[") && tokens_.is(at + 1, "]"))) {
        at += 2;
      } else if (tokens_.is(at, "* ** & && const")) {
        ++at;
      } else if (tokens_.is(at, "<")) {
        at = after_type_arguments(at, end);
      } else {
        break;
      }
    }
    return std::min(at, end);
  }

  int after_type_arguments(int at, int end) const {
    for (int open = 0; at < end; at = tokens_.closing(at) + 1) {
      if (tokens_.is(at, "<")) ++open;
      if (tokens_.is(at, "> >> >>>")) open -= static_cast<int>(tokens_[at].text.size());
      if (open <= 0) return at + 1;
    }
    return end;
  }

  TokenRange type_in(TokenRange range) const {
    while (tokens_.is(range.first, kSpecifiers)) ++range.first;
    return {range.first, after_type(range.first, range.end)};
  }

  std::string kind_of(TokenRange type, int name) const {
    bool is_a_number = !tokens_.is(name + 1, "[");
    const TokenRange value{name, tokens_.find({name, tokens_.end()}, "; , :")};
    if (tokens_.is(type.first, "auto") && tokens_.find(value, kCallsThatGiveIterators) < value.end)
      return "iterator";
    std::string kind;
    for (int at = type.first; at < type.end; ++at) {
      if (tokens_.is(at, "& const")) continue;
      is_a_number &= tokens_.is(at, kPartsOfNumberTypes) || tokens_.is(at, "auto var");
      kind += tokens_[at].text;
    }
    for (int at = name + 1; tokens_.is(at, "["); at = tokens_.closing(at) + 1) kind += "[]";
    return is_a_number ? "number" : kind;
  }

  void declare_parameter(TokenRange range, int end) {
    const TokenRange type = type_in(range);
    if (type.end == range.end || !tokens_.is_name(type.end)) return;
    outline_.variables.push_back({tokens_[type.end].text,
                                  kind_of(type, type.end),
                                  {range.end, end},
                                  false,
                                  type.first > range.first});
    outline_.type_names.push_back(type.first);
  }

  bool read_declaration(TokenRange range, Place place, bool in_a_head) {
    const TokenRange type = type_in(range);
    if (type.end >= range.end) return false;
    const bool binds_parts = tokens_.is(type.first, "auto") && tokens_.is(type.end, "[");
    if (!tokens_.is_name(type.end) && !binds_parts) return false;
    if (place.in_function && !in_a_head && range.first != after_annotation_)
      add(Unit::Kind::declaration, {range.first, type.end});
    outline_.type_names.push_back(type.first);
    const TokenRange specifiers{range.first, type.first};
    const bool is_constant = tokens_.find(specifiers, "const constexpr final") < type.first;
    const bool is_local = place.in_function && !in_a_head && range.first == type.first;
    for (const TokenRange declarator : declarators({type.end, range.end})) {
      const int name = declarator.first;
      if (binds_parts) {
        for (const TokenRange part : tokens_.split(inside(name), ","))
          outline_.variables.push_back(
              {tokens_[part.first].text, "number", {range.end, place.end}});
        break;
      }
      outline_.variables.push_back(
          {tokens_[name].text,
           kind_of(type, name),
           {place.first_of_class < 0 ? declarator.end : place.first_of_class, place.end},
           is_local && tokens_.find(declarator, "= ( {") == declarator.end,
           is_constant});
      const std::size_t first_unit = outline_.units.size();
      read_declarator(declarator, std::string(tokens_.text(type)), place);
      for (std::size_t unit = first_unit; is_constant && unit < outline_.units.size(); ++unit) {
        if (tokens_.find(specifiers, "constexpr") < type.first)
          outline_.units[unit].kind = Unit::Kind::fixed;
        if (tokens_.is(name + 1, "=") && unit == first_unit) constants_.push_back(unit);
      }
    }
    return true;
  }

  /// A comma inside the arguments of a template separates none.
  std::vector<TokenRange> declarators(TokenRange range) const {
    std::vector<TokenRange> all;
    for (const TokenRange part : tokens_.split(range, ",")) {
      const bool starts_one = part.end == part.first + 1 || tokens_.is(part.first + 1, "= [ ( {");
      if (all.empty() || starts_one) all.push_back(part);
      all.back().end = part.end;
    }
    return all;
  }

  void read_declarator(TokenRange range, const std::string& type, Place place) {
    int at = range.first + 1;
    for (; tokens_.is(at, "[") && at < range.end; at = tokens_.closing(at) + 1)
      add(Unit::Kind::fixed, inside(at));
    if (at < range.end && tokens_.is(at, "=")) return read_value({at + 1, range.end}, type);
    const bool holds_values =
        tokens_.is(at, "{") ||
        (tokens_.is(at, "(") && (place.in_function || !tokens_.is(at + 1, kPartsOfNumberTypes)));
    if (at >= range.end || !holds_values) return;
    for (const TokenRange argument : arguments_in(inside(at))) read_value(argument, "");
  }

  std::vector<TokenRange> arguments_in(TokenRange range) const {
    std::vector<TokenRange> all;
    int open = 0;
    for (const TokenRange part : tokens_.split(range, ",")) {
      if (open <= 0) all.push_back(part);
      all.back().end = part.end;
      for (int at = part.first; at < part.end; at = tokens_.closing(at) + 1) {
        if (tokens_.is(at, "<")) ++open;
        if (tokens_.is(at, "> >>"))
          open = std::max(0, open - static_cast<int>(tokens_[at].text.size()));
      }
    }
    return all;
  }

  void read_value(TokenRange range, const std::string& type) {
    if (!tokens_.is(range.first, "{")) return add(Unit::Kind::value, range, type);
    if (depth_ == kDeepestNesting) return;
    ++depth_;
    for (const TokenRange item : tokens_.split(inside(range.first), ",")) read_value(item, "");
    --depth_;
  }

  /// A constant that is used outside the code that runs must stay a constant for the compiler.
  void fix_if_types_use_it(std::size_t constant) {
    Unit& value = outline_.units[constant];
    const int name = value.range.first - 2;
    std::vector<bool> runs(tokens_.end());
    for (std::size_t at = 0; at < outline_.units.size(); ++at) {
      const Unit& unit = outline_.units[at];
      if (unit.kind < Unit::Kind::declaration && std::ranges::count(constants_, at) == 0)
        std::fill(runs.begin() + unit.range.first, runs.begin() + unit.range.end, true);
    }
    for (int at = 0; at < tokens_.end(); ++at) {
      if (at != name && !runs[at] && tokens_[at].text == tokens_[name].text)
        value.kind = Unit::Kind::fixed;
    }
  }

  const Tokens& tokens_;
  Outline outline_;
  std::vector<std::size_t> constants_;  ///< The units that are the values of named constants.
  int depth_ = 0;
  int after_annotation_ = -1;  ///< No probe may stand there.
};

}  // namespace

Outline outline_with_braces(const Tokens& tokens) { return BraceReader(tokens).run(); }

}  // namespace upsolve::run
