/** Takes the place of java.util.Scanner in a copy with fast input. */
final class Scanner implements AutoCloseable {
  private final java.io.BufferedReader reader;
  private String line = "";
  private int at = 1;

  Scanner(java.io.InputStream in) {
    reader = new java.io.BufferedReader(new java.io.InputStreamReader(in), 1 << 16);
  }

  private boolean startLine() {
    try {
      line = reader.readLine();
    } catch (java.io.IOException error) {
      line = null;
    }
    at = 0;
    return line != null;
  }

  boolean hasNext() {
    while (line != null) {
      while (at < line.length() && line.charAt(at) <= ' ') at++;
      if (at < line.length()) return true;
      startLine();
    }
    return false;
  }

  String next() {
    hasNext();
    int start = at;
    while (at < line.length() && line.charAt(at) > ' ') at++;
    return line.substring(start, at);
  }

  String nextLine() {
    if (at > line.length()) startLine();
    String rest = line.substring(at);
    at = line.length() + 1;
    return rest;
  }

  boolean hasNextInt() { return hasNext(); }
  int nextInt() { return Integer.parseInt(next()); }
  long nextLong() { return Long.parseLong(next()); }
  double nextDouble() { return Double.parseDouble(next()); }
  public void close() {}
}

final class UpsolveOutput {
  static final java.io.PrintStream out = new java.io.PrintStream(new java.io.BufferedOutputStream(
      new java.io.FileOutputStream(java.io.FileDescriptor.out), 1 << 16), false);

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(out::flush));
  }
}
