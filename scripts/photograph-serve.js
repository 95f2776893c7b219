// node scripts/photograph-serve.js OUT: checks a wrong program on the local page, and saves a PNG.
'use strict';

const { Browser } = require('../tests/pages/browser');
const { Served } = require('../tests/pages/served');
const { User } = require('../tests/pages/user');

const WRONG_DIAMETER = `n = int(input())
near = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    a, b = map(int, input().split())
    near[a].append(b)
    near[b].append(b)

def farthest(start):
    order, seen = [(start, 0)], {start}
    for vertex, depth in order:
        for other in near[vertex]:
            if other not in seen:
                seen.add(other)
                order.append((other, depth + 1))
    return order[-1]

end, _ = farthest(1)
print(farthest(end)[1])
`;

async function photograph(out) {
  const server = new Served();
  server.copyExample('diameter');
  server.environment.UPSOLVE_DIAGNOSE = '80';
  await server.start();
  const browser = await Browser.start();
  try {
    const user = new User(browser, server);
    await user.open({ width: 1300, height: 840 });
    await user.choose('diameter', /diameter/);
    await user.drop(WRONG_DIAMETER);
    await user.check(/wrong answer/);
    await user.sees('.result .reveal', /Show the edit/);
    await browser.screenshot(out, 'body');
  } finally {
    await browser.close();
    await server.remove();
  }
}

photograph(process.argv[2]);
