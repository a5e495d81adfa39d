package org.stylopress.itests.harness;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Short ways to run the launcher on corpora. Arguments may be paths. */
public final class Launches {
    private Launches() {}

    public static JsonObject json(Object... arguments) throws Exception {
        Command.Result result = run(Stream.concat(Stream.of(arguments), Stream.of("--format", "json"))
                .toArray());
        assertThat(result.code()).as(result.err()).isZero();
        return JsonParser.parseString(result.out()).getAsJsonObject();
    }

    public static Command.Result run(Object... arguments) throws Exception {
        String[] words = Stream.of(arguments).map(Object::toString).toArray(String[]::new);
        ProcessBuilder launch = Command.of(Checkout.LAUNCHER, words);
        if (Stream.of(words).noneMatch(word -> word.contains("corpora"))) {
            // A run on a few texts ends before the optimising compiler would pay.
            launch.environment().put("STYLOPRESS_OPTS", "-XX:TieredStopAtLevel=1");
        }
        return Command.run(launch);
    }

    public static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> paths = Files.walk(from)) {
            for (Path path : paths.toList()) {
                Files.copy(path, to.resolve(from.relativize(path)));
            }
        }
    }
}
