package org.stylopress.commands.internal;

import java.io.IOException;
import java.io.Writer;
import java.util.Collection;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.osgi.framework.FrameworkUtil;
import org.stylopress.api.InputException;
import org.stylopress.commands.Command;
import org.stylopress.commands.Session;
import org.stylopress.commands.internal.call.Call;
import org.stylopress.kernels.table.TextTable;

/** Hands a command line to the command that it names. */
final class Dispatcher {
    private final SortedMap<String, Command> commands = new TreeMap<>();

    Dispatcher(Collection<Command> commands) {
        commands.forEach(command -> this.commands.put(command.name(), command));
        Command completion = new CompletionCommand(this.commands.values());
        this.commands.put(completion.name(), completion);
    }

    int run(List<String> line, Session session) {
        if (line.isEmpty() || List.of("help", "--help", "-h").contains(line.get(0))) {
            return line.size() > 1
                    ? run(line.get(1), List.of("--help"), session)
                    : Call.run(session, call -> writeUsage(call.out()));
        }
        if (line.equals(List.of("--version"))) {
            return Call.run(session, call -> writeVersion(call.out()));
        }
        return run(line.get(0), line.subList(1, line.size()), session);
    }

    private int run(String name, List<String> arguments, Session session) {
        Command command = commands.get(name);
        if (command != null) {
            return command.run(arguments, session);
        }
        return Call.run(session, call -> {
            throw new InputException(
                    "There is no command '" + name + "'. There are: " + String.join(", ", commands.keySet()) + ".");
        });
    }

    private static void writeVersion(Writer out) throws IOException {
        out.write("Stylopress " + FrameworkUtil.getBundle(Dispatcher.class).getVersion() + "\n");
        out.write("Java " + Runtime.version() + " in " + System.getProperty("java.home") + "\n");
    }

    private void writeUsage(Writer out) throws IOException {
        out.write("Stylopress tells who wrote a text, by compression.\n\nUsage: stylopress COMMAND [OPTIONS]\n\n");
        TextTable table = new TextTable("Command", "Purpose");
        commands.forEach((name, command) -> table.add(name, command.summary()));
        table.write(out);
        out.write("\n'stylopress COMMAND --help' gives its options and examples.\n");
        out.write("'stylopress shell' runs command after command, while plug-ins come and go.\n");
        out.write("'stylopress serve' opens a workbench in the browser, with a JSON API.\n");
        out.write("'--plugins DIR' adds the bundles in a folder to any of them.\n");
        out.write("'stylopress --version' names this version, and the Java that runs it.\n");
    }
}
