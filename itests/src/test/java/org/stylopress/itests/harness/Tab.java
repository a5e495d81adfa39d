package org.stylopress.itests.harness;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A page in a headless browser: Chromium or, with {@code -Dstylopress.browser=firefox}, Firefox. */
public interface Tab extends AutoCloseable {
    /** Skips the test where that browser is absent. */
    static Tab start(Path folder) throws IOException {
        Path downloads = Files.createDirectories(folder.resolve("downloads"));
        Path profile = Files.createDirectories(folder.resolve("profile"));
        return "firefox".equals(System.getProperty("stylopress.browser"))
                ? new FirefoxTab(profile, downloads)
                : new ChromiumTab(new Browser(profile), downloads);
    }

    void open(Path file, int width) throws IOException;

    JsonElement evaluate(String script) throws IOException;

    /** What the page has put on the console, and the exceptions that it threw. */
    List<String> errors();

    /** What the page asked for besides itself. */
    List<String> requests();

    /** Presses a real key in the element that has the focus. */
    void press(Key key) throws IOException;

    /** The page as a PDF. */
    byte[] print() throws IOException;

    Path downloads();

    @Override
    void close() throws IOException, InterruptedException;

    /** The text of each element that a selector matches. */
    default List<String> texts(String selector) throws IOException {
        return evaluate("[...document.querySelectorAll(" + new Gson().toJson(selector) + ")].map(e => e.textContent)")
                .getAsJsonArray()
                .asList()
                .stream()
                .map(JsonElement::getAsString)
                .toList();
    }

    /** Gives the first element that a selector matches the focus, and presses the keys. */
    default void press(String selector, Key... keys) throws IOException {
        evaluate("document.querySelector(" + new Gson().toJson(selector) + ").focus()");
        for (Key key : keys) {
            press(key);
        }
    }

    /** Follows a link that offers a file, by the keyboard, and waits for the file. */
    default Path download(String selector) throws IOException, InterruptedException {
        press(selector, Key.ENTER);
        Path file =
                downloads().resolve(evaluate("document.activeElement.download").getAsString());
        while (!Files.exists(file) || Files.size(file) == 0) {
            Thread.sleep(20);
        }
        return file;
    }

    /** A key by its name, its code on Windows, the text that it types, and its character in WebDriver. */
    record Key(String name, int code, String text, String character) {
        public static final Key ENTER = new Key("Enter", 13, "\r", "\uE006");
        public static final Key RIGHT = new Key("ArrowRight", 39, "", "\uE014");

        /** Small letters and digits. */
        public static Key[] typing(String text) {
            return text.chars()
                    .mapToObj(next -> new Key(
                            Character.toString(next),
                            Character.toUpperCase(next),
                            Character.toString(next),
                            Character.toString(next)))
                    .toArray(Key[]::new);
        }
    }
}
