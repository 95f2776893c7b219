// What is kept between checks: built programs, a precompiled header, where tools live.
//
// An entry is a folder named by the hash of all that went into it. It is filled under another name
// and then renamed, so two checks at once see all of it or none. The cache only saves time, so
// whatever goes wrong with it counts as a miss.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "run/file.hpp"
#include "run/sandbox/descriptor.hpp"
#include "support/deadline.hpp"

namespace upsolve::run {

/// Everything that an entry depends on.
class CacheKey {
 public:
  CacheKey& add(std::string_view part);
  /// A tool counts as the same while its path, size and time of change are.
  CacheKey& add_tool(const std::filesystem::path& tool);

  std::string hash() const;

 private:
  std::string parts_;
};

class Cache {
 public:
  /// The user's own, under cache_folder().
  Cache();
  Cache(std::filesystem::path folder, std::uintmax_t most_bytes);

  /// The entry's folder, which now counts as recently used.
  std::optional<std::filesystem::path> find(const CacheKey& key) const;

  /// The entry's files, unless one is missing or damaged.
  std::optional<std::vector<File>> load(const CacheKey& key) const;

  /// Adds an entry, and drops those unused for longest until the cache is within its size.
  void store(const CacheKey& key, const std::vector<File>& files) const;

  /// Locks the cache, so that slow shared work is done once. Nothing if the cache cannot be
  /// written.
  std::optional<Descriptor> lock(const Deadline& deadline) const;

 private:
  void trim() const;

  std::filesystem::path folder_;  ///< Empty for a user without a home.
  std::uintmax_t most_bytes_ = std::uintmax_t{1} << 30;
};

}  // namespace upsolve::run
