#include "inputs/unedited/unedited_source.hpp"

#include "inputs/validator/text_input.hpp"

namespace upsolve::inputs {
namespace {

class EmptyStream : public model::InputStream {
 public:
  std::optional<model::Drawn> next(model::Allowed, const Deadline&) override {
    return std::nullopt;
  }
};

class UneditedSource : public model::InputSource {
 public:
  /// `rules` is null if nothing has validated the tests.
  explicit UneditedSource(std::shared_ptr<const model::InputSource> rules)
      : InputSource({.knows_what_is_legal = false,
                     .has_validated_the_tests = rules && rules->facts().has_validated_the_tests}),
        rules_(std::move(rules)) {}

  model::Admission admit(std::string_view text, const Deadline&, bool) const override {
    return {text_input(std::string(text))};
  }
  std::unique_ptr<model::InputStream> stream(std::uint64_t, int) const override {
    return std::make_unique<EmptyStream>();
  }
  model::Input generate(std::uint64_t, std::uint64_t) const override {
    throw model::ProblemError(model::message("nothing-to-generate-with"));
  }
  model::Input shrink(const model::Input& failing, const model::Trial&) const override {
    return failing;
  }
  std::optional<model::Figure> figure_of(const model::Input& input,
                                         const Deadline& deadline) const override {
    return rules_ ? rules_->figure_of(input, deadline) : std::nullopt;
  }

 private:
  std::shared_ptr<const model::InputSource> rules_;
};

}  // namespace

std::shared_ptr<const model::InputSource> unedited_source(
    std::shared_ptr<const model::InputSource> rules) {
  return std::make_shared<UneditedSource>(std::move(rules));
}

}  // namespace upsolve::inputs
