package org.stylopress.itests.benchmarks.commands;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What is timed. In a command line, {@code IN} is the folder of {@link Inputs} and {@code OUT} an empty one. */
enum Job {
    PLUGINS("plugins"),
    METHODS("methods default"),
    ATTRIBUTE("attribute IN/corpus"),
    REPORT("attribute IN/corpus --report OUT/report.html"),
    ROBUSTNESS("attribute IN/corpus --robustness"),
    OPPOSE("oppose IN/corpus --author candidate00001"),
    INSPECT("inspect IN/corpus"),
    VERIFY("verify --known IN/corpus/problem00001/candidate00001 --unknown IN/corpus/problem00001/unknown"
            + " --reference IN/strangers"),
    VALIDATE("validate IN/corpus"),
    ROLLING("rolling IN/corpus --window 100"),
    CLUSTER("cluster IN/corpus"),
    CONSENSUS("cluster IN/corpus --consensus"),
    EVALUATE("evaluate IN/corpus IN/default.json"),
    COMPARE("compare IN/corpus IN/default.json IN/words.json IN/letters.json"),
    REPLAY("replay IN/default.json"),
    EXPERIMENT("experiment IN/experiment.json -o OUT"),
    FIT("fit IN/corpus");

    private final String line;

    Job(String line) {
        this.line = line;
    }

    List<String> arguments(Path inputs, Path outputs) {
        return Stream.of(line.split(" "))
                .map(word -> word.startsWith("IN/") ? inputs + word.substring("IN".length()) : word)
                .map(word -> word.startsWith("OUT") ? outputs + word.substring("OUT".length()) : word)
                .toList();
    }

    boolean readsTexts() {
        return line.contains("IN/");
    }

    boolean readsResults() {
        return line.contains("default.json");
    }

    /** The other two are the commands bundle's own work. */
    boolean hasService() {
        return this != REPORT && this != REPLAY;
    }
}
