#include "export/zip.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include <cstring>
#include <memory>

#include "support/errors.hpp"

namespace upsolve::packaging {

void write_zip(const std::filesystem::path& path, const Files& files) {
  const std::unique_ptr<archive, decltype(&archive_write_free)> zip(archive_write_new(),
                                                                    archive_write_free);
  const auto need = [&](bool succeeded) {
    if (succeeded) return;
    const int cause = archive_errno(zip.get());
    const char* text = cause > 0 ? std::strerror(cause) : archive_error_string(zip.get());
    throw UserError(
        fmt::format("cannot write {}: {}", path.string(), text != nullptr ? text : "no room"));
  };
  need(archive_write_set_format_zip(zip.get()) == ARCHIVE_OK);
  need(archive_write_open_filename(zip.get(), path.c_str()) == ARCHIVE_OK);
  for (const auto& [name, bytes] : files) {
    // An entry with no time gets the earliest that a zip can hold, in every time zone.
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                              archive_entry_free);
    archive_entry_set_pathname(entry.get(), name.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | (is_executable(name) ? 0755 : 0644));
    archive_entry_set_size(entry.get(), std::ssize(bytes));
    need(archive_write_header(zip.get(), entry.get()) == ARCHIVE_OK);
    need(archive_write_data(zip.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
  }
  need(archive_write_close(zip.get()) == ARCHIVE_OK);
}

}  // namespace upsolve::packaging
