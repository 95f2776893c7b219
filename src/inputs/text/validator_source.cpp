#include "inputs/text/validator_source.hpp"

#include <utility>

#include "inputs/text/text_input.hpp"

namespace upsolve::inputs {
namespace {

class NoEdits : public model::InputStream {
 public:
  std::optional<model::Drawn> next(model::Allowed, const Deadline&) override { return {}; }
};

class ValidatorSource : public model::InputSource {
 public:
  ValidatorSource(Validator validator, std::vector<model::Input> samples)
      : validator_(std::move(validator)), samples_(std::move(samples)) {}

  model::Admission admit(std::string_view text, const Deadline& deadline, bool) const override {
    std::string copy(text);
    if (std::optional<model::Message> cause = validator_(copy, deadline))
      return {.fault = model::Admission::Fault::malformed, .cause = std::move(*cause)};
    return {.input = text_input(std::move(copy))};
  }

  std::unique_ptr<model::InputStream> stream(std::uint64_t, int) const override {
    return std::make_unique<NoEdits>();
  }

  model::Input generate(std::uint64_t, std::uint64_t) const override {
    throw UserError("a validator alone makes no inputs; add a generator or a format");
  }

  model::Input shrink(const model::Input& failing, const model::Trial&) const override {
    return failing;
  }

  bool wants_draw_summary() const override { return true; }

 private:
  Validator validator_;
  std::vector<model::Input> samples_;
};

}  // namespace

std::shared_ptr<const model::InputSource> validator_source(Validator validator,
                                                           std::vector<model::Input> samples) {
  return std::make_shared<ValidatorSource>(std::move(validator), std::move(samples));
}

}  // namespace upsolve::inputs
