// What recent versions of Java have added.
#include <algorithm>
#include <array>

#include "run/languages/newer.hpp"
#include "run/text_search.hpp"
#include "support/text.hpp"

namespace upsolve::run {
namespace {

constexpr auto kNewJavaNames = std::to_array<NewNames>({
    {"15", "String", "formatted stripIndent"},
    {"16", "Stream", "mapMulti toList"},
    {"18", "Math StrictMath",
     "ceilDiv ceilDivExact ceilMod divideExact floorDivExact unsignedMultiplyHigh"},
    {"19", "Math StrictMath", "TAU"},
    {"19", "Integer Long", "compress expand"},
    {"19", "BigInteger", "parallelMultiply"},
    {"19", "BigDecimal", "TWO"},
    {"19", "HashMap LinkedHashMap HashSet LinkedHashSet",
     "newHashMap newLinkedHashMap newHashSet newLinkedHashSet"},
    {"19", "Locale", "of"},
    {"19", "Thread", "threadId"},
    {"21",
     "List ArrayList LinkedList Vector Stack Deque ArrayDeque SortedSet NavigableSet TreeSet "
     "LinkedHashSet",
     "addFirst addLast getFirst getLast removeFirst removeLast reversed"},
    {"21", "SortedMap NavigableMap TreeMap LinkedHashMap",
     "firstEntry lastEntry pollFirstEntry pollLastEntry putFirst putLast reversed "
     "sequencedEntrySet sequencedKeySet sequencedValues"},
    {"21", "Math StrictMath", "clamp"},
    {"21", "StringBuilder StringBuffer", "repeat"},
    {"21", "String Pattern", "splitWithDelimiters"},
    {"21", "Thread", "ofPlatform ofVirtual startVirtualThread"},
    {"21", "", "SequencedCollection SequencedMap SequencedSet"},
    {"24", "Stream", "gather"},
    {"24", "", "Gatherer Gatherers"},
    {"25", "Math StrictMath", "powExact unsignedMultiplyExact unsignedPowExact"},
    {"25", "Reader BufferedReader InputStreamReader", "readAllAsString readAllLines"},
    {"25", "", "IO ScopedValue"},
});

bool starts_record_pattern(const Code& code, int at) {
  return (code.is(at, "instanceof") || code.is(at, "case")) &&
         code[at + 1].kind == Token::Kind::word && code.is(at + 2, "(");
}

constexpr auto kNewJavaSyntax = std::to_array<NewFeature>({
    {"14", "a switch with arrows", "switch rules are "},
    {"14", "a switch expression", "switch expressions are "},
    {"15", "a text block", "",
     [](const Code& code, int at) { return code[at].text.starts_with(R"(""")"); }},
    {"16", "a record", "",
     [](const Code& code, int at) {
       return code.is(at, "record") && code.is(at + 2, "(") &&
              code[at + 1].kind == Token::Kind::word;
     }},
    {"21", "a pattern in a switch", "patterns in switch statements are "},
    {"21", "null in a switch", "null in switch cases is "},
    {"21", "a record pattern", "", starts_record_pattern},
    {"22", "_ for a variable", "'_' is a keyword"},
    {"22", "_ for a variable", "'_' used as an identifier"},
    {"22", "_ for a variable", "unnamed variables are "},
    {"22", "_ for a variable", "the underscore keyword '_'"},
    {"25", "statements before super(...)", "call to super must be first statement"},
    {"25", "statements before this(...)", "call to this must be first statement"},
    {"25", "statements before super(...)", "statements before super() is a preview"},
    {"25", "statements before super(...)", "flexible constructors is a preview"},
    {"25", "import module", "",
     [](const Code& code, int at) {
       return code.is(at, "import module") && code[at + 2].kind == Token::Kind::word;
     }},
});

/// From "variable a of type List<Integer>" or "class Math".
std::string_view type_in_location(std::string_view location) {
  const std::vector<std::string_view> all = words(up_to(location, "<"));
  return all.empty() ? "" : all.back().substr(all.back().rfind('.') + 1);
}

}  // namespace

bool is_compact_java(const Code& code) {
  // One brace too many also leaves main outside its class, and that is a mistake in every version.
  if (code.has("class Main") || code.find("{").size() != code.find("}").size()) return false;
  for (int at = 0; at < code.size(); ++at) {
    if (code.is(at, "{")) at = code.closing(at);
    if (code.is(at, "void main (")) return true;
  }
  return false;
}

std::string too_new_for_java(const WorkingCopy& copy, std::string_view errors) {
  const Newer newer{*copy.language, "Java"};
  const Code code(copy);
  if (is_compact_java(code)) return newer.feature("a main outside a class", "25");
  const auto start = errors.find(": error: ");
  if (start == errors.npos) return "";
  const std::string_view error = up_to(errors.substr(start + 1), ": error: ");
  const std::string_view symbol = up_to(following(error, "  symbol: "), "(");
  if (symbol.empty()) {
    const int line = number_at(following(from_last(errors.substr(0, start), ":"), ":"));
    return newer.feature(kNewJavaSyntax, error, &code, line);
  }
  const std::string_view name = symbol.substr(symbol.rfind(' ') + 1);
  std::string_view owner = type_in_location(following(error, "  location: "));
  // A method reference has no location, but the quoted line names its type.
  for (const int at : code.find(": : " + std::string(name))) {
    if (mentions(error, "invalid method reference")) owner = code[at - 1].text;
  }
  const std::string member = newer.name(kNewJavaNames, owner, name);
  return member.empty() && !mentions(symbol, "method ") ? newer.name(kNewJavaNames, "", name)
                                                        : member;
}

}  // namespace upsolve::run
