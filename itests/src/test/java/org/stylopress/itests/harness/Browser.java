package org.stylopress.itests.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Scanner;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Headless Chromium, driven by its DevTools protocol over a pipe, so that no port is open. */
public final class Browser implements AutoCloseable {
    private final Process process;
    private final Scanner replies;
    private final List<String> errors = new ArrayList<>();
    private final List<String> requests = new ArrayList<>();
    private String session;
    private int calls;

    /** Skips the test where Chromium is absent. */
    public Browser(Path profile) throws IOException {
        Optional<Path> chromium = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> Path.of(folder, "chromium"))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(chromium.isPresent(), "There is no chromium on the PATH.");
        // Chromium wants the pipe on descriptors 3 and 4.
        List<String> line = new ArrayList<>(List.of(
                "sh",
                "-c",
                "exec \"$@\" 3<&0 4>&1 1>&2",
                "sh",
                chromium.get().toString(),
                "--user-data-dir=" + profile));
        line.addAll(List.of(("--headless --remote-debugging-pipe --disable-gpu --disable-quic --no-first-run"
                        + " --disable-background-networking --disable-component-update --disable-sync")
                .split(" ")));
        if (System.getProperty("user.name").equals("root")) {
            line.add("--no-sandbox");
        }
        process = new ProcessBuilder(line)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        replies = new Scanner(process.getInputStream(), StandardCharsets.UTF_8).useDelimiter("\0");
        String target = call("Target.createTarget", Map.of("url", "about:blank"))
                .get("targetId")
                .getAsString();
        session = call("Target.attachToTarget", Map.of("targetId", target, "flatten", true))
                .get("sessionId")
                .getAsString();
        for (String domain : List.of("Page", "Runtime", "Log", "Network")) {
            call(domain + ".enable", Map.of());
        }
    }

    public void open(Path file) throws IOException {
        open(file.toUri());
    }

    public void open(URI page) throws IOException {
        errors.clear();
        requests.clear();
        call("Page.navigate", Map.of("url", page.toString()));
        while (!evaluate("location.protocol + document.readyState")
                .getAsString()
                .equals(page.getScheme() + ":complete")) {
            Thread.yield();
        }
        requests.removeIf(url -> url.startsWith("data:") || url.equals(page.toString()));
    }

    /** What the page has put on the console, and the exceptions that it threw. */
    public List<String> errors() {
        return errors;
    }

    /** What the page asked for besides itself, whether or not it was blocked. */
    public List<String> requests() {
        return requests;
    }

    /** The text of each element that a selector matches. */
    public List<String> texts(String selector) throws IOException {
        return evaluate("[...document.querySelectorAll(" + new Gson().toJson(selector) + ")].map(e => e.textContent)")
                .getAsJsonArray()
                .asList()
                .stream()
                .map(JsonElement::getAsString)
                .toList();
    }

    public JsonElement evaluate(String script) throws IOException {
        return call("Runtime.evaluate", Map.of("expression", script, "returnByValue", true))
                .getAsJsonObject("result")
                .get("value");
    }

    /** Any method of the protocol. */
    public JsonObject call(String method, Map<String, Object> parameters) throws IOException {
        Map<String, Object> message = new HashMap<>(Map.of("id", ++calls, "method", method, "params", parameters));
        message.put("sessionId", session);
        process.getOutputStream().write((new Gson().toJson(message) + "\0").getBytes(StandardCharsets.UTF_8));
        process.getOutputStream().flush();
        while (true) {
            JsonObject reply = JsonParser.parseString(replies.next()).getAsJsonObject();
            if (reply.has("id")) {
                assertThat(reply.get("error")).as(method).isNull();
                return reply.getAsJsonObject("result");
            }
            JsonObject event = reply.getAsJsonObject("params");
            switch (reply.get("method").getAsString()) {
                case "Runtime.consoleAPICalled", "Runtime.exceptionThrown", "Log.entryAdded" ->
                    errors.add(event.toString());
                case "Network.requestWillBeSent" ->
                    requests.add(event.getAsJsonObject("request").get("url").getAsString());
                default -> {}
            }
        }
    }

    @Override
    public void close() throws IOException, InterruptedException {
        // Chromium ends by itself, with its child processes, when the pipe does.
        process.getOutputStream().close();
        if (!process.waitFor(10, TimeUnit.SECONDS)) {
            process.destroyForcibly();
        }
    }
}
