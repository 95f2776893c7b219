// Turns messages into words. Each file of this folder lists the wording for one part of upsolve.
//
// In a wording, {0} stands for the message's first value. What may follow a colon depends on it:
//
//   integer   {0} 1,200        {0:input} 1,200 inputs
//   real      {0} 0.3          {0:.2f} 0.30
//   text      {0} as it is     {0:translated} its own translation
//   list      {0:, } its messages, with that text between them
//
// A wording's translation has its id as the context, and names what it counts in its own words.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "model/message.hpp"

namespace upsolve::view {

struct Wording {
  std::string_view id;
  std::string_view text;
};

std::span<const Wording> check_wordings();
std::span<const Wording> collection_wordings();
std::span<const Wording> diagnosis_wordings();
std::span<const Wording> folder_wordings();
std::span<const Wording> judging_wordings();
std::span<const Wording> page_wordings();
std::span<const Wording> problem_wordings();
std::span<const Wording> run_wordings();
std::span<const Wording> verdict_wordings();

/// Those of every list above.
std::span<const Wording> all_wordings();

/// While it lives, this thread words things for the local page, which has buttons and no flags. A
/// message then takes the wording whose id is its own after "page:", if there is one.
class OnThePage {
 public:
  OnThePage();
  ~OnThePage();
  OnThePage(const OnThePage&) = delete;
  OnThePage& operator=(const OnThePage&) = delete;

 private:
  bool outer_;
};

bool is_on_the_page();

/// A place in `own_file`, named by its path or by its last part, is given by its line alone. Throws
/// std::logic_error for an unknown id.
std::string in_words(const model::Message& message, std::string_view own_file = "");

}  // namespace upsolve::view
