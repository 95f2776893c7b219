// Wrong: sort() without a comparison orders the positions as text.
const [n, k, ...x] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);

x.sort();
const gaps = x.slice(1).map((position, i) => position - x[i]);
gaps.sort((a, b) => a - b);

let length = 0;
for (let i = 0; i < n - k; i++) length += gaps[i];
console.log(length);
