import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    in.nextInt();
    int[] heights = new int[in.nextInt()];
    for (int i = 0; i < heights.length; i++) heights[i] = in.nextInt();

    int left = 0;
    int right = heights.length - 1;
    int level = 0;
    int water = 0;
    while (left < right) {
      int lower = heights[left] < heights[right] ? heights[left++] : heights[right--];
      level = Math.max(level, lower);
      water += level - lower;
    }
    System.out.println(water);
  }
}
