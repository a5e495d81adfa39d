package org.stylopress.itests.harness;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** The workbench in a browser, used with the mouse and the keyboard. Each step waits for what it needs. */
public final class WorkbenchPage {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private static final String IDLE =
            "document.body?.ariaBusy === 'false' && !document.getElementById('checking')?.checkVisibility()";

    private final Browser browser;

    public WorkbenchPage(Browser browser) {
        this.browser = browser;
    }

    public void resize(int width, int height) throws IOException {
        browser.call(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    /** Drags files and folders from the desktop onto the zone of a role, and returns what the page says of them. */
    public String drop(String role, Path... paths) throws Exception {
        Map<String, Object> point = centre(".zone[data-role=" + role + "] p");
        Map<String, Object> data = Map.of(
                "items",
                List.of(),
                "files",
                Stream.of(paths).map(Path::toString).toList(),
                "dragOperationsMask",
                1);
        return adding(() -> {
            for (String type : List.of("dragEnter", "dragOver", "drop")) {
                browser.call("Input.dispatchDragEvent", with(point, Map.of("type", type, "data", data)));
            }
            return null;
        });
    }

    /** The same through the dialogue for a file or a folder. */
    public String pick(String role, Path path) throws Exception {
        String input = element(
                ".zone[data-role=" + role + "] " + (Files.isDirectory(path) ? "[webkitdirectory]" : "[multiple]"));
        JsonElement id = browser.call("Runtime.evaluate", Map.of("expression", input))
                .getAsJsonObject("result")
                .get("objectId");
        return adding(
                () -> browser.call("DOM.setFileInputFiles", Map.of("objectId", id, "files", List.of(path.toString()))));
    }

    private String adding(Callable<?> gesture) throws Exception {
        browser.evaluate("document.getElementById('added').replaceChildren()");
        gesture.call();
        await("document.querySelector('#added .box, #alert:not([hidden])') && " + IDLE);
        return String.join("", browser.texts("#added, #alert"));
    }

    public void click(String selector) throws Exception {
        Map<String, Object> point = centre(selector);
        for (String type : List.of("mousePressed", "mouseReleased")) {
            browser.call(
                    "Input.dispatchMouseEvent", with(point, Map.of("type", type, "button", "left", "clickCount", 1)));
        }
        await(IDLE);
    }

    /** Replaces what a field holds, and leaves it. */
    public void type(String selector, String text) throws Exception {
        click(selector);
        browser.evaluate("document.activeElement.select()");
        browser.call("Input.insertText", Map.of("text", text));
        press("Tab");
    }

    /** Tab or Enter. */
    public void press(String key) throws Exception {
        Map<String, Object> pressed = Map.of("key", key, "windowsVirtualKeyCode", key.equals("Tab") ? 9 : 13);
        browser.call(
                "Input.dispatchKeyEvent",
                with(pressed, Map.of("type", "keyDown", "text", key.equals("Tab") ? "" : "\r")));
        browser.call("Input.dispatchKeyEvent", with(pressed, Map.of("type", "keyUp")));
        await(IDLE);
    }

    public void choose(String selector, String value) throws Exception {
        centre(selector);
        browser.evaluate("(list => { list.value = " + quoted(value)
                + "; for (const type of ['input', 'change']) list.dispatchEvent(new Event(type, {bubbles: true})); })("
                + element(selector) + ")");
        await(IDLE);
    }

    public void reload() throws Exception {
        browser.evaluate("document.body.ariaBusy = 'true'");
        browser.call("Page.reload", Map.of());
        await(IDLE);
    }

    /** Waits for the report of the latest run, and returns the text of each element in it that a selector matches. */
    public List<String> report(String selector) throws Exception {
        await(
                "document.querySelector('#runs a:last-child[aria-current]') && !document.querySelector('#run progress') && document.querySelector('#run .failure, #report[style]')");
        assertThat(browser.texts("#run .failure")).isEmpty();
        return browser
                .evaluate("[...document.getElementById('report').contentDocument.querySelectorAll(" + quoted(selector)
                        + ")].map(e => e.textContent)")
                .getAsJsonArray()
                .asList()
                .stream()
                .map(JsonElement::getAsString)
                .toList();
    }

    /** Clicks a link that offers a file, and returns what arrives in the folder. */
    public Path save(String selector, Path folder) throws Exception {
        browser.call("Page.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
        click(selector);
        Path file =
                folder.resolve(browser.evaluate(element(selector) + ".download").getAsString());
        while (!Files.exists(file) || Files.size(file) == 0) {
            Thread.sleep(20);
        }
        return file;
    }

    /** Returns the text of the first element that matches, once it is shown and has these words. */
    public String awaitText(String selector, String words) throws Exception {
        await("(e => e?.checkVisibility() && e.textContent.includes(" + quoted(words) + "))(" + element(selector)
                + ")");
        return browser.texts(selector).get(0);
    }

    /** With {@code -Dstylopress.screenshots=DIR}, also saves a picture of it there. */
    public void assertFitsItsWidth(String screen) throws Exception {
        String folder = System.getProperty("stylopress.screenshots");
        if (folder != null) {
            browser.evaluate("scrollTo(0, 0)");
            String picture =
                    browser.call("Page.captureScreenshot", Map.of()).get("data").getAsString();
            Files.write(
                    Path.of(folder, screen + "-" + browser.evaluate("innerWidth") + ".png"),
                    Base64.getDecoder().decode(picture));
        }
        assertThat(browser.evaluate("(page => page.scrollWidth - page.clientWidth)(document.documentElement)")
                        .getAsInt())
                .as(screen)
                .isNotPositive();
    }

    private Map<String, Object> centre(String selector) throws Exception {
        await(element(selector) + "?.checkVisibility() && " + IDLE);
        JsonObject box = browser.evaluate(
                        "(e => (e.scrollIntoView({block: 'center'}), e.getClientRects()[0].toJSON()))("
                                + element(selector) + ")")
                .getAsJsonObject();
        return Map.of(
                "x",
                box.get("x").getAsDouble() + box.get("width").getAsDouble() / 2,
                "y",
                box.get("y").getAsDouble() + box.get("height").getAsDouble() / 2);
    }

    private void await(String condition) throws Exception {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!browser.evaluate("Boolean(" + condition + ")").getAsBoolean()) {
            if (System.nanoTime() - deadline > 0) {
                throw new AssertionError("Waited in vain for " + condition + "\n" + browser.errors()
                        + browser.evaluate("document.body.innerText"));
            }
            Thread.sleep(15);
        }
    }

    private static String element(String selector) {
        return "document.querySelector(" + quoted(selector) + ")";
    }

    private static String quoted(String text) {
        return new Gson().toJson(text);
    }

    private static Map<String, Object> with(Map<String, Object> first, Map<String, Object> second) {
        Map<String, Object> both = new HashMap<>(first);
        both.putAll(second);
        return both;
    }
}
