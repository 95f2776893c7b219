#include "fuzz/targets/promises.hpp"

#include <stdexcept>
#include <variant>

#include "format/generate/draw.hpp"
#include "format/read/read.hpp"
#include "format/read/write.hpp"
#include "format/shrink/shrink.hpp"
#include "statement/statement.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace upsolve::fuzz {
namespace {

constexpr std::size_t kMostShrunkValues = 200;
constexpr int kShrinkSteps = 12;

void expect_round_trip(const format::Format& format, const format::Input& input) {
  const std::string text = format::write(format, input);
  try {
    if (format::read_strictly(format, text) == input) return;
  } catch (const format::InputError& error) {
    throw std::logic_error(error.what() + (", in:\n" + text));
  }
  throw std::logic_error("this reads back as another input:\n" + text);
}

std::variant<format::Input, std::string> values_or_message(const format::Format& format,
                                                           std::string_view text,
                                                           format::Path path) {
  try {
    return format::read(format, text, path);
  } catch (const format::InputError& error) {
    return error.what();
  }
}

void shrink_a_little(const format::Format& format, const format::Input& input) {
  int steps = 0;
  const auto fails = [&](const format::Input& smaller) {
    expect_round_trip(format, smaller);
    return ++steps % 3 == 0;
  };
  format::shrink(format, input, {fails, [&] { return steps >= kShrinkSteps; }});
}

void expect_samples_to_fit(const std::string& source, const statement::Statement& statement) {
  if (source.empty()) return;
  try {
    const format::Format format = format::parse(source);
    for (const statement::Sample& sample : statement.samples) {
      if (!sample.input.empty()) format::read(format, sample.input);
    }
  } catch (const UserError& error) {
    throw std::logic_error(error.what() + (", under:\n" + source));
  }
}

}  // namespace

void try_format(std::string_view source) {
  try {
    const format::Format format = format::parse(source);
    Random random(source.size());
    const format::Input input = format::draw(format, random, {.size = 4});
    expect_round_trip(format, input);
    if (input.value_count() <= kMostShrunkValues) shrink_a_little(format, input);
  } catch (const format::FormatError& error) {
    if (printable(error.what()) != error.what()) {
      throw std::logic_error("this message could steer a terminal: " + printable(error.what()));
    }
  }
}

void try_input(const format::Format& format, std::string_view text) {
  const auto plain = values_or_message(format, text, format::Path::plain);
  if (values_or_message(format, text, format::Path::bulk) != plain) {
    throw std::logic_error("the bulk path and the plain path disagree");
  }
  if (const auto* input = std::get_if<format::Input>(&plain)) expect_round_trip(format, *input);
}

void try_statement(std::string_view text) {
  using enum statement::Markup;
  for (const statement::Markup markup : {html, markdown, latex, plain}) {
    try {
      const statement::Statement read = statement::read(text, markup);
      expect_samples_to_fit(read.rules.format, read);
      expect_samples_to_fit(read.rules.cautious_format, read);
    } catch (const UserError&) {
      continue;
    }
  }
}

}  // namespace upsolve::fuzz
