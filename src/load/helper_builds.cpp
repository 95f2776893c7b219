#include "load/helper_builds.hpp"

#include <algorithm>

#include "inputs/reversed/reverse_validator.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::load {
namespace {

/// The line of a compiler's message that names the error, or else the first line.
std::string telling_line(std::string_view message) {
  const std::vector<std::string_view> all = lines(message);
  for (const std::string_view line : all) {
    if (line.find("rror") != line.npos) return valid_utf8(line.substr(0, 200));
  }
  return all.empty() ? "" : valid_utf8(all.front().substr(0, 200));
}

template <typename Future>
bool is_ready(const Future& future, int milliseconds = 0) {
  return future.wait_for(std::chrono::milliseconds(milliseconds)) == std::future_status::ready;
}

}  // namespace

model::Message name_of(Role role, const ProgramPart& part) {
  using model::message;
  switch (role) {
    case Role::reference: return message("the-reference", part.name);
    case Role::checker: return message("the-checker", part.name);
    case Role::interactor: return message("the-interactor", part.name);
    case Role::generator: return message("the-generator", part.name);
    case Role::reverse_validator:
    case Role::validator: return message("the-validator", part.name);
    default: return message("the-program", part.name);
  }
}

std::shared_future<HelperBuilds::Helper> HelperBuilds::start(Role role, const ProgramPart& part) {
  const std::lock_guard lock(mutex_);
  const auto [build, is_new] = builds_.try_emplace({role, part.source.path.string()});
  if (!is_new) return build->second;
  const run::Source source =
      role == Role::reverse_validator ? inputs::as_a_reverse_validator(part.source) : part.source;
  run::BuildOptions options{.sandbox = sandbox_,
                            .given_files = role == Role::checker || role == Role::interactor};
  options.quick = role != Role::reference;
  options.deadline = Deadline(stop_.get_token());
  return build->second =
             std::async(std::launch::async, in_this_locale([=, name = name_of(role, part)] {
                          return std::make_shared<run::HelperProgram>(name, source, options);
                        }));
}

void HelperBuilds::start_later(std::vector<std::pair<Role, ProgramPart>> programs) {
  const std::lock_guard lock(mutex_);
  later_ = std::async(
      std::launch::async, in_this_locale([this, first = builds_, programs = std::move(programs)] {
        const auto ends_soon = [](const auto& build) { return is_ready(build.second, 20); };
        while (!first.empty() && std::ranges::none_of(first, ends_soon)) continue;
        for (const auto& [role, part] : programs) {
          if (!stop_.stop_requested()) start(role, part).wait();
        }
      }));
}

bool HelperBuilds::is_done(Role role, const ProgramPart& part) const {
  const std::lock_guard lock(mutex_);
  const auto build = builds_.find({role, part.source.path.string()});
  return build != builds_.end() && is_ready(build->second);
}

bool HelperBuilds::is_busy() const {
  const std::lock_guard lock(mutex_);
  return (later_.valid() && !is_ready(later_)) ||
         !std::ranges::all_of(builds_, [](const auto& build) { return is_ready(build.second); });
}

HelperBuilds::Helper HelperBuilds::get(Role role, const ProgramPart& part,
                                       const Deadline& deadline) {
  const std::shared_future<Helper> build = start(role, part);
  while (!is_ready(build, 20)) deadline.enforce();
  return build.get();
}

HelperBuilds::Helper HelperBuilds::get_or_warn(Role role, const ProgramPart& part,
                                               const Deadline& deadline) {
  std::string cause;
  try {
    return get(role, part, deadline);
  } catch (const model::ProblemError& error) {
    cause = std::get<std::string>(error.cause().values.back());
  } catch (const std::runtime_error& error) {
    cause = error.what();
  }
  const std::lock_guard lock(mutex_);
  if (unusable_.insert(part.source.path).second)
    warnings_.push_back(
        model::message("helper-passed-over", name_of(role, part), telling_line(cause)));
  return nullptr;
}

void HelperBuilds::warn(model::Message warning) {
  const std::lock_guard lock(mutex_);
  warnings_.push_back(std::move(warning));
}

std::vector<model::Message> HelperBuilds::warnings() const {
  const std::lock_guard lock(mutex_);
  return warnings_;
}

}  // namespace upsolve::load
