#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include <algorithm>
#include <clocale>
#include <fstream>
#include <memory>

#include "load/packages/layouts.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::load {

namespace fs = std::filesystem;

namespace {

constexpr std::int64_t kMostZipEntries = 20'000;
constexpr std::int64_t kMostUnpackedBytes = 512 << 20;

/// libarchive converts names to the thread's locale, and the "C" locale has only ASCII.
class Utf8Names {
 public:
  Utf8Names() = default;
  Utf8Names(const Utf8Names&) = delete;
  Utf8Names& operator=(const Utf8Names&) = delete;
  ~Utf8Names() {
    uselocale(before_);
    if (utf8_ != nullptr) freelocale(utf8_);
  }

 private:
  locale_t utf8_ = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  locale_t before_ = uselocale(utf8_);
};

/// One pass over a zip's entries.
class ZipReader {
 public:
  explicit ZipReader(fs::path zip) : zip_(std::move(zip)) {
    archive_read_support_format_zip_seekable(reader_.get());
    if (archive_read_open_filename(reader_.get(), zip_.c_str(), 1 << 16) != ARCHIVE_OK)
      refuse(std::string(
          tr("is no zip, or is cut short; give a problem's folder or a whole zip of it")));
  }

  /// Null after the last one.
  archive_entry* next() {
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(reader_.get(), &entry);
    if (status == ARCHIVE_EOF) return nullptr;
    if (status < ARCHIVE_WARN || archive_entry_pathname(entry) == nullptr) refuse_as_damaged();
    if (archive_entry_is_encrypted(entry) != 0)
      refuse(std::string(tr("has a password; unpack it yourself")));
    return entry;
  }

  fs::path path_of(archive_entry* entry) const {
    std::string name = archive_entry_pathname(entry);
    std::ranges::replace(name, '\\', '/');
    const fs::path path = name;
    if (path.is_absolute() || std::count(path.begin(), path.end(), "..") > 0)
      refuse(tr("names the path {}, which is outside it", name.substr(0, 200)));
    if (static_cast<std::size_t>(std::distance(path.begin(), path.end())) > kDeepestFolder)
      refuse(tr("nests deeper than the limit of {} folders", kDeepestFolder));
    return path.lexically_normal();
  }

  /// Writes no more than the entry has declared.
  void save(archive_entry* entry, const fs::path& path) {
    std::ofstream file(path, std::ios::binary);
    std::int64_t left = archive_entry_size(entry);
    while (const auto count = archive_read_data(reader_.get(), buffer_.data(), buffer_.size())) {
      left -= count;
      if (count < 0 || left < 0) refuse_as_damaged();
      file.write(buffer_.data(), count);
    }
    if (!file.flush()) refuse(tr("cannot be unpacked: cannot write {}", path.string()));
    if ((archive_entry_perm(entry) & S_IXUSR) != 0)
      fs::permissions(path, fs::perms::owner_exec, fs::perm_options::add);
  }

  [[noreturn]] void refuse(std::string_view why) const {
    throw UserError(fmt::format("{} {}", zip_.string(), why));
  }

 private:
  [[noreturn]] void refuse_as_damaged() const {
    const char* why = archive_error_string(reader_.get());
    refuse_manifest(zip_, why != nullptr ? why : tr("an entry does not match its header"));
  }

  fs::path zip_;
  std::unique_ptr<archive, int (*)(archive*)> reader_{archive_read_new(), archive_read_free};
  std::string buffer_ = std::string(1 << 16, '\0');
};

/// Reads the headers alone, so that a refusal is quick and writes nothing.
void enforce_zip_limits(const fs::path& zip) {
  ZipReader reader(zip);
  std::int64_t entries = 0;
  std::int64_t bytes = 0;
  std::set<fs::path> folders;
  while (archive_entry* entry = reader.next()) {
    fs::path folder = reader.path_of(entry).parent_path();
    while (!folder.empty() && folders.insert(folder).second) folder = folder.parent_path();
    if (std::max<std::int64_t>(++entries, folders.size()) > kMostZipEntries) {
      reader.refuse(tr("holds more than the limit of {} files; unpack it yourself",
                       with_commas(kMostZipEntries)));
    }
    const std::int64_t size = archive_entry_size(entry);
    if (size < 0 || size > kMostUnpackedBytes - bytes) {
      reader.refuse(tr("unpacks to more than the limit of {} MB; unpack it yourself",
                       kMostUnpackedBytes >> 20));
    }
    bytes += size;
  }
}

}  // namespace

void unpack_zip(const fs::path& zip, const fs::path& folder) {
  const Utf8Names names;
  enforce_zip_limits(zip);
  ZipReader reader(zip);
  std::vector<std::pair<fs::path, fs::path>> links;
  try {
    while (archive_entry* entry = reader.next()) {
      const fs::path path = folder / reader.path_of(entry);
      fs::create_directories(path.parent_path());
      if (const char* target = archive_entry_symlink(entry)) {
        links.emplace_back(path, target);
      } else if (archive_entry_filetype(entry) == AE_IFREG && path.has_filename()) {
        reader.save(entry, path);
      }
    }
    // Links come after every file and folder, so nothing is written through one.
    for (const auto& [path, target] : links) fs::create_symlink(target, path);
    for (const auto& [path, target] : links) {
      if (target.is_relative() &&
          is_inside(fs::weakly_canonical(path.parent_path() / target), folder)) {
        continue;
      }
      reader.refuse(tr("holds the link {}, which leads outside it",
                       path.lexically_relative(folder).string()));
    }
  } catch (const fs::filesystem_error& error) {
    reader.refuse(tr("cannot be unpacked: {}", error.code().message()));
  }
}

}  // namespace upsolve::load
