import java.io.*;
import java.util.*;
import javax.tools.*;

/**
 * Does what javac does with the same arguments, but in memory, since a sandboxed program may make
 * no folder for a package. warm_compiler.hpp has the protocol.
 */
public final class Compile {
  private static final int DIGITS = 10;

  public static void main(String[] words) throws IOException {
    List<JavaFileObject> sources = new ArrayList<>();
    DataInputStream input = new DataInputStream(System.in);
    for (String name; !(name = read(input)).isEmpty();) {
      String text = read(input);
      if (name.endsWith(".java")) sources.add(source(name, text));
    }
    // Without a class path of its own, the compiler would see the worker's classes.
    List<String> options = new ArrayList<>(Arrays.asList("-cp", "."));
    for (String word : words) {
      if (!word.startsWith("-J") && !word.endsWith(".java")) options.add(word);
    }

    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    StringWriter errors = new StringWriter();
    try (Classes classes = new Classes(compiler.getStandardFileManager(null, null, null))) {
      boolean succeeded = compiler.getTask(errors, classes, null, options, null, sources).call();
      write((succeeded ? "0" : "1").getBytes());
      write(errors.toString().getBytes("UTF-8"));
      for (Map.Entry<String, ByteArrayOutputStream> file : classes.files.entrySet()) {
        write(file.getKey().getBytes("UTF-8"));
        write(file.getValue().toByteArray());
      }
    }
    System.out.flush();
  }

  private static JavaFileObject source(String name, String text) {
    return new SimpleJavaFileObject(new File(name).toURI(), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoresEncodingErrors) {
        return text;
      }
    };
  }

  private static final class Classes extends ForwardingJavaFileManager<JavaFileManager> {
    final Map<String, ByteArrayOutputStream> files = new TreeMap<>();

    Classes(JavaFileManager forLibraries) {
      super(forLibraries);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location location, String name, JavaFileObject.Kind kind, FileObject source) {
      String path = name.replace('.', '/') + kind.extension;
      return new SimpleJavaFileObject(new File(path).toURI(), kind) {
        @Override
        public OutputStream openOutputStream() {
          return files.computeIfAbsent(path, unused -> new ByteArrayOutputStream());
        }
      };
    }
  }

  private static String read(DataInputStream input) throws IOException {
    byte[] length = new byte[DIGITS];
    input.readFully(length);
    byte[] field = new byte[Integer.parseInt(new String(length))];
    input.readFully(field);
    return new String(field, "UTF-8");
  }

  private static void write(byte[] field) throws IOException {
    System.out.print(String.format(Locale.ROOT, "%0" + DIGITS + "d", field.length));
    System.out.write(field);
  }
}
