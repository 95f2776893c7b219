// Wrong: slice() counts a negative N - K from the end.
const [n, k, ...x] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const rising = (a, b) => a - b;

x.sort(rising);
const gaps = [];
for (let i = 1; i < n; i++) gaps.push(x[i] - x[i - 1]);
const kept = gaps.sort(rising).slice(0, n - k);
console.log(kept.reduce((sum, gap) => sum + gap, 0));
