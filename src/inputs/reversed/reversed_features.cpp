#include "inputs/reversed/reversed_features.hpp"

#include <unordered_map>

namespace upsolve::inputs {
namespace {

using reverse_validator::Span;

/// Remembers the spans of each input, since reading one costs a run of the reverse validator.
class SpanReader {
 public:
  explicit SpanReader(const ReverseValidator& reversed) : reversed_(reversed) {}

  std::optional<Span> span_of(const model::Input& input, std::size_t field) {
    const auto [known, is_new] = spans_.try_emplace(input.hash());
    if (is_new) {
      reverse_validator::Reply reply = reversed_.read(input.text(), {});
      if (!reply.inputs.empty()) known->second = std::move(reply.inputs.front().spans);
    }
    const std::vector<Span>& all = known->second;
    return field < all.size() && all[field].count > 0 ? std::optional(all[field]) : std::nullopt;
  }

 private:
  const ReverseValidator& reversed_;
  std::unordered_map<std::uint64_t, std::vector<Span>> spans_;
};

}  // namespace

model::Features reversed_features(const ReverseValidator& reversed) {
  using model::message;
  const auto reader = std::make_shared<SpanReader>(reversed);
  const auto quantity = [&](model::Message name, std::size_t field, std::int64_t Span::*end) {
    return model::Features::Quantity{
        std::move(name), [=](const model::Input& input) -> std::optional<model::WideInteger> {
          const std::optional<Span> span = reader->span_of(input, field);
          return span ? std::optional<model::WideInteger>((*span).*end) : std::nullopt;
        }};
  };
  model::Features features;
  std::vector<model::Features::Quantity> of_lists;
  for (std::size_t at = 0; at < reversed.fields().size(); ++at) {
    const reverse_validator::FieldSummary& field = reversed.fields()[at];
    if (field.name.empty() || field.kind == reverse_validator::Kind::real) continue;
    if (!field.recurs) {
      features.quantities.push_back(quantity(field.kind == reverse_validator::Kind::word
                                                 ? message("length-of", field.name)
                                                 : model::verbatim(field.name),
                                             at, &Span::most));
    } else if (field.kind == reverse_validator::Kind::integer) {
      of_lists.push_back(quantity(message("largest-of", field.name), at, &Span::most));
      of_lists.push_back(quantity(message("smallest-of", field.name), at, &Span::least));
    }
  }
  features.quantities.insert(features.quantities.end(), of_lists.begin(), of_lists.end());
  return features;
}

}  // namespace upsolve::inputs
