// Calls a solution that is a function. functions/driver.hpp has the protocol.
//
// This stands before the solution, whose macros therefore cannot reach it. It includes few headers,
// since each name that they declare is one that a Programmers solution can no longer use. It must
// build as C++14, which a solution may need.
#include <cstdio>
#include <cstdlib>
#include <limits>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

namespace upsolve_driver {

int duplicate(int) __asm__("dup");
int duplicate_onto(int, int) __asm__("dup2");

static int result_file;
static int (*entry)();

// The solution's static objects may print, so this comes before their constructors.
__attribute__((constructor(102))) static void send_prints_to_errors() {
  result_file = duplicate(1);
  duplicate_onto(2, 1);
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
}

template <bool condition>
using If = std::enable_if_t<condition, int>;

[[noreturn]] inline void refuse(const char* reason, int number) {
  std::fprintf(stderr, "\n@upsolve-arguments %s %d\n", reason, number);
  std::_Exit(1);
}

struct Reader {
  const char* at;
  int number = 0;  // Of the argument that is being read.

  explicit Reader(int count) {
    char* text = nullptr;
    std::size_t size = 0;
    at = getdelim(&text, &size, '\0', stdin) > 0 ? text : "";
    int lines = 0;
    for (const char* line = at; *(line += __builtin_strspn(line, " \t\r\n")); ++lines)
      line += __builtin_strcspn(line, "\n");
    if (lines != count) refuse("count", lines);
  }

  void require(bool holds) const {
    if (!holds) refuse("type", number);
  }

  void skip_blanks() {
    while (*at == ' ' || *at == '\t' || *at == '\r') ++at;
  }

  bool take(const char* word) {
    skip_blanks();
    const char* end = at;
    for (; *word; ++word)
      if (*end++ != *word) return false;
    at = end;
    return true;
  }

  template <class T>
  void read_line(T& value) {
    ++number;
    while (take("\n")) continue;
    read(value);
    require(take("\n") || !*at);
  }

  template <class Each>
  void read_items(Each each) {
    require(take("["));
    if (take("]")) return;
    do each();
    while (take(","));
    require(take("]"));
  }

  template <class T, If<std::is_integral<T>::value> = 0>
  void read(T& value) {
    const bool negative = take("-");
    require(*at >= '0' && *at <= '9');
    const __int128 most = negative ? -__int128(std::numeric_limits<T>::min())
                                   : __int128(std::numeric_limits<T>::max());
    __int128 digits = 0;
    for (; *at >= '0' && *at <= '9'; ++at)
      if ((digits = digits * 10 + (*at - '0')) > most) refuse("range", number);
    value = T(negative ? -digits : digits);
  }

  template <class T, If<std::is_floating_point<T>::value> = 0>
  void read(T& value) {
    skip_blanks();
    require(*at == '-' || (*at >= '0' && *at <= '9'));
    char* end;
    value = sizeof(T) > sizeof(double) ? std::strtold(at, &end) : std::strtod(at, &end);
    at = end;
  }

  void read(bool& value) { require((value = take("true")) || take("false")); }

  unsigned read_code_unit() {
    unsigned unit = 0;
    require(__builtin_strspn(at, "0123456789abcdefABCDEF") >= 4);
    for (const char* end = at + 4; at < end; ++at) unit = unit * 16 + (*at & 15) + (*at > '9') * 9;
    return unit;
  }

  void read_escape(std::string& value) {
    const char letter = *at++;
    for (const char* pair = "\"\"\\\\//b\bf\fn\nr\rt\t"; *pair; pair += 2)
      if (*pair == letter) return value.push_back(pair[1]);
    require(letter == 'u');
    unsigned point = read_code_unit();
    if (point >> 10 == 0x36 && take("\\u"))
      point = 0x10000 + ((point & 0x3FF) << 10) + (read_code_unit() & 0x3FF);
    int more = (point >= 0x80) + (point >= 0x800) + (point >= 0x10000);
    value.push_back(char(more ? 0xFF80 >> more | point >> 6 * more : point));
    while (more--) value.push_back(char(0x80 | (point >> 6 * more & 0x3F)));
  }

  void read(std::string& value) {
    require(take("\""));
    for (char letter; (letter = *at++) != '"';) {
      require(letter && letter != '\n');
      letter == '\\' ? read_escape(value) : value.push_back(letter);
    }
  }

  void read(char& value) {
    std::string text;
    read(text);
    require(text.size() == 1);
    value = text[0];
  }

  template <class T>
  void read(std::vector<T>& values) {
    read_items([&] {
      T item{};
      read(item);
      values.push_back(static_cast<T&&>(item));
    });
#ifdef __SANITIZE_ADDRESS__
    values.shrink_to_fit();  // So that an access just past the end is seen.
#endif
  }

  // A solution's own node may have either constructor, or none.
  template <class Node, class Value>
  static auto make(Value value, int) -> decltype(new Node(value)) {
    return new Node(value);
  }
  template <class Node, class Value>
  static Node* make(Value, long) {
    return new Node();
  }

  template <class Node>
  Node* read_node() {
    decltype(Node::val) value{};
    read(value);
    Node* node = make<Node>(value, 0);
    node->val = value;
    return node;
  }

  template <class Node>
  auto read(Node*& head) -> decltype(void(head->next)) {
    Node** place = &head;
    read_items([&] { place = &(*place = read_node<Node>())->next; });
    *place = nullptr;
  }

  template <class Node>
  auto read(Node*& root) -> decltype(void(root->left)) {
    std::vector<Node**> places{&root};
    std::size_t filled = 0;
    read_items([&] {
      if (take("null")) return void(++filled);
      require(filled < places.size());
      Node* node = *places[filled++] = read_node<Node>();
      for (Node** child : {&node->left, &node->right}) {
        *child = nullptr;
        places.push_back(child);
      }
    });
  }
};

struct Writer {
  std::string text;

  template <class T, If<std::is_integral<T>::value> = 0>
  void write(T value) {
    text += std::to_string(value);
  }

  void write(double value) {
    char digits[32];
    for (int precision = 15; precision <= 17; ++precision) {
      std::snprintf(digits, sizeof digits, "%.*g", precision, value + 0.0);
      if (std::strtod(digits, nullptr) == value) break;
    }
    text += digits;
  }

  void write(bool value) { text += value ? "true" : "false"; }
  void write(char value) { write(std::string(1, value)); }

  void write(const std::string& value) {
    text += '"';
    for (const unsigned char letter : value) {
      char spelled[8] = {char(letter)};
      if (letter < ' ') std::snprintf(spelled, sizeof spelled, "\\u%04x", letter);
      for (const char* pair = "\"\"\\\\b\bf\fn\nr\rt\t"; *pair; pair += 2)
        if (pair[1] == letter) std::snprintf(spelled, sizeof spelled, "\\%c", *pair);
      text += spelled;
    }
    text += '"';
  }

  template <class T>
  void write(const std::vector<T>& values) {
    text += '[';
    for (const T& item : values) {
      if (text.back() != '[') text += ',';
      write(item);
    }
    text += ']';
  }

  [[noreturn]] static void report_a_cycle(const char* shape) {
    std::fprintf(stderr, "The returned %s has a cycle.\n", shape);
    std::exit(1);
  }

  template <class Node>
  auto write(const Node* head) -> decltype(void(head->next)) {
    std::vector<decltype(Node::val)> values;
    for (const Node* mark = nullptr; head; head = head->next) {
      if (head == mark) report_a_cycle("list");
      if ((values.size() & (values.size() + 1)) == 0) mark = head;
      values.push_back(head->val);
    }
    write(values);
  }

  // Brent's method along each path, since a tree may well hold one subtree twice.
  template <class Node>
  static void require_no_cycle(const Node* node, const Node* mark, std::size_t depth) {
    if (!node) return;
    if (node == mark) report_a_cycle("tree");
    if ((depth & (depth + 1)) == 0) mark = node;
    require_no_cycle<Node>(node->left, mark, depth + 1);
    require_no_cycle<Node>(node->right, mark, depth + 1);
  }

  template <class Node>
  auto write(const Node* root) -> decltype(void(root->left)) {
    require_no_cycle<Node>(root, nullptr, 0);
    std::vector<const Node*> nodes{root};
    text += '[';
    std::size_t end = text.size();
    for (std::size_t at = 0; at < nodes.size(); ++at) {
      const Node* node = nodes[at];
      text += node ? "" : "null";
      if (node) {
        write(node->val);
        end = text.size();
        nodes.push_back(node->left);
        nodes.push_back(node->right);
      }
      text += ',';
    }
    text.resize(end);
    text += ']';
  }

  int print() {
    text += '\n';
    std::FILE* file = fdopen(result_file, "w");
    std::fwrite(text.data(), 1, text.size(), file);
    return std::fflush(file) != 0;
  }
};

// What a function returns and takes.
template <class Result, class... Parameters>
struct Types {};

// The two below print the first argument, or the result.
template <class Function, class First, class... Others>
int answer(std::true_type, Function function, First& first, Others&... others) {
  function(first, others...);
  Writer writer;
  writer.write(first);
  return writer.print();
}

template <class Function, class... Arguments>
int answer(std::false_type, Function function, Arguments&... arguments) {
  Writer writer;
  writer.write(function(arguments...));
  return writer.print();
}

// `given` leaves out the parameters that keep their default values.
template <class Result, class... Parameters, std::size_t... given, class Function>
int call(Types<Result, Parameters...>, std::index_sequence<given...>, Function function) {
  std::tuple<std::decay_t<Parameters>...> values{};
  Reader reader(sizeof...(given));
  const int in_order[] = {0, (reader.read_line(std::get<given>(values)), 0)...};
  return answer(std::is_void<Result>(), function, std::get<given>(values)...);
}

}  // namespace upsolve_driver

// The linker starts here in place of main, which the solution may have too.
extern "C" int __wrap_main() { return upsolve_driver::entry(); }
