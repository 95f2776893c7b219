import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
  record Cell(int row, int column, int time) {}

  static final int EMPTY = 0, WALL = 1, VIRUS = 2;
  static final int[] DR = {1, -1, 0, 0};
  static final int[] DC = {0, 0, 1, -1};

  static int n, m, emptyCells;
  static int[][] grid;
  static List<Cell> viruses = new ArrayList<>();
  static int best = Integer.MAX_VALUE;

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    StringTokenizer line = new StringTokenizer(in.readLine());
    n = Integer.parseInt(line.nextToken());
    m = Integer.parseInt(line.nextToken());
    grid = new int[n][n];
    for (int r = 0; r < n; r++) {
      line = new StringTokenizer(in.readLine());
      for (int c = 0; c < n; c++) {
        grid[r][c] = Integer.parseInt(line.nextToken());
        if (grid[r][c] == EMPTY) emptyCells++;
        if (grid[r][c] == VIRUS) viruses.add(new Cell(r, c, 0));
      }
    }

    choose(new Cell[m], 0, 0);
    System.out.println(best == Integer.MAX_VALUE ? -1 : best);
  }

  static void choose(Cell[] active, int count, int from) {
    if (count == m) {
      spread(active);
      return;
    }
    for (int i = from; i < viruses.size(); i++) {
      active[count] = viruses.get(i);
      choose(active, count + 1, i + 1);
    }
  }

  static void spread(Cell[] active) {
    boolean[][] visited = new boolean[n][n];
    Queue<Cell> queue = new ArrayDeque<>();
    for (Cell virus : active) {
      visited[virus.row][virus.column] = true;
      queue.add(virus);
    }

    int filled = 0;
    int time = 0;
    while (!queue.isEmpty()) {
      Cell cell = queue.remove();
      time = cell.time;
      for (int d = 0; d < 4; d++) {
        int r = cell.row + DR[d];
        int c = cell.column + DC[d];
        if (r < 0 || r >= n || c < 0 || c >= n) continue;
        if (visited[r][c] || grid[r][c] == WALL) continue;
        visited[r][c] = true;
        if (grid[r][c] == EMPTY) filled++;
        queue.add(new Cell(r, c, time + 1));
      }
    }
    if (filled == emptyCells) best = Math.min(best, time);
  }
}
