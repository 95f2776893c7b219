// testlib's calls, in terms of the Stream of the attempt that is under way.
#include "reverse_validator/testlib.h"

#include <array>
#include <cstdarg>
#include <optional>

#include "reverse_validator/attempt/attempt.hpp"
#include "reverse_validator/serve.hpp"

using upsolve::reverse_validator::Caller;
using upsolve::reverse_validator::current_stream;
using upsolve::reverse_validator::Kind;
using upsolve::reverse_validator::Pattern;
using upsolve::reverse_validator::record;

namespace {

std::string formatted(const char* text, va_list values) {
  char* made = nullptr;
  if (vasprintf(&made, text, values) < 0) return text;
  std::string result = made;
  std::free(made);
  return result;
}

void check(bool condition, const char* message, va_list values) {
  if (condition) {
    ++record().checks_passed;
  } else {
    current_stream().check_failed(formatted(message, values));
  }
}

template <class Integer>
Integer read_integer(Caller caller, const std::string& name, Integer low, Integer high) {
  const int field = record().field_at(caller.line, name, Kind::integer);
  // A read that takes every value of its type usually allows more than the statement does.
  const upsolve::reverse_validator::IntegerBounds bounds{low, high};
  record().fields[field].is_loose = (bounds.low == INT_MIN && bounds.high == INT_MAX) ||
                                    bounds.high == LLONG_MAX || bounds.high == ULLONG_MAX;
  return static_cast<Integer>(current_stream().integer(field, bounds));
}

double read_real(Caller caller, const std::string& name,
                 upsolve::reverse_validator::RealBounds bounds) {
  const int field = record().field_at(caller.line, name, Kind::real);
  record().fields[field].is_loose = bounds.high >= upsolve::reverse_validator::kLargestReal;
  return current_stream().real(field, bounds);
}

std::string read_word(Caller caller, const std::string& name, const Pattern& shape,
                      upsolve::reverse_validator::Extent extent) {
  const int field = record().field_at(caller.line, name, Kind::word);
  record().fields[field].is_loose = shape.is_loose();
  return current_stream().word(field, shape, extent);
}

template <class Read>
auto read_list(int count, bool with_spaces, Read read) {
  ::ensuref(count >= 0, "a list cannot have %d values", count);
  current_stream().expect(count);
  std::vector<decltype(read())> values;
  for (int at = 0; at < count; ++at) {
    if (at > 0 && with_spaces) inf.readSpace();
    values.push_back(read());
  }
  return values;
}

constexpr const char* kAnyText = "[^]*";

}  // namespace

InStream inf;

bool pattern::matches(const std::string& text) const { return Pattern::of(source_).matches(text); }

int InStream::readInt(Caller caller) { return readInt(INT_MIN, INT_MAX, "", caller); }
int InStream::readInt(int low, int high, Text name, Caller caller) {
  return read_integer(caller, name, low, high);
}
int InStream::readInteger(int low, int high, Text name, Caller caller) {
  return readInt(low, high, name, caller);
}
long long InStream::readLong(Caller caller) { return readLong(LLONG_MIN, LLONG_MAX, "", caller); }
long long InStream::readLong(long long low, long long high, Text name, Caller caller) {
  return read_integer(caller, name, low, high);
}
InStream::Unsigned InStream::readUnsignedLong(Caller caller) {
  return readUnsignedLong(0, ULLONG_MAX, "", caller);
}
InStream::Unsigned InStream::readUnsignedLong(Unsigned low, Unsigned high, Text name,
                                              Caller caller) {
  return read_integer(caller, name, low, high);
}

std::vector<int> InStream::readInts(int count, Caller caller) {
  return readInts(count, INT_MIN, INT_MAX, "", 1, caller);
}
std::vector<int> InStream::readInts(int count, int low, int high, Text name, int, Caller caller) {
  return read_list(count, true, [&] { return readInt(low, high, name, caller); });
}
std::vector<long long> InStream::readLongs(int count, Caller caller) {
  return readLongs(count, LLONG_MIN, LLONG_MAX, "", 1, caller);
}
std::vector<long long> InStream::readLongs(int count, long long low, long long high, Text name, int,
                                           Caller caller) {
  return read_list(count, true, [&] { return readLong(low, high, name, caller); });
}
std::vector<InStream::Unsigned> InStream::readUnsignedLongs(int count, Unsigned low, Unsigned high,
                                                            Text name, int, Caller caller) {
  return read_list(count, true, [&] { return readUnsignedLong(low, high, name, caller); });
}

double InStream::readDouble(Caller caller) { return readDouble(-HUGE_VAL, HUGE_VAL, "", caller); }
double InStream::readDouble(double low, double high, Text name, Caller caller) {
  return read_real(caller, name, {low, high});
}
double InStream::readReal(double low, double high, Text name, Caller caller) {
  return readDouble(low, high, name, caller);
}
double InStream::readStrictDouble(double low, double high, int fewest_decimals, int most_decimals,
                                  Text name, Caller caller) {
  return read_real(caller, name, {low, high, fewest_decimals, most_decimals, true});
}
double InStream::readStrictReal(double low, double high, int fewest_decimals, int most_decimals,
                                Text name, Caller caller) {
  return readStrictDouble(low, high, fewest_decimals, most_decimals, name, caller);
}

std::string InStream::readToken(Caller caller) { return readToken(kAnyText, "", caller); }
std::string InStream::readToken(const AnyPattern& shape, Text name, Caller caller) {
  return read_word(caller, name, Pattern::of(shape.source),
                   upsolve::reverse_validator::Extent::token);
}
std::string InStream::readWord(Caller caller) { return readToken(caller); }
std::string InStream::readWord(const AnyPattern& shape, Text name, Caller caller) {
  return readToken(shape, name, caller);
}
InStream::Words InStream::readTokens(int count, const AnyPattern& shape, Text name, int,
                                     Caller caller) {
  return read_list(count, true, [&] { return readToken(shape, name, caller); });
}

std::string InStream::readLine(Caller caller) { return readLine(kAnyText, "", caller); }
std::string InStream::readLine(const AnyPattern& shape, Text name, Caller caller) {
  std::string line =
      read_word(caller, name, Pattern::of(shape.source), upsolve::reverse_validator::Extent::line);
  readEoln();
  return line;
}
std::string InStream::readString(Caller caller) { return readLine(caller); }
std::string InStream::readString(const AnyPattern& shape, Text name, Caller caller) {
  return readLine(shape, name, caller);
}
InStream::Words InStream::readLines(int count, const AnyPattern& shape, Text name, int,
                                    Caller caller) {
  return read_list(count, false, [&] { return readLine(shape, name, caller); });
}

char InStream::readChar(Caller caller) {
  return read_word(caller, "", Pattern::of("[^]"), upsolve::reverse_validator::Extent::letter)
      .front();
}
char InStream::readChar(char expected) {
  current_stream().separator(expected);
  return expected;
}
char InStream::readSpace() { return readChar(' '); }
void InStream::readEoln() { readChar('\n'); }
void InStream::readEof() { current_stream().end(); }
bool InStream::eoln() { return current_stream().skips_line_end(); }
bool InStream::eof() { return current_stream().is_at_end(false); }
bool InStream::seekEof() { return current_stream().is_at_end(true); }
void InStream::setTestCase(int number) { ::setTestCase(number); }

void InStream::ensuref(bool condition, const char* message, ...) {
  va_list values;
  va_start(values, message);
  check(condition, message, values);
  va_end(values);
}

void registerValidation() {
  upsolve::reverse_validator::run_attempts_for(upsolve::reverse_validator::serve);
}
void registerValidation(int, char*[]) { registerValidation(); }
void setTestCase(int) { current_stream().expect(0); }

void ensuref(bool condition, const char* message, ...) {
  va_list values;
  va_start(values, message);
  check(condition, message, values);
  va_end(values);
}

void quitf(TResult result, const char* message, ...) {
  if (result == _ok) {
    record().has_ended = record().read_the_end = true;
    std::_Exit(0);
  }
  va_list values;
  va_start(values, message);
  const std::string said = formatted(message, values);
  va_end(values);
  upsolve::reverse_validator::reject(upsolve::reverse_validator::Fault::check, said);
}

std::string format(const char* text, ...) {
  va_list values;
  va_start(values, text);
  std::string made = formatted(text, values);
  va_end(values);
  return made;
}

std::string trim(const std::string& text) {
  constexpr const char* kBlanks = " \t\r\n";
  const std::size_t first = text.find_first_not_of(kBlanks);
  return first == text.npos ? "" : text.substr(first, text.find_last_not_of(kBlanks) + 1 - first);
}

std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts(1);
  for (const char letter : text) {
    if (letter == separator) {
      parts.emplace_back();
    } else {
      parts.back() += letter;
    }
  }
  return parts;
}
