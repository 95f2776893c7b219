// The working folder of one run: in namespaces, a file system in memory. It is emptied after every
// run, so that no run can learn from an earlier one.
#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "run/file.hpp"

namespace upsolve::run::supervisor {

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
  /// Those of these files that are there.
  std::vector<File> collect(const std::vector<std::string>& names) const;
};

/// What the folder holds now. Even an empty file takes a page.
std::int64_t scratch_bytes();

/// Without namespaces, a private folder holds program/ and scratch/. The supervisor removes it,
/// since it still runs when upsolve has been killed.
class StandInRoot {
 public:
  explicit StandInRoot(std::filesystem::path path) : path_(std::move(path)) {}
  StandInRoot(const StandInRoot&) = delete;
  StandInRoot& operator=(const StandInRoot&) = delete;
  ~StandInRoot();

  /// Writes the program's files, and makes scratch the working folder.
  void populate(const std::vector<File>& files) const;

 private:
  std::filesystem::path path_;
};

}  // namespace upsolve::run::supervisor
