#include "check/generate.hpp"

#include "check/case.hpp"
#include "format/generate/smallest.hpp"
#include "support/errors.hpp"

namespace upsolve::check {
namespace {

constexpr std::size_t kSmallestToChooseFrom = 50;

format::Input generate_any_size(const model::Problem& problem, Random& random) {
  const std::int64_t largest = format::largest_size(problem.format);
  const std::int64_t reach = random.pick<std::int64_t>({4, 8, 8, 12, 12, 30, 100, largest});
  std::int64_t size = random.chance(8) ? largest : random.between<std::int64_t>(1, reach);
  // Left to chance, most answers would be 0 or -1.
  const int picky_tries = !problem.is_users() && random.chance(80) ? 10 : 0;
  for (int attempt = 0; attempt < 1000; ++attempt) {
    if (attempt % 20 == 19)
      size = random.between<std::int64_t>(1, std::max<std::int64_t>(size / 2, 8));
    const auto& shapes = problem.shapes;
    std::optional<Case> found =
        !shapes.empty() && random.chance(35)
            ? shaped(problem, random, shapes[random.below(shapes.size())], size)
            : drawn(problem, random,
                    {.size = size, .full = random.chance(50), .high = random.chance(8)});
    if (found && (attempt >= picky_tries || score(*found) > 0)) return std::move(found->input);
  }
  throw UserError("found no input that meets the problem's guarantee");
}

}  // namespace

format::Input generate(const model::Problem& problem, std::uint64_t seed, std::uint64_t index) {
  Random random(seed, index);
  try {
    return generate_any_size(problem, random);
  } catch (const format::FormatError&) {
    // A draw has tried smaller sizes already. Listing may still find what chance does not.
    std::vector<format::Input> listed =
        format::smallest_inputs(problem.format, kSmallestToChooseFrom);
    random.shuffle(listed);
    for (format::Input& input : listed) {
      if (!problem.broken_guarantee(input)) return std::move(input);
    }
    throw;
  }
}

}  // namespace upsolve::check
