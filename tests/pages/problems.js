// Small problems for the page's tests, as judges and collections would give them.
'use strict';

const STATEMENT = `<h1>Highest Peak</h1><p>Time limit: 1 second</p><p>Find the highest of some peaks.</p>
<h2>Input</h2><p>The first line contains an integer <var>n</var> (1 ≤ <var>n</var> ≤ 10<sup>3</sup>).</p>
<p>The second line contains <var>n</var> integers <var>a<sub>1</sub></var>, …, <var>a<sub>n</sub></var>
(-10<sup>9</sup> ≤ <var>a<sub>i</sub></var> ≤ 10<sup>9</sup>).</p>
<h2>Output</h2><p>Print the largest.</p>
<h2>Sample Input</h2><pre>3\n1 5 2\n</pre><h2>Sample Output</h2><pre>5\n</pre>`;

const KOREAN_STATEMENT = `<h1>가장 높은 봉우리</h1><h2>문제</h2><p>가장 높은 봉우리를 찾으시오.</p>
<h2>입력</h2><p>첫째 줄에 정수 n이 주어진다. (1 ≤ n ≤ 10<sup>3</sup>)</p>
<p>둘째 줄에 정수 a<sub>1</sub>, ..., a<sub>n</sub>이 주어진다. (-10<sup>9</sup> ≤ a<sub>i</sub> ≤ 10<sup>9</sup>)</p>
<h2>출력</h2><p>가장 큰 수를 출력한다.</p>
<h2>예제 입력 1</h2><pre>3\n1 5 2\n</pre><h2>예제 출력 1</h2><pre>5\n</pre>`;

const ACCEPTED = 'input()\nprint(max(map(int, input().split())))\n';
/** With 1 it misses the last peak, on line 4. */
const peaksBut = (count) => `n = int(input())
a = list(map(int, input().split()))
best = a[0]
for i in range(n - ${count}):
    best = max(best, a[i])
print(best)
`;

/** With 1 it misses the last peak, on line 4. */
const functionBut = (count) => `class Solution:
    def highestPeak(self, nums: List[int]) -> int:
        best = nums[0]
        for i in range(len(nums) - ${count}):
            best = max(best, nums[i])
        return best
`;

const LEETCODE = {
  'solution/0000-0099/0056.Highest Peak/README_EN.md': `# [56. Highest Peak](https://leetcode.com/problems/highest-peak)

## Description

<p>Given an integer array <code>nums</code>, return its largest element.</p>
<p><strong class="example">Example 1:</strong></p>
<pre>
<strong>Input:</strong> nums = [1,5,2]
<strong>Output:</strong> 5
</pre>
<p><strong>Constraints:</strong></p>
<ul>
<li><code>1 &lt;= nums.length &lt;= 100</code></li>
<li><code>-10<sup>4</sup> &lt;= nums[i] &lt;= 10<sup>4</sup></code></li>
</ul>
`,
  'solution/0000-0099/0056.Highest Peak/Solution.py':
    'class Solution:\n    def highestPeak(self, nums: List[int]) -> int:\n        return max(nums)\n',
};

const SUM = 'print(sum(map(int, input().split())))\n';
const baekjoon = (number, title, files = {}) => Object.fromEntries(Object.entries({
  'metadata.yaml': `title: ${title}\nexternalLink: https://www.acmicpc.net/problem/${number}\n`,
  'generator.py': 'print(9, 9)\n',
  ...files,
}).map(([name, text]) => [`boj/${number}/${name}`, text]));

const TESTCASE_AC = {
  ...baekjoon(1000, 'A+B', { 'correct.py': SUM }),
  ...baekjoon(1644, '소수의 연속합', { 'correct.py': SUM }),
  ...baekjoon(1912, '연속합'),
  ...baekjoon(11912, '격자'),
};

module.exports = { ACCEPTED, KOREAN_STATEMENT, LEETCODE, STATEMENT, SUM, TESTCASE_AC, functionBut, peaksBut };
