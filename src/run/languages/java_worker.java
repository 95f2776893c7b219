import java.io.*;
import java.lang.reflect.*;
import java.nio.ByteBuffer;
import java.nio.file.*;
import java.util.*;

/**
 * Keeps a JVM warm, and runs one program in it for each command. supervisor/worker.hpp has the
 * protocol.
 *
 * <p>A new class loader gives each run its own static fields. What a loader cannot undo (a thread
 * that lives on, a closed descriptor, a full heap) ends the JVM with the status of the run, and the
 * supervisor starts another.
 */
public final class Main {
  private static final ThreadGroup threads = new ThreadGroup("main");
  private static final Map<String, byte[]> classFiles = new HashMap<>();
  private static final InputStream input = new Input();
  private static final OutputStream output = new Output(FileDescriptor.out);
  private static final OutputStream errors = new Output(FileDescriptor.err);
  private static Path classFolder;

  private static volatile int status;
  private static volatile boolean exited;
  private static volatile boolean spoiled;

  public static void main(String[] arguments) throws Exception {
    classFolder = Paths.get(arguments[0]);
    RandomAccessFile commands = new RandomAccessFile("/proc/self/fd/3", "r");
    RandomAccessFile reports = new RandomAccessFile("/proc/self/fd/4", "rw");
    reports.write(new byte[2]);
    byte[] command = new byte[4096];
    for (int length; (length = commands.read(command)) > 0;) {
      String[] words = new String(command, 1, length - 1, "UTF-8").split("\0", -1);
      run(arguments[1], Arrays.copyOf(words, words.length - 1));
      if (spoiled) System.exit(status);
      reports.write(new byte[] {(byte) status, 0});
    }
  }

  private static void run(String mainClass, String[] arguments) throws InterruptedException {
    status = 0;
    exited = false;
    System.setIn(new BufferedInputStream(input));
    System.setOut(standardStream(output));
    System.setErr(standardStream(errors));
    Thread.setDefaultUncaughtExceptionHandler(Main::report);

    new Thread(threads, () -> callMain(mainClass, arguments), "main").start();
    awaitThreads();
    boolean streamsOpen =
        FileDescriptor.in.valid() && FileDescriptor.out.valid() && FileDescriptor.err.valid();
    if (!streamsOpen || threads.activeCount() > 0) spoiled = true;
  }

  /** As the JVM's own: a byte that is written alone and never flushed is lost. */
  private static PrintStream standardStream(OutputStream file) {
    return new PrintStream(new BufferedOutputStream(file), true);
  }

  private static void callMain(String mainClass, String[] arguments) {
    try {
      ClassLoader loader = new Loader();
      Thread.currentThread().setContextClassLoader(loader);
      Class<?> start = Class.forName(mainClass, true, loader);
      Method main = findMain(start, String[].class);
      if (main == null) main = findMain(start);
      main.setAccessible(true);
      Object instance = null;
      if (!Modifier.isStatic(main.getModifiers())) {
        Constructor<?> constructor = start.getDeclaredConstructor();
        constructor.setAccessible(true);
        instance = constructor.newInstance();
      }
      main.invoke(instance, main.getParameterCount() == 0 ? null : new Object[] {arguments});
    } catch (Throwable error) {
      if (!exited) status = 1;
      boolean wrapped = error instanceof InvocationTargetException;
      report(Thread.currentThread(), wrapped ? error.getCause() : error);
    }
  }

  /** From Java 25 on, main need not be public or static, nor take arguments. Null for none. */
  private static Method findMain(Class<?> start, Class<?>... parameters) {
    for (Class<?> owner = start; owner != null; owner = owner.getSuperclass()) {
      for (Method method : owner.getDeclaredMethods()) {
        if (method.getName().equals("main") && !Modifier.isPrivate(method.getModifiers())
            && Arrays.equals(method.getParameterTypes(), parameters)) return method;
      }
    }
    return null;
  }

  /** Waits, as the JVM would, for all but daemons or for an exit. */
  private static void awaitThreads() throws InterruptedException {
    while (true) {
      Thread[] living = new Thread[threads.activeCount() + 8];
      int count = threads.enumerate(living);
      Thread awaited = null;
      for (int i = 0; i < count; i++) if (!living[i].isDaemon()) awaited = living[i];
      if (awaited == null) return;
      boolean lastChance = exited;
      awaited.join(100);
      if (lastChance && awaited.isAlive()) return;
    }
  }

  private static void report(Thread thread, Throwable error) {
    if (error instanceof Exit) return;
    if (error instanceof OutOfMemoryError) spoiled = true;
    System.err.print("Exception in thread \"" + thread.getName() + "\" ");
    error.printStackTrace();
  }

  private static final class Exit extends Error {
    Exit() {
      super(null, null, false, false);
    }
  }

  /** Closing a standard stream closes only the buffers around it, which each run gets anew. */
  private static final class Input extends FilterInputStream {
    Input() {
      super(new FileInputStream(FileDescriptor.in));
    }

    @Override
    public void close() {}
  }

  private static final class Output extends OutputStream {
    private final OutputStream file;

    Output(FileDescriptor descriptor) {
      file = new FileOutputStream(descriptor);
    }

    @Override
    public void write(int value) throws IOException {
      if (!exited) file.write(value);
    }

    @Override
    public void write(byte[] bytes, int start, int count) throws IOException {
      if (!exited) file.write(bytes, start, count);
    }
  }

  private static final class Loader extends ClassLoader {
    /** A function's driver has no state, and stays loaded so that it stays compiled. */
    private static final Loader forDriver = new Loader();

    /** The program's own classes come first, for it may have a Main too. */
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (this != forDriver && name.startsWith("UpsolveDriver")) return forDriver.loadClass(name);
      Class<?> known = findLoadedClass(name);
      if (known != null) return known;
      byte[] code = classFile(name);
      if (code.length == 0) return super.loadClass(name, resolve);
      return defineClass(name, code, 0, code.length);
    }
  }

  /** Empty for a class that is not the program's. */
  private static byte[] classFile(String name) {
    synchronized (classFiles) {
      return classFiles.computeIfAbsent(name, unused -> {
        try {
          Path file = classFolder.resolve(name.replace('.', '/') + ".class");
          return Files.exists(file) ? redirectExit(Files.readAllBytes(file)) : new byte[0];
        } catch (IOException error) {
          throw new UncheckedIOException(error);
        }
      });
    }
  }

  /** What the program calls in place of System.exit. Nothing that it prints afterwards counts. */
  public static final class UpsolveExit {
    public static synchronized void exit(int code) {
      if (!exited) status = code;
      exited = true;
      throw new Exit();
    }
  }

  /**
   * Makes a class call UpsolveExit.exit for System.exit. Calls name their method through the
   * constant pool (JVM specification, 4.4), so only one entry there has to name another class.
   */
  private static byte[] redirectExit(byte[] code) throws IOException {
    final int utf8 = 1, longValue = 5, doubleValue = 6, classRef = 7, methodRef = 10;
    final int poolStart = 10;
    final int[] sizeByTag = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    ByteBuffer file = ByteBuffer.wrap(code);
    int count = file.getChar(poolStart - 2);
    int[] starts = new int[count];
    String[] texts = new String[count];
    int end = poolStart;
    for (int entry = 1; entry < count; entry++) {
      int tag = code[end];
      starts[entry] = end + 1;
      end += 1 + sizeByTag[tag];
      if (tag == utf8) {
        texts[entry] = new String(code, end, file.getChar(starts[entry]), "ISO-8859-1");
        end += texts[entry].length();
      }
      if (tag == longValue || tag == doubleValue) entry++;
    }
    for (int start : starts) {
      if (start == 0 || code[start - 1] != methodRef) continue;
      String owner = texts[file.getChar(starts[file.getChar(start)])];
      String method = texts[file.getChar(starts[file.getChar(start + 2)])];
      if (owner.equals("java/lang/System") && method.equals("exit")) {
        file.putChar(start, (char) (count + 1));
      }
    }
    file.putChar(poolStart - 2, (char) (count + 2));

    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream result = new DataOutputStream(bytes);
    result.write(code, 0, end);
    result.writeByte(utf8);
    result.writeUTF(UpsolveExit.class.getName());
    result.writeByte(classRef);
    result.writeShort(count);
    result.write(code, end, code.length - end);
    return bytes.toByteArray();
  }
}
