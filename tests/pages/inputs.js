// For each problem, a worked input with its answer, and an input at the limits that is hard to draw.
'use strict';

const series = (count, value) => Array.from({ length: count }, (_, at) => value(at)).join(' ');

const INPUTS = {
  arma: {
    small: '3 1 1  4 7 7  7', answer: '0\n0\n4',
    largest: `100 100 100 ${series(10000, (at) => 899 + (at * 37 + Math.floor(at / 100) * 11) % 101)}
      ${series(100, (at) => 900 + at)}`,
  },
  lab: {
    small: '4 1  0 2 2 0  1 1 1 1  1 1 1 1  1 1 1 1', answer: '2',
    // One corridor winds through the whole grid from ten viruses at its start.
    largest: `50 5 ${series(2500, (at) => {
      const row = Math.floor(at / 50);
      if (at < 10) return 2;
      return row % 2 === 1 && at % 50 !== (row % 4 === 1 ? 49 : 0) ? 1 : 0;
    })}`,
  },
  pipe: { small: `5 ${series(25, () => 0)}`, answer: '9', largest: `16 ${series(256, () => 0)}` },
  rain: { small: '3 4  3 0 0 3', answer: '6', largest: `500 500 ${series(500, (at) => (at * at * 7) % 501)}` },
  sensors: {
    small: '3 2  0 4 10', answer: '4',
    largest: `10000 1000 ${series(10000, (at) => (at * at * 7919) % 1999993 - 1000000)}`,
  },
  toto: {
    small: '3 2  1 1 2  1 1 1  1 1 1', answer: '2',
    largest: `100 100 ${series(100, (course) =>
      `100 ${100 - course} ${series(100, (at) => 1 + (at * 7 + course) % 36)}`)}`,
  },
};

module.exports = { INPUTS };
