package org.stylopress.itests.benchmarks;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.stylopress.api.Attribution;
import org.stylopress.api.Attributor;
import org.stylopress.api.Candidate;
import org.stylopress.api.Document;
import org.stylopress.api.KeptProfiles;
import org.stylopress.itests.harness.Checkout;
import org.stylopress.itests.harness.Command;
import org.stylopress.itests.harness.Server;
import org.stylopress.runtime.Container;

/** One text of 800 words against the default method's kept profiles of the nine authors of a PAN 2019 problem, embedded and through the server. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 1)
public class KeptProfilesBenchmark {
    private static final int AUTHORS = 9;
    private static final int WORDS = 800;

    private final List<Candidate> candidates = new ArrayList<>();
    private Container container;
    private KeptProfiles profiles;
    private List<Document> query;

    @Setup
    public void learn() throws IOException {
        Path problem = Checkout.corpus("pan19-dev").resolve("problem00001");

        for (int author = 1; author <= AUTHORS; author++) {
            String name = "candidate0000" + author;
            candidates.add(new Candidate(name, documents(problem.resolve(name))));
        }
        String text = documents(problem.resolve("unknown")).stream()
                .flatMap(document -> Stream.of(document.text().split("(?<=\\s)(?=\\S)")))
                .limit(WORDS)
                .collect(Collectors.joining());
        query = List.of(new Document("query", text));
        container = Container.start(Checkout.feature("minimal"));
        Attributor attributor = container.service(Attributor.class);
        profiles = attributor.learn(candidates, attributor.defaultMethod(), attributor.defaultOptions());
    }

    @TearDown
    public void stop() {
        profiles.close();
        container.close();
    }

    @Benchmark
    public Attribution query() {
        return profiles.attribute(query);
    }

    /** {@code stylopress serve}, with the same authors learnt. */
    @State(Scope.Benchmark)
    public static class Served {
        private Server server;
        private String path;
        private Map<String, Object> query;

        @Setup
        public void learn(KeptProfilesBenchmark embedded) throws Exception {
            List<Map<String, String>> known = embedded.candidates.stream()
                    .flatMap(author ->
                            author.known().stream().map(text -> Map.of("author", author.name(), "text", text.text())))
                    .toList();
            server = new Server(Command.of(Checkout.LAUNCHER, "serve", "--no-browser"));
            path = "/api/candidates/"
                    + server.json("POST", "/api/candidates", Map.of("known", known))
                            .get("id")
                            .getAsString() + "/attribute";
            query = Map.of(
                    "unknown", List.of(Map.of("text", embedded.query.get(0).text())));
        }

        @TearDown
        public void stop() throws Exception {
            server.close();
        }
    }

    /** With the client's own work of writing and reading the JSON. */
    @Benchmark
    public JsonObject queryOverHttp(Served served) throws Exception {
        return served.server.json("POST", served.path, served.query);
    }

    private static List<Document> documents(Path folder) throws IOException {
        List<Document> documents = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.sorted().toList()) {
                documents.add(new Document(file.getFileName().toString(), Files.readString(file)));
            }
        }
        return documents;
    }
}
