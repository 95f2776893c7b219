#pragma once

#include <array>

namespace upsolve::format {

/// Formats that use every form of the language between them.
inline constexpr std::array kVariedFormats = {
    "h: 1..500, w: 1..500\nheight[w]: 0..h",
    "n: 4..50, m: 1..10\ncell[n][n]: 0..2\nrequire m <= count(cell, 2) <= 10",
    "n: 3..16\ncell[n][n]: 0..1\nrequire cell[0][0] == 0 and cell[0][1] == 0",
    "n: 1..100\nrepeat n {\np: 0..100, bid[p]: 1..36\n}",
    "t: 1..100\nrepeat t {\nn: 1..500\na[n]: -9e18..9e18\n}\nrequire sum(n) <= 500",
    "n: 1..1e5, m: 1..1e5\nrequire n * m <= 900\ng[n][m]: 0..9",
    "n: 1..99, q: 1..99\nrepeat q {\nl: 1..n, r: l + 1..n\n}",
    "n: 2..99, q: 1..99\nrepeat q {\nu: 1..n, v: 1..n\nrequire u != v\n}",
    "n: 1..60\na[2 * n]: 0..1e9\nrequire sum(a) == 1000 and max(a) >= 500",
    "n: 1..99\nrequire n % 2 == 0\na[n - 1]: 1..9\nrequire not (min(a) > 1) or n == 4",
};

}  // namespace upsolve::format
