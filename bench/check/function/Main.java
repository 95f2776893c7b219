class Solution {
  public int water(int h, int[] heights) {
    int left = 0;
    int right = heights.length - 1;
    int level = 0;
    int water = 0;
    while (left < right) {
      int lower = heights[left] < heights[right] ? heights[left++] : heights[right--];
      level = Math.max(level, lower);
      water += level - lower;
    }
    return water;
  }
}
