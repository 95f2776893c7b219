// The list of the user's collections. docs/learner/collections.md describes how it is stored.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "model/credit.hpp"
#include "run/languages/known_libraries.hpp"

namespace upsolve::load {

/// A collection that is added by its name alone.
struct KnownCollection {
  std::string_view name;
  std::string_view source;
  std::string_view
      wanted;  ///< git's patterns for the files to clone, between spaces. Empty for all.
};

constexpr KnownCollection kTestcaseAc{"testcase-ac", "https://github.com/testcase-ac/testcase-ac"};
constexpr KnownCollection kLeetCode{
    "leetcode", "https://github.com/doocs/leetcode",
    "/LICENSE /solution/*/*/README_EN.md /solution/*/*/Solution*.*"};

/// The one with this name or URL. Null for any other.
const KnownCollection* known_collection(std::string_view word);

struct Collection {
  std::string name;
  std::string source;  ///< An absolute path if it is used in place, and otherwise a git URL.
  bool in_place = false;
  const run::KnownLibrary* library = nullptr;  ///< If it holds that, and no problems.

  /// upsolve's own folder for it, which holds its index and its clone.
  std::filesystem::path home() const;
  /// The folder that holds its problems.
  std::filesystem::path root() const;
  /// Without any password or token that the URL holds.
  std::string shown_source() const;
  model::Credit credit() const;
};

/// The folder of every collection's home.
std::filesystem::path collections_folder();

/// Whether it can be the name of a folder, and the start of an id.
bool is_a_collection_name(std::string_view name);

/// In the order in which they were added. Throws UserError for a list that is damaged, or that a
/// later release wrote in a newer version.
std::vector<Collection> read_collections();
void write_collections(const std::vector<Collection>& all);

/// The collections, and then the libraries that are cloned. The list does not hold those.
std::vector<Collection> collections_and_libraries();

}  // namespace upsolve::load
