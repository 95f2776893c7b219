import java.io.PrintStream;
import java.lang.reflect.*;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.*;

/**
 * Calls a solution that is a function. functions/driver.hpp has the protocol.
 *
 * <p>It is compiled apart from the solution, and learns the types by reflection. It keeps nothing
 * between calls, so a warm worker loads it only once.
 */
public final class UpsolveDriver {
  /** Ends a run with its message, and with no stack trace. */
  private static final class Stop extends RuntimeException {
    Stop(String message) {
      super(message, null, false, false);
    }
  }

  public static void main(String[] unused) throws Throwable {
    PrintStream out = System.out;
    System.setOut(System.err);
    try {
      String input = new String(System.in.readAllBytes(), StandardCharsets.UTF_8);
      out.write(answer(input).getBytes(StandardCharsets.UTF_8));
      out.flush();
    } catch (Stop stop) {
      System.err.println(stop.getMessage());
      System.exit(1);
    } catch (InvocationTargetException error) {
      throw withoutOwnFrames(error.getCause());
    } catch (Throwable error) {
      throw withoutOwnFrames(error);
    }
  }

  private static String answer(String input) throws ReflectiveOperationException {
    String[] function = System.getenv("UPSOLVE_FUNCTION").split(" ");
    int count = function.length - 3;
    List<String> lines = new ArrayList<>();
    for (String line : input.split("\n")) if (!line.isBlank()) lines.add(line);
    if (lines.size() != count) throw refusal("count", lines.size());

    Class<?> owner = Thread.currentThread().getContextClassLoader().loadClass(function[0]);
    Stop refusal = null;
    // Of overloads, the first that can take the arguments is called.
    for (Method method : methods(owner, function[1], count)) {
      Type[] types = method.getGenericParameterTypes();
      Object[] arguments = new Object[count];
      try {
        for (int i = 0; i < count; i++) arguments[i] = new Reader(lines.get(i), i + 1).all(types[i]);
      } catch (Stop stop) {
        if (refusal == null) refusal = stop;
        continue;
      }
      method.setAccessible(true);
      Object result = method.invoke(instance(constructorOf(owner)), arguments);
      boolean inPlace = method.getReturnType() == void.class && count > 0;
      StringBuilder text = new StringBuilder();
      write(text, inPlace ? arguments[0] : result, inPlace ? types[0] : method.getGenericReturnType());
      return text.append('\n').toString();
    }
    throw refusal != null ? refusal : new Stop("The solution has no method " + function[1] + ".");
  }

  /** The public ones come first. */
  private static List<Method> methods(Class<?> owner, String name, int count) {
    List<Method> found = new ArrayList<>();
    for (Method method : owner.getDeclaredMethods()) {
      if (!method.getName().equals(name) || method.getParameterCount() != count) continue;
      found.add(Modifier.isPublic(method.getModifiers()) ? 0 : found.size(), method);
    }
    return found;
  }

  private static Stop refusal(String reason, int number) {
    return new Stop("\n@upsolve-arguments " + reason + " " + number);
  }

  private static Throwable withoutOwnFrames(Throwable error) {
    Set<Throwable> seen = new HashSet<>();
    for (Throwable one = error; one != null && seen.add(one); one = one.getCause()) {
      StackTraceElement[] frames = one.getStackTrace();
      int end = 0;
      while (end < frames.length && !frames[end].getClassName().startsWith("UpsolveDriver")) end++;
      while (end > 0 && frames[end - 1].getModuleName() != null) end--;
      one.setStackTrace(Arrays.copyOf(frames, end));
    }
    return error;
  }

  /** The one with the fewest parameters. */
  private static Constructor<?> constructorOf(Class<?> type) {
    Constructor<?> best = null;
    for (Constructor<?> one : type.getDeclaredConstructors())
      if (best == null || one.getParameterCount() < best.getParameterCount()) best = one;
    best.setAccessible(true);
    return best;
  }

  private static Object instance(Constructor<?> constructor) throws ReflectiveOperationException {
    Class<?>[] types = constructor.getParameterTypes();
    Object[] zeros = new Object[types.length];
    for (int i = 0; i < types.length; i++) zeros[i] = Array.get(Array.newInstance(types[i], 1), 0);
    return constructor.newInstance(zeros);
  }

  private static Class<?> classOf(Type type) {
    if (type instanceof ParameterizedType) return classOf(((ParameterizedType) type).getRawType());
    if (type instanceof GenericArrayType) return Array.newInstance(classOf(itemOf(type)), 0).getClass();
    return type instanceof Class ? (Class<?>) type : Object.class;
  }

  private static Type itemOf(Type type) {
    if (type instanceof ParameterizedType) return ((ParameterizedType) type).getActualTypeArguments()[0];
    if (type instanceof GenericArrayType) return ((GenericArrayType) type).getGenericComponentType();
    return classOf(type).isArray() ? classOf(type).getComponentType() : Object.class;
  }

  /** The fields of ListNode or TreeNode, which may be the solution's own class. */
  private static final class Nodes {
    final Field value;
    final Field[] links;

    static boolean isNode(Class<?> type) {
      return type.getName().endsWith("ListNode") || type.getName().endsWith("TreeNode");
    }

    Nodes(Class<?> type) throws NoSuchFieldException {
      value = type.getDeclaredField("val");
      links = type.getName().endsWith("ListNode")
          ? new Field[] {type.getDeclaredField("next")}
          : new Field[] {type.getDeclaredField("left"), type.getDeclaredField("right")};
      value.setAccessible(true);
      AccessibleObject.setAccessible(links, true);
    }

    /** Brent's method along each path, since a tree may well hold one subtree twice. */
    void requireNoCycle(Object node, Object mark, int depth) throws IllegalAccessException {
      for (; node != null; node = links[links.length - 1].get(node), depth++) {
        if (node == mark)
          throw new Stop("The returned " + (links.length == 1 ? "list" : "tree") + " has a cycle.");
        if ((depth & (depth + 1)) == 0) mark = node;
        if (links.length > 1) requireNoCycle(links[0].get(node), mark, depth + 1);
      }
    }

    List<Object> values(Object root) throws IllegalAccessException {
      requireNoCycle(root, null, 0);
      List<Object> all = new ArrayList<>(List.of(root));
      for (int at = 0; at < all.size(); at++) {
        Object node = all.get(at);
        if (node == null) continue;
        for (Field link : links) all.add(link.get(node));
        all.set(at, value.get(node));
      }
      while (all.get(all.size() - 1) == null) all.remove(all.size() - 1);
      return all;
    }
  }

  private static final String ESCAPED = "\"\\\b\f\n\r\t/", ESCAPES = "\"\\bfnrt/";

  private static final class Reader {
    private final String line;
    private final int number;
    private int at;

    Reader(String line, int number) {
      this.line = line + '\n';
      this.number = number;
    }

    Object all(Type type) throws ReflectiveOperationException {
      try {
        Object value = read(type);
        require(take('\n'));
        return value;
      } catch (NumberFormatException | IndexOutOfBoundsException malformed) {
        throw refusal("type", number);
      }
    }

    private void require(boolean holds) {
      if (!holds) throw refusal("type", number);
    }

    private char peek() {
      while (line.charAt(at) == ' ' || line.charAt(at) == '\t' || line.charAt(at) == '\r') at++;
      return line.charAt(at);
    }

    private boolean take(char letter) {
      if (peek() != letter) return false;
      at++;
      return true;
    }

    /** Takes what stands before the next item of a list, or the list's end. */
    private boolean hasItem(boolean first) {
      if (first) require(take('['));
      if (take(']')) return false;
      require(first || take(','));
      return true;
    }

    private String word() {
      peek();
      int start = at;
      while (",] \t\r\n".indexOf(line.charAt(at)) < 0) at++;
      return line.substring(start, at);
    }

    private long integer(long least, long most) {
      int sign = take('-') ? -1 : 1, start = at;
      long value = 0;
      try {
        for (char digit; (digit = line.charAt(at)) >= '0' && digit <= '9'; at++)
          value = Math.addExact(Math.multiplyExact(value, 10L), sign * (digit - '0'));
      } catch (ArithmeticException overflow) {
        throw refusal("range", number);
      }
      require(at > start);
      if (value < least || value > most) throw refusal("range", number);
      return value;
    }

    private String string() {
      require(take('"'));
      StringBuilder text = new StringBuilder();
      for (char letter; (letter = line.charAt(at++)) != '"'; text.append(letter)) {
        if (letter != '\\') continue;
        letter = line.charAt(at++);
        letter = letter == 'u' ? (char) Integer.parseInt(line.substring(at, at += 4), 16)
                               : ESCAPED.charAt(ESCAPES.indexOf(letter));
      }
      return text.toString();
    }

    private int[] ints() {
      int[] items = new int[16];
      int count = 0;
      while (hasItem(count == 0)) {
        if (count == items.length) items = Arrays.copyOf(items, 2 * count);
        items[count++] = (int) integer(Integer.MIN_VALUE, Integer.MAX_VALUE);
      }
      return Arrays.copyOf(items, count);
    }

    private Object nodes(Class<?> type) throws ReflectiveOperationException {
      Nodes nodes = new Nodes(type);
      Constructor<?> constructor = constructorOf(type);
      List<Object> made = new ArrayList<>();
      for (int place = -1; hasItem(place < 0); place++) {
        if (peek() == 'n') {
          require(word().equals("null") && nodes.links.length > 1);
          continue;
        }
        Object node = instance(constructor);
        nodes.value.set(node, read(nodes.value.getType()));
        if (place >= 0)
          nodes.links[place % nodes.links.length].set(made.get(place / nodes.links.length), node);
        made.add(node);
      }
      return made.isEmpty() ? null : made.get(0);
    }

    private Object read(Type generic) throws ReflectiveOperationException {
      Class<?> type = classOf(generic);
      if (type == int[].class) return ints();
      if (type == int.class || type == Integer.class)
        return (int) integer(Integer.MIN_VALUE, Integer.MAX_VALUE);
      if (type == long.class || type == Long.class) return integer(Long.MIN_VALUE, Long.MAX_VALUE);
      if (type == double.class || type == Double.class) return Double.parseDouble(word());
      if (type == float.class || type == Float.class) return Float.parseFloat(word());
      if (type == String.class) return string();
      if (type == char.class || type == Character.class) {
        String text = string();
        require(text.length() == 1);
        return text.charAt(0);
      }
      if (type == boolean.class || type == Boolean.class) {
        String word = word();
        require(word.equals("true") || word.equals("false"));
        return word.equals("true");
      }
      if (Nodes.isNode(type)) return nodes(type);

      List<Object> items = new ArrayList<>();
      for (Type item = itemOf(generic); hasItem(items.isEmpty());) items.add(read(item));
      if (type.isInstance(items)) return items;
      if (type.isAssignableFrom(LinkedList.class)) return new LinkedList<>(items);
      require(type.isArray());
      Object array = Array.newInstance(type.getComponentType(), items.size());
      for (int i = 0; i < items.size(); i++) Array.set(array, i, items.get(i));
      return array;
    }
  }

  /** The declared type only tells whether null is an empty list or tree. */
  private static void write(StringBuilder text, Object value, Type type) throws ReflectiveOperationException {
    if (value == null) {
      text.append(Nodes.isNode(classOf(type)) ? "[]" : "null");
    } else if (value instanceof Double || value instanceof Float) {
      boolean isFinite = Double.isFinite(((Number) value).doubleValue());
      text.append(isFinite ? new BigDecimal(value.toString()).stripTrailingZeros().toPlainString() : value);
    } else if (value instanceof Number || value instanceof Boolean) {
      text.append(value);
    } else if (value instanceof int[]) {
      int[] items = (int[]) value;
      text.append('[');
      for (int i = 0; i < items.length; i++) text.append(i > 0 ? "," : "").append(items[i]);
      text.append(']');
    } else if (value instanceof Collection || value.getClass().isArray()) {
      Object items = value instanceof Collection ? ((Collection<?>) value).toArray() : value;
      Type item = itemOf(type);
      text.append('[');
      for (int i = 0, count = Array.getLength(items); i < count; i++)
        write(text.append(i > 0 ? "," : ""), Array.get(items, i), item);
      text.append(']');
    } else if (Nodes.isNode(value.getClass())) {
      write(text, new Nodes(value.getClass()).values(value), Object.class);
    } else {
      text.append('"');
      for (char letter : value.toString().toCharArray()) {
        int escape = letter == '/' ? -1 : ESCAPED.indexOf(letter);
        if (escape >= 0) text.append('\\').append(ESCAPES.charAt(escape));
        else if (letter < ' ') text.append(String.format("\\u%04x", (int) letter));
        else text.append(letter);
      }
      text.append('"');
    }
  }
}

// What LeetCode supplies. A solution gets those that it does not define itself.

class ListNode {
  int val;
  ListNode next;

  ListNode() {}

  ListNode(int val) {
    this.val = val;
  }

  ListNode(int val, ListNode next) {
    this.val = val;
    this.next = next;
  }
}

class TreeNode {
  int val;
  TreeNode left;
  TreeNode right;

  TreeNode() {}

  TreeNode(int val) {
    this.val = val;
  }

  TreeNode(int val, TreeNode left, TreeNode right) {
    this.val = val;
    this.left = left;
    this.right = right;
  }
}

class Pair<K, V> {
  private final K key;
  private final V value;

  Pair(K key, V value) {
    this.key = key;
    this.value = value;
  }

  K getKey() {
    return key;
  }

  V getValue() {
    return value;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Pair && Objects.equals(key, ((Pair<?, ?>) other).key)
        && Objects.equals(value, ((Pair<?, ?>) other).value);
  }

  @Override
  public int hashCode() {
    return 31 * (31 * 7 + Objects.hashCode(key)) + Objects.hashCode(value);
  }

  @Override
  public String toString() {
    return key + "=" + value;
  }
}
