/**
 * @param {number[][]} visits
 * @return {number}
 */
var longestStretch = function (visits) {
  visits.sort((one, other) => one[0] - other[0]);
  let [first, last] = visits[0];
  let longest = 0;
  for (const [start, end] of visits) {
    if (start > last) first = start;
    last = Math.max(last, end);
    longest = Math.max(longest, last - first);
  }
  return longest;
};
