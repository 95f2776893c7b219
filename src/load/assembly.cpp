#include "load/assembly.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace upsolve::load {
namespace {

/// A folder's files are found by their full paths.
std::filesystem::path as_the_user_gave_it(const std::filesystem::path& format,
                                          const ProblemRequest& request) {
  const std::filesystem::path folder =
      request.name.empty() ? std::filesystem::path(request.solution.value_or("")).parent_path()
                           : std::filesystem::path(request.name);
  const std::filesystem::path given = folder / format.filename();
  std::error_code missing;
  return equivalent(given, format, missing) ? given : format;
}

/// Throws a fault of the file's own as `path:line:column: text`, which an editor can jump to.
void require_a_sound_format(const std::filesystem::path& file, std::string_view text) {
  try {
    format::parse(text);
  } catch (const format::FormatError& error) {
    throw UserError(fmt::format("{}:{}:{}: {}", file.string(), std::max<std::size_t>(error.line, 1),
                                std::max<std::size_t>(error.column, 1), error.reason));
  }
}

}  // namespace

format::Format Assembly::parse_format() const {
  try {
    return format::parse(problem.description.format, request.narrowings);
  } catch (const format::FormatError& error) {
    // The fault may also be in a narrowing, or in a format that no file holds.
    if (parts.format)
      require_a_sound_format(as_the_user_gave_it(*parts.format, request),
                             problem.description.format);
    throw UserError(
        fmt::format("{}: {}", parts.format.value_or(request.name).string(), error.what()));
  }
}

void Assembly::for_each_program(const std::function<void(Role, const ProgramPart&)>& visit) const {
  for (const ProgramPart& part : parts.validators) visit(Role::validator, part);
  for (const ProgramPart& part : parts.generators) visit(Role::generator, part);
  for (const ProgramPart& part : parts.references) visit(Role::reference, part);
  if (parts.checker) visit(Role::checker, *parts.checker);
  if (parts.interactor) visit(Role::interactor, *parts.interactor);
}

Helper Assembly::helper(Role role, const ProgramPart& part) {
  Helper built = parts.asked_for.contains(part.name) ? builds->get(role, part, deadline)
                                                     : builds->get_or_warn(role, part, deadline);
  if (built) used.names.push_back(built->name());
  return built;
}

std::shared_ptr<inputs::Generator> Assembly::generator(const ProgramPart& part) const {
  const inputs::Generator::Build build{
      name_of(Role::generator, part),
      [all = builds, part] { return all->is_done(Role::generator, part); },
      [all = builds, part](const Deadline& by) {
        return all->get_or_warn(Role::generator, part, by);
      }};
  return std::make_shared<inputs::Generator>(build, part.arguments,
                                             !parts.asked_for.contains(part.name));
}

inputs::ValidatorProgram validator_program(Helper program, const ProgramPart& part) {
  return {std::move(program), part.arguments, part.convention == Convention::icpc ? 42 : 0};
}

}  // namespace upsolve::load
