// Wrong: a set holds the positions, but the loop still runs to N.
import java.util.*;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    int k = in.nextInt();
    if (k >= n) {
      System.out.println(0);
      return;
    }
    TreeSet<Integer> spots = new TreeSet<>();
    for (int i = 0; i < n; i++) spots.add(in.nextInt());
    List<Integer> x = new ArrayList<>(spots);
    int[] gaps = new int[n - 1];
    for (int i = 0; i < n - 1; i++) gaps[i] = x.get(i + 1) - x.get(i);
    Arrays.sort(gaps);
    int length = 0;
    for (int i = 0; i < n - k; i++) length += gaps[i];
    System.out.println(length);
  }
}
