#include "run/build/cache.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>
#include <xxhash.h>

#include <algorithm>
#include <functional>
#include <thread>

#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/publish.hpp"

namespace upsolve::run {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kChecksumName = ".checksum";

std::string hash_of(std::string_view bytes) {
  const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
  return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

/// The same whatever the order of the files.
std::string checksum_of(const std::vector<File>& files) {
  std::uint64_t sum = 0;
  for (const File& file : files) {
    const auto seed = XXH3_64bits(file.name.data(), file.name.size());
    sum += XXH3_64bits_withSeed(file.bytes.data(), file.bytes.size(), seed);
  }
  return std::to_string(sum);
}

/// Tolerates files that another check removes meanwhile.
std::uintmax_t bytes_under(const fs::path& folder) {
  constexpr std::uintmax_t kBlock = 4096;
  std::uintmax_t total = kBlock;
  std::error_code gone;
  for (fs::recursive_directory_iterator part(folder, gone), end; part != end;
       part.increment(gone)) {
    const std::uintmax_t size = part->file_size(gone);
    total += gone ? kBlock : std::max(size, kBlock);
  }
  return total;
}

}  // namespace

CacheKey& CacheKey::add(std::string_view part) {
  parts_ += hash_of(part);
  return *this;
}

CacheKey& CacheKey::add_tool(const fs::path& tool) {
  std::error_code missing;
  return add(fmt::format("{} {} {}", tool.string(), file_size(tool, missing),
                         last_write_time(tool, missing).time_since_epoch().count()));
}

std::string CacheKey::hash() const { return hash_of(parts_); }

Cache::Cache() {
  try {
    folder_ = cache_folder() / "builds";
  } catch (const Unavailable&) {
    folder_.clear();
  }
}

Cache::Cache(fs::path folder, std::uintmax_t most_bytes)
    : folder_(std::move(folder)), most_bytes_(most_bytes) {}

std::optional<fs::path> Cache::find(const CacheKey& key) const {
  fs::path entry = folder_ / key.hash();
  std::error_code ignored;
  if (folder_.empty() || !is_directory(entry, ignored)) return std::nullopt;
  last_write_time(entry, fs::file_time_type::clock::now(), ignored);
  return entry;
}

std::optional<std::vector<File>> Cache::load(const CacheKey& key) const {
  const auto entry = find(key);
  if (!entry) return std::nullopt;
  std::error_code ignored;
  try {
    std::vector<File> files;
    for (const fs::directory_entry& part : fs::recursive_directory_iterator(*entry)) {
      if (part.is_directory() || part.path().filename() == kChecksumName) continue;
      files.push_back({part.path().lexically_relative(*entry), read_file(part.path())});
    }
    if (read_file(*entry / kChecksumName) == checksum_of(files)) return files;
    remove_all(*entry, ignored);
  } catch (const std::runtime_error&) {
    remove_all(*entry, ignored);
  }
  return std::nullopt;
}

void Cache::store(const CacheKey& key, const std::vector<File>& files) const {
  try {
    create_directories(folder_);
    const auto write = [&](const fs::path& draft) {
      create_directory(draft);
      permissions(draft, fs::perms::owner_all);
      for (const File& file : files) {
        const fs::path path = draft / file.name;
        create_directories(path.parent_path());
        write_file(path, file.bytes);
      }
      write_file(draft / kChecksumName, checksum_of(files));
    };
    if (publish(folder_ / key.hash(), Replace::nothing, write)) trim();
  } catch (const std::runtime_error&) {
    return;  // The cache cannot be written.
  }
}

std::optional<Descriptor> Cache::lock(const Deadline& deadline) const {
  std::error_code ignored;
  create_directories(folder_, ignored);
  Descriptor folder(open(folder_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (access(folder_.c_str(), W_OK) != 0) return std::nullopt;
  while (flock(folder.get(), LOCK_EX | LOCK_NB) != 0) {
    if (errno != EWOULDBLOCK) return std::nullopt;
    deadline.enforce();
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return folder;
}

void Cache::trim() const {
  std::error_code gone;
  std::vector<std::pair<fs::file_time_type, fs::path>> entries;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_)) {
    entries.emplace_back(entry.last_write_time(gone), entry.path());
  }
  std::ranges::sort(entries, std::greater{});
  std::uintmax_t total = 0;
  for (const auto& [used, entry] : entries) {
    total += bytes_under(entry);
    if (total > most_bytes_) remove_all(entry, gone);
  }
}

}  // namespace upsolve::run
