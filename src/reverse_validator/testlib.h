// upsolve's stand-in for testlib.h, for validators only. It offers the same calls, but a read may
// draw its value in place of parsing it. Nearly all of it is compiled beforehand, so a validator
// builds in a moment. One that calls anything else does not build, and upsolve then edits texts.
#ifndef UPSOLVE_TESTLIB_H
#define UPSOLVE_TESTLIB_H

// Validators count on the standard headers that testlib.h brings along.
#include <algorithm>
#include <cassert>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <functional>
#include <iostream>
#include <iterator>
#include <limits>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <type_traits>
#include <vector>

namespace upsolve::reverse_validator {

/// The validator's line that makes a call. With the variable's name, it tells fields apart.
struct Caller {
  explicit Caller(int number) : line(number) {}
  int line;
};

}  // namespace upsolve::reverse_validator

#define UPSOLVE_CALLER upsolve::reverse_validator::Caller caller = upsolve::reverse_validator::Caller(__builtin_LINE())

class pattern {
 public:
  pattern(std::string source) : source_(std::move(source)) {}
  bool matches(const std::string& text) const;
  const std::string& src() const { return source_; }

 private:
  std::string source_;
};

class InStream {
 public:
  using Text = const std::string&;
  using Unsigned = unsigned long long;
  using Words = std::vector<std::string>;

  int readInt(UPSOLVE_CALLER);
  int readInt(int low, int high, Text name = "", UPSOLVE_CALLER);
  int readInteger(int low, int high, Text name = "", UPSOLVE_CALLER);
  long long readLong(UPSOLVE_CALLER);
  long long readLong(long long low, long long high, Text name = "", UPSOLVE_CALLER);
  std::vector<int> readInts(int count, UPSOLVE_CALLER);
  std::vector<int> readInts(int count, int low, int high, Text name = "", int first_index = 1,
                            UPSOLVE_CALLER);
  std::vector<long long> readLongs(int count, UPSOLVE_CALLER);
  std::vector<long long> readLongs(int count, long long low, long long high, Text name = "",
                                   int first_index = 1, UPSOLVE_CALLER);

  Unsigned readUnsignedLong(UPSOLVE_CALLER);
  Unsigned readUnsignedLong(Unsigned low, Unsigned high, Text name = "", UPSOLVE_CALLER);
  std::vector<Unsigned> readUnsignedLongs(int count, Unsigned low, Unsigned high, Text name = "",
                                          int first_index = 1, UPSOLVE_CALLER);
  // An upper bound of 64 unsigned bits makes the read unsigned, since it may fit no long long.
  template <class High>
  using IfUnsigned = typename std::enable_if<std::is_unsigned<High>::value && sizeof(High) == 8, Unsigned>::type;
  template <class High>
  IfUnsigned<High> readLong(Unsigned low, High high, Text name = "", UPSOLVE_CALLER) {
    return readUnsignedLong(low, high, name, caller);
  }
  template <class High>
  std::vector<IfUnsigned<High>> readLongs(int count, Unsigned low, High high, Text name = "",
                                          int first_index = 1, UPSOLVE_CALLER) {
    return readUnsignedLongs(count, low, high, name, first_index, caller);
  }

  double readDouble(UPSOLVE_CALLER);
  double readDouble(double low, double high, Text name = "", UPSOLVE_CALLER);
  double readReal(double low, double high, Text name = "", UPSOLVE_CALLER);
  double readStrictDouble(double low, double high, int fewest_decimals, int most_decimals,
                          Text name = "", UPSOLVE_CALLER);
  double readStrictReal(double low, double high, int fewest_decimals, int most_decimals,
                        Text name = "", UPSOLVE_CALLER);

  // Each of these also takes a pattern's text in place of the pattern.
  struct AnyPattern {
    AnyPattern(const char* text) : source(text) {}
    AnyPattern(Text text) : source(text) {}
    AnyPattern(const pattern& made) : source(made.src()) {}
    std::string source;
  };
  std::string readToken(UPSOLVE_CALLER);
  std::string readToken(const AnyPattern& shape, Text name = "", UPSOLVE_CALLER);
  std::string readWord(UPSOLVE_CALLER);
  std::string readWord(const AnyPattern& shape, Text name = "", UPSOLVE_CALLER);
  Words readTokens(int count, const AnyPattern& shape, Text name = "", int first_index = 1,
                   UPSOLVE_CALLER);
  std::string readLine(UPSOLVE_CALLER);
  std::string readLine(const AnyPattern& shape, Text name = "", UPSOLVE_CALLER);
  std::string readString(UPSOLVE_CALLER);
  std::string readString(const AnyPattern& shape, Text name = "", UPSOLVE_CALLER);
  Words readLines(int count, const AnyPattern& shape, Text name = "", int first_index = 1,
                  UPSOLVE_CALLER);

  char readChar(UPSOLVE_CALLER);
  char readChar(char expected);
  char readSpace();
  void readEoln();
  void readEof();
  bool eoln();
  bool eof();
  bool seekEof();

  void setTestCase(int number);
  void ensuref(bool condition, const char* message, ...);
};

extern InStream inf;

/// Polygon names a test's set and group for the validator. A new input has neither.
struct Validator {
  std::string testset() const { return ""; }
  std::string group() const { return ""; }
};

[[maybe_unused]] static const Validator validator;

// NOLINTNEXTLINE(clang-diagnostic-reserved-identifier): these are testlib's names.
enum TResult { _ok, _wa, _pe, _fail };

void registerValidation();
void registerValidation(int argc, char* argv[]);
void setTestCase(int number);
inline void unsetTestCase() {}
inline void addFeature(const std::string&) {}
inline void feature(const std::string&) {}

void ensuref(bool condition, const char* message, ...);
#define ensure(...) ::ensuref(static_cast<bool>(__VA_ARGS__), "%s", #__VA_ARGS__ " is false")
[[noreturn]] void quitf(TResult result, const char* message, ...);

std::string format(const char* text, ...);
std::string trim(const std::string& text);
std::vector<std::string> split(const std::string& text, char separator);
inline std::string compress(const std::string& text) { return text.substr(0, 64); }

template <class Value>
std::string vtos(const Value& value) {
  std::ostringstream text;
  text << value;
  return text.str();
}

template <class Value>
std::string toString(const Value& value) {
  return vtos(value);
}

#endif
