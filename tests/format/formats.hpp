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
    "n: 1..200\np[n]: 1..n distinct\na[n]: -1e9..1e9 sorted distinct\nb[n]: 0..9 descending",
    "s: text(1..50, \"()\"), t: text(len(s), \"a-c\")\nl: 0..len(s) - 1, r: l..len(s) - 1",
    "n: 1..30, m: 2..30\nmaze[n]: text(m, \".#ST\")\nrequire count(maze, \"S\") == 1 == "
    "count(maze, \"T\")",
    "n: 1..52, card[n]: word(\"[2-9TJQKA][SDHC]\") distinct, last: word(\"0|-?[1-9][0-9]{0,30}\")",
    "n: 1..100\nname[n]: text(1..10, \"a-z\") sorted distinct",
    "n: 1..300\nedges: tree(n), w: 1..100\nroot: 1..n",
    "n: 1..300\nedges: tree(n) rooted\nboss: parents(n)\nup: parents(n) ordered from 0",
    "n: 1..60, m: 0..500\nedges: graph(n, m) simple connected, w: 1..9",
    "n: 1..60, m: 1..500\ndag: graph(n, m) directed acyclic simple\nany: graph(n, m) from 0",
    "n: 2..60, m: 0..99\nforest: graph(n, m) acyclic ordered\nmore: graph(n, m) loopless",
    "x: 0.00..1.00, y: x..2.5\nt: 1..\nrepeat t { z: -1.5..1e3 }",
    "n: 1..99, q: 1..99\nrepeat q {\none of { 1, i: 1..n, v: -9..9 | 2, i: 1..n, r: i..n | \"pop\" "
    "}\n}",
    "repeat 1..100 until \"0 0\" { a: 0..9, b: 0..9 }\nrepeat until end { s: text(3, \"01\") }",
    "n: 1..100\nrepeat n { x: 1..10, y: 1..10, z: 1..9 }\nrequire distinct(x, y)\nrequire "
    "sorted(x, y)",
    "n: 1..50\na[n]: 1..1e6\nrequire a[i] % a[i - 1] == 0 for i in 1..n - 1",
    "s: text(1..99, \"ab.\")\nrequire s[i] != s[i + 1] for i in 0..len(s) - 2",
    "n: 1..30\nrepeat n as i { row[i + 1]: 0..99 }",
    "t: 1..50\nrepeat t {\nn: 1..99, m: 1..99\ng[n]: text(m, \"01\")\ns: text(1..500, "
    "\"a\")\n}\nrequire sum(n * m) <= 900",
    "n: 1..99\na[n]: 1..1e9 distinct\nrequire a[i] < a[i + 1] for some i in 0..n - 2",
    "repeat 1..20 until \".\" { s: line(1..80, \" .ab\") }\nn: 1..9, t: line(n, \"a-z \")",
    "n: 1..50\nw[n]: word(1..20, \"a-z\")\nrequire sum(len(w)) <= 200\nx: 1..sum(len(w))",
    "s: text(1..30, \"a-c\"), t: text(len(s), \"a-c\")\nrequire s < t != \"b\"",
    "a[0..50]: -9..9 until \"0\", b[1..9]: 1..99 distinct until \"-1\"",
    "n: 2..60\na[n]: 0..9\nrequire sum(a[0..n / 2 - 1]) == sum(a[n / 2..n - 1])",
    "n: 1..50\nid[n]: 1..1e9 distinct\nrepeat n {\nx: 1..1e9\nrequire count(id, x) == 1\n}",
    "n: 1..20\nd[n][n]: 0..99\nrequire d[i][j] == d[j][i] for i in 0..n - 1 for j in 0..i",
    "n: {2, 4, 8..40}\na[n]: {-1, 1}\nrequire sum(a) == 0\np[n]: {-1, 1..n} distinct\nx: {0.5, 2}",
    "a[0..50]: -9..9 like \"[1,2,3]\", n: 0..9\ng[n][1..5]: {1, 5, 70} sorted like \"1, 2\"",
    "n: 1..40\ne: adjacency(n) simple connected, w: 1..9\nf: adjacency(n) directed from 0 until "
    "\"-1\"",
    "n: 2..40, m: 1..60\ne: adjacency(n, m) numbered sorted\nrequire reachable(e, 1, n)",
    "q: 1..30\nrepeat q {\nx: 1..9, one of { 1, one of { \"a\", y: 1..x | \"b\" } | 2 }\n}",
    "n: 2..60, s: brackets(n, \"()[]\")\nt[2]: brackets(1..30, \"<>\")",
    "n: 2..60, m: 1..99\ne: graph(n, m) directed simple\ns: 1..n, t: 1..n\nrequire s != t and "
    "reachable(e, s, t)",
    "h: 2..20, w: 2..20\ng[h]: text(w, \".#\")\nrequire reachable(g, 0, 0, h - 1, w - 1, \"#\")",
};

}  // namespace upsolve::format
