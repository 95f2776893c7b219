#include <fmt/format.h>
#include <toml++/toml.h>

#include "load/packages/manifest.hpp"
#include "support/translation.hpp"

namespace upsolve::load {
namespace {

/// Small, because the parser recurses once for each part of a dotted key.
constexpr std::size_t kMostTomlBytes = 16 << 10;

Setting from_toml(const toml::node& node, const std::string& name, std::string_view key,
                  std::size_t depth) {
  enforce_manifest_limits(name, depth, 0);
  Setting made{.kind = Setting::Kind::text, .file = name, .key = std::string(key)};
  if (const auto* table = node.as_table()) {
    made.kind = Setting::Kind::map;
    for (const auto& [inner, value] : *table)
      made.children.push_back(from_toml(value, name, inner.str(), depth + 1));
  } else if (const auto* array = node.as_array()) {
    made.kind = Setting::Kind::list;
    for (const toml::node& item : *array)
      made.children.push_back(from_toml(item, name, key, depth + 1));
  } else if (const auto* integer = node.as_integer()) {
    made.kind = Setting::Kind::number;
    made.scalar = std::to_string(integer->get());
  } else if (const auto* real = node.as_floating_point()) {
    made.kind = Setting::Kind::number;
    made.scalar = fmt::format("{}", real->get());
    if (made.scalar.find_first_not_of("-0123456789") == std::string::npos) made.scalar += ".0";
  } else if (const auto* truth = node.as_boolean()) {
    made.scalar = truth->get() ? "true" : "false";
  } else if (const auto* text = node.as_string()) {
    made.scalar = text->get();
  }
  return made;
}

}  // namespace

Setting read_toml(const std::filesystem::path& path, const std::string& name) {
  try {
    return from_toml(toml::parse(manifest_text(path, name, kMostTomlBytes)), name, "", 0);
  } catch (const toml::parse_error& error) {
    refuse_manifest(name, tr("line {}: {}", error.source().begin.line, error.description()));
  }
}

}  // namespace upsolve::load
