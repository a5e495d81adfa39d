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
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Headless Firefox, driven by WebDriver BiDi on a loopback port. */
final class FirefoxTab implements Tab {
    // With these it asks nothing of the network by itself, and saves a file without a dialogue.
    private static final Map<String, Object> PREFERENCES = Map.ofEntries(
            Map.entry("network.captive-portal-service.enabled", false),
            Map.entry("network.connectivity-service.enabled", false),
            Map.entry("network.dns.disabled", true),
            Map.entry("network.trr.mode", 5),
            Map.entry("network.proxy.type", 0),
            Map.entry("dom.push.connection.enabled", false),
            Map.entry("app.normandy.enabled", false),
            Map.entry("extensions.update.enabled", false),
            Map.entry("datareporting.policy.dataSubmissionEnabled", false),
            Map.entry("browser.safebrowsing.update.enabled", false),
            Map.entry("media.gmp-manager.updateEnabled", false),
            Map.entry("browser.download.folderList", 2),
            Map.entry("browser.download.alwaysOpenPanel", false),
            Map.entry("browser.download.viewableInternally.enabledTypes", ""));

    // The protocol tells of no request that is blocked, or that is for a file.
    private static final String REQUEST = "request ";
    private static final String WATCH = """
        () => {
          addEventListener("securitypolicyviolation", event => console.error("request " + event.blockedURI));
          addEventListener("error", event => event.target.src && console.error("request " + event.target.src), true);
        }""";

    private final Path downloads;
    private final Process process;
    private final WebSocket socket;
    private final BlockingQueue<String> messages = new LinkedBlockingQueue<>();
    private final List<String> errors = new ArrayList<>();
    private final List<String> requests = new ArrayList<>();
    private final String context;
    private int calls;

    FirefoxTab(Path profile, Path downloads) throws IOException {
        this.downloads = downloads;
        Optional<Path> firefox = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(folder -> Stream.of(Path.of(folder, "firefox-esr"), Path.of(folder, "firefox")))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(firefox.isPresent(), "There is no Firefox on the PATH.");
        Map<String, Object> preferences = new HashMap<>(PREFERENCES);
        preferences.put("browser.download.dir", downloads.toString());
        Files.write(
                profile.resolve("user.js"),
                preferences.entrySet().stream()
                        .map(one -> "user_pref(\"" + one.getKey() + "\", " + new Gson().toJson(one.getValue()) + ");")
                        .toList());
        process = new ProcessBuilder(
                        firefox.get().toString(),
                        "--headless",
                        "--no-remote",
                        "--profile",
                        profile.toString(),
                        "--remote-debugging-port",
                        "0")
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        String address = process.errorReader()
                .lines()
                .filter(line -> line.contains("ws://"))
                .findFirst()
                .orElseThrow();
        socket = HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(URI.create(address.substring(address.indexOf("ws://")) + "/session"), new Listener())
                .join();
        call("session.new", Map.of("capabilities", Map.of()));
        call("session.subscribe", Map.of("events", List.of("log.entryAdded", "network.beforeRequestSent")));
        call("script.addPreloadScript", Map.of("functionDeclaration", WATCH));
        context = call("browsingContext.create", Map.of("type", "tab"))
                .get("context")
                .getAsString();
    }

    @Override
    public void open(Path file, int width) {
        call(
                "browsingContext.setViewport",
                Map.of("context", context, "viewport", Map.of("width", width, "height", 800)));
        errors.clear();
        requests.clear();
        call(
                "browsingContext.navigate",
                Map.of("context", context, "url", file.toUri().toString(), "wait", "complete"));
        requests.removeIf(
                url -> url.startsWith("data:") || url.equals(file.toUri().toString()));
    }

    @Override
    public JsonElement evaluate(String script) {
        JsonObject reply = call(
                "script.evaluate",
                Map.of(
                        "expression",
                        "JSON.stringify((" + script + ") ?? null)",
                        "target",
                        Map.of("context", context),
                        "awaitPromise",
                        false));
        assertThat(reply.get("exceptionDetails")).isNull();
        return JsonParser.parseString(
                reply.getAsJsonObject("result").get("value").getAsString());
    }

    @Override
    public List<String> errors() {
        return errors;
    }

    @Override
    public List<String> requests() {
        return requests;
    }

    @Override
    public void press(Key key) {
        List<?> actions = Stream.of("keyDown", "keyUp")
                .map(type -> Map.of("type", type, "value", key.character()))
                .toList();
        call(
                "input.performActions",
                Map.of(
                        "context",
                        context,
                        "actions",
                        List.of(Map.of("type", "key", "id", "keyboard", "actions", actions))));
    }

    @Override
    public byte[] print() {
        return Base64.getDecoder()
                .decode(call("browsingContext.print", Map.of("context", context))
                        .get("data")
                        .getAsString());
    }

    @Override
    public Path downloads() {
        return downloads;
    }

    @Override
    public void close() throws InterruptedException {
        send("browser.close", Map.of());
        if (!process.waitFor(10, TimeUnit.SECONDS)) {
            process.destroyForcibly();
        }
    }

    private void send(String method, Map<String, Object> parameters) {
        socket.sendText(new Gson().toJson(Map.of("id", ++calls, "method", method, "params", parameters)), true)
                .join();
    }

    private JsonObject call(String method, Map<String, Object> parameters) {
        send(method, parameters);
        while (true) {
            JsonObject message = next();
            if (message.has("id")) {
                assertThat(message.get("error")).as("%s: %s", method, message).isNull();
                return message.getAsJsonObject("result");
            }
            JsonObject event = message.getAsJsonObject("params");
            if (event.has("request")) {
                requests.add(event.getAsJsonObject("request").get("url").getAsString());
            } else if (event.get("text").getAsString().startsWith(REQUEST)) {
                requests.add(event.get("text").getAsString().substring(REQUEST.length()));
            } else {
                errors.add(event.toString());
            }
        }
    }

    private JsonObject next() {
        try {
            return JsonParser.parseString(messages.take()).getAsJsonObject();
        } catch (InterruptedException e) {
            process.destroyForcibly();
            throw new IllegalStateException(e);
        }
    }

    private final class Listener implements WebSocket.Listener {
        private final StringBuilder message = new StringBuilder();

        @Override
        public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
            message.append(part);
            if (last) {
                messages.add(message.toString());
                message.setLength(0);
            }
            from.request(1);
            return null;
        }
    }
}
