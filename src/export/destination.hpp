#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "export/package.hpp"

namespace upsolve::packaging {

enum class Container { folder, zip };

/// A path that an export may take. A package arrives there whole or not at all.
class Destination {
 public:
  /// Throws UserError unless the path is free, or may be replaced and holds none of `inputs`.
  Destination(const std::string& path, bool force, std::vector<std::string> inputs);

  /// Throws UserError, and then leaves the path as it was.
  void publish(const Files& files, Container container) const;

  const std::filesystem::path& path() const { return path_; }

 private:
  void refuse_unless_replaceable() const;

  std::string given_;
  std::filesystem::path path_;  ///< Absolute, with no link but perhaps its last part.
  bool force_;
  std::vector<std::string> inputs_;
};

}  // namespace upsolve::packaging
