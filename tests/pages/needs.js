// Skips the tests of a browser that this system lacks, as Ubuntu does both.
'use strict';

const { spawnSync } = require('child_process');

/** The status by which CTest lists a file as skipped. */
const SKIPPED = 77;

/** The options of a test that starts `program`. With $UPSOLVE_REQUIRE_BROWSERS it is never skipped. */
function needs(program) {
  if (process.env.UPSOLVE_REQUIRE_BROWSERS) return {};
  const { status, stdout } = spawnSync(program, ['--version'], { encoding: 'utf8' });
  // A snap has a /tmp of its own, so it cannot open the tests' pages.
  if (status === 0 && !/\bsnap\b/.test(stdout)) return {};
  process.on('exit', () => { process.exitCode = process.exitCode || SKIPPED; });
  return { skip: `there is no usable ${program}` };
}

module.exports = { needs };
