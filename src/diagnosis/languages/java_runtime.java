/** The runtime of an instrumented build, which starts ENTRY. prober.hpp has the protocol. */
final class Upsolve {
  static int edit;
  private static char probe;
  private static long allowed;
  private static long deadline = Long.MAX_VALUE;
  private static long nextSample;
  private static int current;
  private static int calls;
  private static final boolean[] isReported = new boolean[1 << 16];

  static boolean at(int line) {
    if (probe == 'b') {
      int slot = (current * 1021 + line) % isReported.length;
      if (!isReported[slot]) report(current, line);
      isReported[slot] = true;
    }
    if (probe == 's' || ++calls % 256 == 0) watchTheClock();
    current = line;
    return true;
  }

  static void use(Object value) {}

  private static void watchTheClock() {
    long now = System.nanoTime();
    for (; probe == 's' && nextSample < now; nextSample += 4_000_000) report(0, current);
    // Until here the time may have gone into loading classes, which says nothing of a loop.
    if (deadline == Long.MAX_VALUE) deadline = now + allowed;
    if (now > deadline) System.exit(9);
  }

  private static void report(int before, int line) {
    System.err.println("\n@upsolve ".concat(String.valueOf(before))
        .concat(" ").concat(String.valueOf(line)));
  }

  public static void main(String[] arguments) throws Throwable {
    edit = Integer.parseInt(arguments[0]);
    probe = arguments[1].charAt(0);
    nextSample = System.nanoTime();
    allowed = 1_000_000 * Long.parseLong(arguments[2]);
    java.lang.reflect.Method main =
        Class.forName("ENTRY").getMethod("main", String[].class);
    main.setAccessible(true);
    try {
      main.invoke(null, (Object) new String[0]);
    } catch (java.lang.reflect.InvocationTargetException error) {
      throw error.getCause();
    }
  }
}
