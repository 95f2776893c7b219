const lines = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const heights = lines[1].split(" ").map(Number);

function runningMaxima(values) {
  let highest = 0;
  return values.map(value => highest = Math.max(highest, value));
}

const left = runningMaxima(heights);
const right = runningMaxima([...heights].reverse()).reverse();
console.log(heights.reduce((water, height, at) => water + Math.min(left[at], right[at]) - height, 0));
