// YAML, TOML and JSON manifests as one kind of tree, read under limits of size and depth.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace upsolve::load {

constexpr std::size_t kDeepestManifest = 32;
constexpr std::size_t kMostManifestValues = 20'000;

/// A value in a manifest. What is asked of a value of the wrong kind throws UserError.
struct Setting {
  enum class Kind { absent, text, number, list, map };

  Kind kind = Kind::absent;
  std::string file;  ///< For messages.
  std::string key;   ///< An item of a list has its list's.
  std::string scalar;
  std::vector<Setting> children;

  explicit operator bool() const { return kind != Kind::absent; }
  /// Absent if there is no such key.
  const Setting& operator[](std::string_view name) const;
  const std::vector<Setting>& items() const;
  /// Empty if absent.
  const std::string& text() const;
  /// A list's items, or a text's words.
  std::vector<std::string> words() const;
  bool is_true() const;
  std::optional<double> number(double most) const;
  /// A limit whose unit is one `per`th of a second or a megabyte. None if absent or 0.
  std::optional<double> seconds(double per = 1) const;
  std::optional<std::int64_t> megabytes(double per = 1) const;

  /// The name of a file in a run's working folder. Empty if absent, or for a standard stream.
  std::string file_name() const;
  /// The keys of a map that are not among the `known` words, and yet are named like a rule of
  /// judging. To pass over one of those could change a verdict.
  std::vector<std::string> unknown_rules(std::string_view known) const;

  [[noreturn]] void refuse(std::string_view wanted) const;
};

/// A value from a file of another syntax. It is absent if the text is blank.
Setting plain_setting(const std::string& file, std::string_view key, std::string_view text);

/// A text file in UTF-8, without its byte-order mark. `name` is for messages.
std::string manifest_text(const std::filesystem::path& path, const std::string& name,
                          std::size_t most_bytes);

[[noreturn]] void refuse_manifest(const std::string& name, std::string_view why);
/// Throws UserError past kDeepestManifest or kMostManifestValues.
void enforce_manifest_limits(const std::string& name, std::size_t depth, std::size_t values);

Setting read_yaml(const std::filesystem::path& path, const std::string& name);
Setting read_toml(const std::filesystem::path& path, const std::string& name);
Setting read_json(const std::filesystem::path& path, const std::string& name);

/// Valid UTF-8 as a string of JSON, with its quotes.
std::string json_string(const std::string& text);

}  // namespace upsolve::load
