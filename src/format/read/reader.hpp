// A reader takes values from a text and holds them to the format's rules. One kind finds them in
// words and the other in JSON. The rules, and how a fault is placed, are the same for both.
#pragma once

#include <memory>

#include "format/model/walk.hpp"
#include "format/read/messages.hpp"
#include "format/read/read.hpp"

namespace upsolve::format {

/// `place` is a view into `text`.
InputError error_at(std::string_view text, std::string_view place, std::string_view message);

class Reader : public Walk {
 public:
  Input read();
  /// None if the text reads as these values.
  std::optional<Flaw> flaw_unless(const Input& expected);
  const Work& work() const { return scope.work(); }

 protected:
  Reader(const Format& format, std::string_view whole, Work work)
      : Walk(format, work), text(whole), word(whole.substr(0, 0)) {}

  /// A reader of the same text, at its start.
  virtual std::unique_ptr<Reader> afresh(Work work) const = 0;
  /// The first word that has not been read, if there is one.
  virtual std::string_view left_over() = 0;
  /// Reads the list of `listing_vertex`, and adds its entries to `count`.
  virtual void read_neighbours(const Repeat& repeat, std::int64_t& count) = 0;

  /// Adds the value that `spelling` gives, which is number `index` of its list.
  void take_number(const Field& field, std::string_view spelling, std::int64_t index,
                   Interval bounds, Column& column);
  /// Adds a character. `rest` is its word from there on, as it is written.
  void take_character(const Field& field, char character, std::string_view rest, Column& column);
  void check_pattern(const Field& field, std::string_view characters) const;
  /// These two check what was read last.
  void check_list_rules(const Field& field);
  void check_edges(const Repeat& repeat, std::int64_t count);
  /// Returns the number of entries.
  std::int64_t read_lists(const Repeat& repeat, Interval counts);

  std::string name_of(const Field& field) const {
    return indexed_name(field, open_passes, std::nullopt);
  }
  /// Places the fault at `word`.
  [[noreturn]] void refuse(std::string_view message) const;
  [[noreturn]] void refuse_length(std::string_view name, std::string_view found, const Size& size,
                                  Interval lengths) const;

  std::string_view text;
  std::string_view word;  ///< The last one read.
  std::string_view last_field;
  std::int64_t listing_vertex = 0;   ///< The one whose neighbours are being read.
  std::optional<Complaint> blaming;  ///< Set in a second reading, which stops at the blamed value.

 private:
  void unmet(const Require& require, std::span<const Statement> before) final;
  [[noreturn]] void blame(const Complaint& complaint);
  void stop_if_blamed(const Field& field, const Column& column, std::string_view place) const;

  std::optional<Flaw> flaw_;  ///< Set where the caller wants no message.
};

/// The reader for a format of arguments.
std::unique_ptr<Reader> argument_reader(const Format& format, std::string_view text, Work work);

constexpr std::int64_t kStepsOfAReading = 10 * kStepsOfACall;

}  // namespace upsolve::format
