#pragma once

#include <any>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "model/test_details.hpp"

namespace upsolve::model {

/// One number that says how large an input is.
struct Measurement {
  std::string name;        ///< "n", "len(s)", or "a" for the largest magnitude among its values.
  bool is_size = false;    ///< It counts values. The others are magnitudes of values.
  std::int64_t least = 0;  ///< That a legal input can have.
  std::int64_t value = 0;
};

struct InputSize {
  std::size_t values = 0;
  std::uint64_t largest_magnitude = 0;
  /// The same list, apart from its numbers, for every input of a source. Some may lack its end.
  std::vector<Measurement> measurements;
};

/// A legal input: the bytes that a program reads, and whatever its source needs to shrink it.
/// It never changes, and is cheap to copy.
class Input {
 public:
  Input(std::string text, InputSize size, std::any structure = {});

  const std::string& text() const { return data_->text; }
  const InputSize& size() const { return data_->size; }
  std::uint64_t hash() const { return data_->hash; }

  /// Empty unless it is a test. No input that is made from this one inherits them.
  const TestDetails& details() const;
  Input with(TestDetails details) const;

  /// Only for the source that made the input, which knows the type.
  template <class Structure>
  const Structure& structure() const {
    return std::any_cast<const Structure&>(data_->structure);
  }

  /// Compares the texts alone.
  bool operator==(const Input& other) const {
    return hash() == other.hash() && text() == other.text();
  }

 private:
  struct Data {
    std::string text;
    InputSize size;
    std::any structure;
    std::uint64_t hash;
  };

  std::shared_ptr<const Data> data_;
  std::shared_ptr<const TestDetails> details_;
};

/// The size to try after one that a reference has answered. It grows gently while the reference may
/// be exponential, since each step too far costs a whole time limit.
std::int64_t next_size(std::int64_t answered);

}  // namespace upsolve::model
