#include "app/saved_tests.hpp"

#include <fmt/format.h>

#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/publish.hpp"
#include "support/translation.hpp"

namespace upsolve::app {

void require_a_place_for_tests(const std::filesystem::path& folder) {
  if (std::error_code missing; exists(folder, missing) && !is_directory(folder, missing))
    throw UserError(tr("--save takes a folder, and {} is a file", folder.string()));
}

std::filesystem::path save_as_test(const std::filesystem::path& folder,
                                   const model::Counterexample& found) {
  std::error_code error;
  create_directories(folder, error);
  if (error) throw UserError(tr("cannot make the folder {}: {}", folder.string(), error.message()));
  for (int number = 1;; ++number) {
    const auto file = [&](std::string_view extension) {
      return folder / fmt::format("counterexample-{}.{}", number, extension);
    };
    const bool is_known = is_regular_file(file("in")) && read_file(file("in")) == found.input;
    // Another input must not take over an answer that was left behind.
    const bool is_taken = exists(file("ans")) || exists(file("out")) || exists(file("a"));
    if (!is_known && (is_taken || !publish_file(file("in"), Replace::nothing, found.input)))
      continue;
    if (found.expected && !is_taken) publish_file(file("ans"), Replace::nothing, *found.expected);
    return file("in");
  }
}

}  // namespace upsolve::app
