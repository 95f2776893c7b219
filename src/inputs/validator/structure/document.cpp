#include "inputs/validator/structure/document.hpp"

#include <algorithm>
#include <utility>

#include "inputs/validator/text_input.hpp"

namespace upsolve::inputs::editing {

std::int64_t Number::one() const {
  std::int64_t power = 1;
  for (int place = 0; place < decimals; ++place) power *= 10;
  return power;
}

std::string Number::spelling() const {
  std::string digits = std::to_string(std::abs(units));
  if (decimals > 0) {
    if (std::ssize(digits) <= decimals) digits.insert(0, decimals + 1 - digits.size(), '0');
    digits.insert(digits.size() - decimals, 1, '.');
  }
  return units < 0 ? "-" + digits : digits;
}

std::optional<Number> number_in(std::string_view word) {
  const char* at = word.data();
  const char* const end = at + word.size();
  const bool negative = at != end && *at == '-';
  if (negative) ++at;
  if (at == end || end - at > 20 || *at == '.' || end[-1] == '.') return std::nullopt;
  if (*at == '0' && end - at > 1 && at[1] != '.') return std::nullopt;
  Number number;
  for (; at != end; ++at) {
    if (*at == '.' && number.decimals == 0) {
      number.decimals = static_cast<int>(end - at - 1);
    } else if (*at < '0' || *at > '9' || number.units > (INT64_MAX - (*at - '0')) / 10) {
      return std::nullopt;
    } else {
      number.units = 10 * number.units + (*at - '0');
    }
  }
  if (negative) number.units = -number.units;
  return number;
}

Document::Document(model::Input input) : input_(std::move(input)) {
  const char* const bytes = text().c_str();
  const auto size = static_cast<std::uint32_t>(text().size());
  words_.reserve(input_.size().values);
  lines_.push_back({0, 0});
  const auto end_line = [&](std::uint32_t at) {
    lines_.push_back({at, static_cast<std::uint32_t>(words_.size())});
  };
  for (std::uint32_t at = 0; at < size; ++at) {
    const std::uint32_t from = at;
    while (static_cast<unsigned char>(bytes[at]) > ' ') ++at;
    if (at > from) words_.push_back({from, at});
    if (bytes[at] == '\n') end_line(at + 1);
  }
  end_line(size);
  while (lines() > 0 && width(lines() - 1) == 0) lines_.pop_back();
}

std::shared_ptr<const Document> Document::of(std::string text) {
  return std::make_shared<const Document>(text_input(std::move(text)));
}

std::string_view Document::word(std::size_t word) const {
  const Word& found = words_[word];
  return {text().data() + found.from, found.to - found.from};
}

std::optional<std::size_t> Document::natural(std::size_t word) const {
  const std::optional<Number> found = number(word);
  if (!found || found->decimals > 0 || found->units < 0) return std::nullopt;
  return found->units;
}

void Edit::set(std::size_t word, std::string with) {
  if (with != document_.word(word)) replace(document_.bytes_of(word), std::move(with));
}

void Edit::swap_lines(std::size_t one, std::size_t other) {
  if (document_.width(one) == 0 || document_.width(other) == 0) return;
  const auto bytes = [&](std::size_t line) {
    return Span{document_.line_start(line),
                document_.bytes_of(document_.first_word(line + 1) - 1).to};
  };
  replace(bytes(one), document_.text().substr(bytes(other).from, bytes(other).size()));
  replace(bytes(other), document_.text().substr(bytes(one).from, bytes(one).size()));
}

void Edit::drop_lines(Span lines) {
  replace({document_.line_start(lines.from), document_.line_start(lines.to)}, "");
}

void Edit::drop_words(std::size_t line, Span places) {
  if (places.size() == 0) return;
  const std::size_t first = document_.first_word(line) + places.from;
  const std::size_t last = first + places.size() - 1;
  Span bytes{document_.bytes_of(first).from, document_.bytes_of(last).to};
  if (places.to < document_.width(line)) {
    bytes.to = document_.bytes_of(last + 1).from;
  } else if (places.from > 0) {
    bytes.from = document_.bytes_of(first - 1).to;
  }
  replace(bytes, "");
}

std::string Edit::result() {
  std::vector<const Splice*> order;
  order.reserve(splices_.size());
  for (const Splice& splice : splices_) order.push_back(&splice);
  // Of those that start together: insertions, then the longest, then the latest.
  std::sort(order.begin(), order.end(), [](const Splice* left, const Splice* right) {
    if (left->bytes.from != right->bytes.from) return left->bytes.from < right->bytes.from;
    if (left->bytes.to == right->bytes.to) return left > right;
    return left->bytes.size() == 0 || (right->bytes.size() > 0 && left->bytes.to > right->bytes.to);
  });
  std::string text;
  std::size_t done = 0;
  for (const Splice* splice : order) {
    if (splice->bytes.from >= done)
      text.append(document_.text(), done, splice->bytes.from - done).append(splice->with);
    done = std::max(done, splice->bytes.to);
  }
  text.append(document_.text(), done);
  return text;
}

}  // namespace upsolve::inputs::editing
