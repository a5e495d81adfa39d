package org.stylopress.commands.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import org.stylopress.commands.Command;
import org.stylopress.commands.internal.call.Call;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** {@code stylopress completion}. It is the dispatcher's own, since it speaks of all the others. */
@CommandLine.Command(
        footer = {
            "  eval \"$(stylopress completion)\"",
            "  stylopress completion > ~/.local/share/bash-completion/completions/stylopress"
        })
final class CompletionCommand extends ParsedCommand {
    private final Collection<Command> commands;

    CompletionCommand(Collection<Command> commands) {
        super("completion", "Print a script that makes Tab complete commands and options in bash and zsh.");
        this.commands = commands;
    }

    /** It has no arguments to keep apart. */
    @Override
    Call.Work newRun() {
        return this;
    }

    @Override
    public void run(Call call) throws IOException {
        CommandSpec program = CommandSpec.create()
                .addOption(OptionSpec.builder("--help").build())
                .addOption(OptionSpec.builder("--version").build());
        for (Command command : commands) {
            if (isPlain(command.name())) {
                program.addSubcommand(command.name(), model(optionsOf(command)));
            }
        }
        program.addSubcommand("shell", model(List.of()));
        program.addSubcommand(
                "serve",
                model(List.of(
                        OptionSpec.builder("--port").type(int.class).build(),
                        OptionSpec.builder("--no-browser").build())));
        String script = AutoComplete.bash("stylopress", new CommandLine(program));
        // Paths are left to the shell's own completion, which picocli turns off. Picocli's breaks in zsh.
        call.out().write(script.replace("compopt +o default", ""));
    }

    private static List<OptionSpec> optionsOf(Command command) {
        if (command instanceof ParsedCommand parsed) {
            return parsed.model().options().stream()
                    .map(CompletionCommand::withLowercaseChoices)
                    .toList();
        }
        return command.options().stream()
                .filter(CompletionCommand::isPlain)
                .map(name -> OptionSpec.builder(name).build())
                .toList();
    }

    /** A plug-in's words end up in a script, where they must stay words. */
    private static boolean isPlain(String word) {
        return word.matches("[\\w-]+");
    }

    private static OptionSpec withLowercaseChoices(OptionSpec option) {
        if (option.completionCandidates() == null) {
            return option.toBuilder().build();
        }
        List<String> choices = new ArrayList<>();
        option.completionCandidates().forEach(choice -> choices.add(choice.toLowerCase(Locale.ROOT)));
        return option.toBuilder().completionCandidates(choices).build();
    }

    /** The launcher takes {@code --plugins} with any command. */
    private static CommandSpec model(List<OptionSpec> options) {
        CommandSpec model = CommandSpec.create();
        options.forEach(model::addOption);
        return model.addOption(
                OptionSpec.builder("--plugins").type(String.class).arity("1").build());
    }
}
