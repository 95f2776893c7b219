// The working folder of one run: a file system in memory, of limited size. It is emptied after
// every run, so that no run can learn from an earlier one.
#pragma once

#include <vector>

#include "run/file.hpp"

namespace upsolve::run::inside {

class Scratch {
 public:
  Scratch() = default;
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  /// Empties the folder.
  ~Scratch();

  /// Adds read-only files.
  void put(const std::vector<File>& files) const;

  /// The regular files at any depth, named by their paths from the folder.
  std::vector<File> collect() const;
};

}  // namespace upsolve::run::inside
