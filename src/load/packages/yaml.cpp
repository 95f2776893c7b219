#include <yaml-cpp/depthguard.h>
#include <yaml-cpp/yaml.h>

#include "load/packages/manifest.hpp"
#include "support/errors.hpp"
#include "support/translation.hpp"

namespace upsolve::load {
namespace {

constexpr std::size_t kMostYamlBytes = 128 << 10;
constexpr std::size_t kMostExpandedBytes = 4 << 20;

/// The parser shares what an alias names. The copy does not, so it counts as it goes.
struct YamlCopier {
  const std::string& name;
  std::size_t values = 0;
  std::size_t bytes = 0;

  Setting copy(const YAML::Node& node, const std::string& key, std::size_t depth) {
    enforce_manifest_limits(name, depth, ++values);
    Setting made{.file = name, .key = key};
    if (node.IsScalar()) {
      made.kind = Setting::Kind::text;
      made.scalar = node.Scalar();
    }
    bytes += key.size() + made.scalar.size();
    if (bytes > kMostExpandedBytes)
      throw UserError(tr("{} expands past the limit of {} MB", name, kMostExpandedBytes >> 20));
    if (node.IsSequence()) {
      made.kind = Setting::Kind::list;
      for (const auto& item : node) made.children.push_back(copy(item, key, depth + 1));
    } else if (node.IsMap()) {
      made.kind = Setting::Kind::map;
      for (const auto& pair : node)
        made.children.push_back(copy(pair.second, pair.first.Scalar(), depth + 1));
    }
    return made;
  }
};

}  // namespace

Setting read_yaml(const std::filesystem::path& path, const std::string& name) {
  try {
    return YamlCopier{name}.copy(YAML::Load(manifest_text(path, name, kMostYamlBytes)), "", 0);
  } catch (const YAML::DeepRecursion& error) {
    enforce_manifest_limits(name, error.depth(), 0);
    throw;
  } catch (const YAML::Exception& error) {
    refuse_manifest(name, tr("line {}: {}", error.mark.line + 1, error.msg));
  }
}

}  // namespace upsolve::load
