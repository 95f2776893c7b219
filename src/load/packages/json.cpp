#include "load/packages/manifest.hpp"
#include "support/json/parse.hpp"

namespace upsolve::load {
namespace {

constexpr std::size_t kMostJsonBytes = 16 << 20;

Setting from_json(const nlohmann::ordered_json& node, const std::string& name,
                  const std::string& key) {
  Setting made{.file = name, .key = key.substr(0, 80)};
  if (node.is_structured()) {
    made.kind = node.is_object() ? Setting::Kind::map : Setting::Kind::list;
    for (auto item = node.begin(); item != node.end(); ++item)
      made.children.push_back(from_json(*item, name, node.is_object() ? item.key() : made.key));
  } else if (!node.is_null()) {
    made.kind = Setting::Kind::text;
    made.scalar = node.is_string() ? node.get<std::string>() : node.dump();
  }
  return made;
}

}  // namespace

Setting read_json(const std::filesystem::path& path, const std::string& name) {
  std::size_t values = 0;
  const auto count = [&](std::size_t depth) { enforce_manifest_limits(name, depth, ++values); };
  try {
    return from_json(parse_json(manifest_text(path, name, kMostJsonBytes), count), name, "");
  } catch (const nlohmann::json::exception& error) {
    const std::string_view what = error.what();
    refuse_manifest(name, what.substr(what.find(' ') + 1));  // After the exception's id.
  }
}

std::string json_string(const std::string& text) { return nlohmann::ordered_json(text).dump(); }

}  // namespace upsolve::load
