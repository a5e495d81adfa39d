package org.stylopress.runtime;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntBiFunction;
import java.util.function.ToIntFunction;
import org.stylopress.runtime.deploy.Installer;
import org.stylopress.runtime.deploy.PluginFolders;

/** A command line, less what the launcher itself acts on: the word {@code shell} or {@code serve}, and the folders of plug-ins. */
public record Invocation(Mode mode, List<Path> pluginFolders, List<String> arguments) {
    private static final String PLUGINS = "--plugins";

    /** What takes the arguments. Each has a feature of its own, so that one command starts no more than it needs. */
    public enum Mode {
        MAIN("full"),
        SHELL("shell"),
        SERVE("workbench");

        final String feature;

        Mode(String feature) {
            this.feature = feature;
        }

        private String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The command line is wrong. */
    public static final class WrongCall extends RuntimeException {
        private static final long serialVersionUID = 1L;

        WrongCall(String message) {
            super(message);
        }
    }

    static Invocation parse(String[] line) {
        return parse(line, Path.of(""));
    }

    /** The folders start at this directory. */
    public static Invocation parse(String[] line, Path directory) {
        List<Path> folders = new ArrayList<>();
        List<String> rest = new ArrayList<>();
        for (Iterator<String> words = List.of(line).iterator(); words.hasNext(); ) {
            String word = words.next();
            if (rest.contains("--") || !(word.equals(PLUGINS) || word.startsWith(PLUGINS + "="))) {
                rest.add(word);
            } else if (word.equals(PLUGINS)) {
                folders.add(folder(directory, words.hasNext() ? words.next() : ""));
            } else {
                folders.add(folder(directory, word.substring(PLUGINS.length() + 1)));
            }
        }
        for (Mode mode : List.of(Mode.SHELL, Mode.SERVE)) {
            if (rest.equals(List.of("help", mode.word()))) {
                return new Invocation(mode, folders, List.of("--help"));
            }
            if (rest.indexOf(mode.word()) == 0) {
                return new Invocation(mode, folders, rest.subList(1, rest.size()));
            }
        }
        return new Invocation(Mode.MAIN, folders, rest);
    }

    private static Path folder(Path directory, String name) {
        if (name.isEmpty() || !Files.isDirectory(directory.resolve(name))) {
            throw new WrongCall(PLUGINS + " needs a folder of jars, and '" + name + "' is no folder.");
        }
        return directory.resolve(name);
    }

    /** Returns the exit code. */
    @SuppressWarnings("unchecked")
    int runIn(Container container) {
        if (mode != Mode.MAIN) {
            ToIntBiFunction<List<String>, List<Path>> host =
                    container.service(ToIntBiFunction.class, "(stylopress." + mode.word() + "=true)");
            return host.applyAsInt(arguments, pluginFolders);
        }
        if (!pluginFolders.isEmpty()) {
            for (String fault : new PluginFolders(pluginFolders, new Installer(container.context())).scan()) {
                System.err.println("warning: " + fault);
            }
        }
        ToIntFunction<String[]> main = container.service(ToIntFunction.class, "(stylopress.main=true)");
        return main.applyAsInt(arguments.toArray(new String[0]));
    }
}
