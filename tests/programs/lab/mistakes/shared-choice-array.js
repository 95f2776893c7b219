// Wrong: saves the same array for every choice, so all of them end up as the last one.
const [n, m, ...cells] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const viruses = [...cells.keys()].filter((at) => cells[at] === 2);

function timeToFill(active) {
  const seconds = cells.map((_, at) => (active.includes(at) ? 0 : Infinity));
  const queue = [...active];
  for (const at of queue) {
    const r = Math.floor(at / n);
    const c = at % n;
    for (const [nr, nc] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
      if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
      const next = nr * n + nc;
      if (cells[next] === 1 || seconds[next] !== Infinity) continue;
      seconds[next] = seconds[at] + 1;
      queue.push(next);
    }
  }
  return Math.max(0, ...seconds.filter((_, at) => cells[at] === 0));
}

const choices = [];
const chosen = new Array(m);

function choose(from, count) {
  if (count === m) {
    choices.push(chosen);
    return;
  }
  for (let i = from; i <= viruses.length - (m - count); i++) {
    chosen[count] = viruses[i];
    choose(i + 1, count + 1);
  }
}

choose(0, 0);
const best = Math.min(...choices.map(timeToFill));
console.log(best === Infinity ? -1 : best);
