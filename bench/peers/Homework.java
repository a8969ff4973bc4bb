import java.io.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;

/** The assignment's own design, done well: a thread per client. Usage: Homework PORT WORDS_FILE [virtual] */
public class Homework {
  /** A thread outlives its client for a moment, so only the server can bound their number. */
  static final Semaphore PLATFORM_THREADS = new Semaphore(1900);

  public static void main(String[] args) throws Exception {
    // A benchmark that is killed leaves no server behind.
    ProcessHandle.current().parent().ifPresent(parent -> parent.onExit().thenRun(() -> System.exit(1)));
    String[] words = new HashSet<>(Files.readAllLines(Path.of(args[1]))).toArray(String[]::new);
    // Virtual threads need Java 21; reflection keeps this file compiling on 17.
    Executor threads = args.length > 2
        ? (Executor) Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null)
        : Homework::startThread;
    try (var listener = new ServerSocket(Integer.parseInt(args[0]), 4096, InetAddress.getLoopbackAddress())) {
      System.out.println("{\"msg\":\"listening\",\"port\":" + listener.getLocalPort() + "}");
      while (true) {
        Socket socket = listener.accept();
        threads.execute(() -> play(socket, words[ThreadLocalRandom.current().nextInt(words.length)]));
      }
    }
  }

  static void startThread(Runnable task) {
    PLATFORM_THREADS.acquireUninterruptibly();
    new Thread(() -> {
      try {
        task.run();
      } finally {
        PLATFORM_THREADS.release();
      }
    }).start();
  }

  static void play(Socket socket, String word) {
    try (socket) {
      socket.setTcpNoDelay(true);
      var in = new BufferedReader(new InputStreamReader(socket.getInputStream()), 256);
      var out = socket.getOutputStream();
      var asked = new HashSet<Character>();
      for (int lives = 10; ; ) {
        var mask = new StringJoiner(" ");
        boolean solved = true;
        for (char c : word.toCharArray()) {
          solved &= asked.contains(c);
          mask.add(asked.contains(c) ? String.valueOf(c) : "-");
        }
        String reply = solved ? "Congratulations! The correct word was indeed '" + word + "'\nWant to play again?\n"
            : lives == 0 ? "Sorry, you have used up all 10 of your lives. The correct word was '" + word + "'\nWant to play again?\n"
            : mask + "\nYou have " + lives + " lives left.\n";
        out.write(reply.getBytes());
        String line = in.readLine();
        if (line == null || solved || lives == 0) return;
        if (line.isEmpty()) continue;
        char letter = Character.toLowerCase(line.charAt(0));
        if (asked.add(letter) && word.indexOf(letter) < 0) lives--;
      }
    } catch (IOException clientGone) {
      // The session ends with its socket.
    }
  }
}
