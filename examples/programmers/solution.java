import java.util.Arrays;

class Solution {
    public int solution(int[] boxes, int k) {
        Arrays.sort(boxes);
        int taken = 0;
        for (int opened = 1; opened <= boxes.length; opened++) {
            taken += boxes[boxes.length - opened];
            if (taken > k) return opened;
        }
        return -1;
    }
}
