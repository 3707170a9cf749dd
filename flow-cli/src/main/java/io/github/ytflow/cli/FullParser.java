package io.github.ytflow.cli;

import io.github.ytflow.internal.engine.catalog.RuleReference;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Reads any command line with picocli, and itself answers those that do not run the engine. */
record FullParser(Cli cli) {
    int run(String... arguments) {
        CommandLine parser = Grammar.of(List.of(arguments));
        try {
            return dispatch(parser, parser.parseArgs(arguments));
        } catch (ParameterException e) {
            cli.printError(e);
            if (e instanceof UnmatchedArgumentException unmatched) {
                unmatched.printSuggestions(cli.err());
            }
            cli.err().println("see: " + e.getCommandLine().getCommandSpec().qualifiedName() + " --help");
            return Cli.COULD_NOT_RUN;
        }
    }

    /** For the result of a command that runs the engine. */
    static Arguments argumentsOf(ParseResult parsed, Path workingDirectory) {
        Command command = Command.named(parsed.commandSpec().name());
        Map<Flag, List<String>> values = new EnumMap<>(Flag.class);
        for (Flag flag : command.flags()) {
            if (parsed.hasMatchedOption(flag.toString())) {
                values.put(
                        flag,
                        flag.takesValue()
                                ? parsed.matchedOption(flag.toString()).stringValues()
                                : List.of());
            }
        }
        return new Arguments(command, values, workingDirectory);
    }

    private int dispatch(CommandLine parser, ParseResult root) {
        ParseResult parsed = root.hasSubcommand() ? root.subcommand() : root;
        if (root.isVersionHelpRequested()) {
            parser.printVersionHelp(cli.out());
        } else if (root.isUsageHelpRequested() || parsed.isUsageHelpRequested()) {
            parsed.commandSpec().commandLine().usage(cli.out());
        } else if (!root.hasSubcommand()) {
            parser.usage(cli.err());
            return Cli.COULD_NOT_RUN;
        } else if (parsed.commandSpec().name().equals(Grammar.EXPLAIN)) {
            cli.out()
                    .println(
                            parsed.hasMatchedPositional(0)
                                    ? RuleReference.explain(parsed.matchedPositionalValue(0, ""))
                                    : RuleReference.index());
        } else {
            return cli.runEngine(argumentsOf(parsed, cli.workingDirectory()));
        }
        return Cli.PASSED;
    }
}
