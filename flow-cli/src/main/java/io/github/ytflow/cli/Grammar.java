package io.github.ytflow.cli;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Builds the parser. */
final class Grammar {
    static final String EXPLAIN = "explain";

    private Grammar() {}

    /** A parser for these arguments; where they start with a command, the others are not built. */
    static CommandLine of(List<String> arguments) {
        CommandSpec root = command("Checks a YTsaurus Flow pipeline against its Java and Kotlin classes.")
                .name("java -jar flow.jar");
        root.version("flow "
                + Objects.requireNonNullElse(Grammar.class.getPackage().getImplementationVersion(), "(unpackaged)"));
        root.addOption(OptionSpec.builder("--version")
                .versionHelp(true)
                .description("Print the version.")
                .build());
        root.usageMessage().footer("%nExit codes: 0 no error, 1 an error finding or a refused edit, 2 could not run.");
        List<Command> named = Arrays.stream(Command.values())
                .filter(command -> arguments.indexOf(command.toString()) == 0)
                .toList();
        for (Command command : named.isEmpty() ? List.of(Command.values()) : named) {
            CommandSpec spec = command(command.description());
            command.flags().forEach(flag -> spec.addOption(flag.toOption(command.requires(flag))));
            root.addSubcommand(command.toString(), spec);
        }
        if (named.isEmpty()) {
            PositionalParamSpec rule = PositionalParamSpec.builder()
                    .index("0")
                    .arity("0..1")
                    .required(false)
                    .type(String.class)
                    .paramLabel("RULE")
                    .description("A rule's name; with none, all are listed.")
                    .build();
            root.addSubcommand(
                    EXPLAIN,
                    command("Print what a rule finds, why it matters and how to fix it.")
                            .addPositional(rule));
        }
        return new CommandLine(root);
    }

    private static CommandSpec command(String description) {
        CommandSpec spec = CommandSpec.create();
        spec.usageMessage()
                .description(description)
                .sortOptions(false)
                .abbreviateSynopsis(true)
                .width(110);
        return spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Print this help.")
                .build());
    }
}
