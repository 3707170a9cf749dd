package io.github.ytflow.cli;

import io.github.ytflow.internal.base.CannotRunException;
import io.github.ytflow.internal.engine.catalog.RuleReference;
import io.github.ytflow.internal.engine.finding.Printable;
import io.github.ytflow.internal.engine.report.Format;
import io.github.ytflow.internal.engine.report.Presentation;
import io.github.ytflow.internal.engine.run.Engine;
import io.github.ytflow.internal.engine.run.Outcome;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** One invocation, with its surroundings passed in. */
record Cli(Path workingDirectory, PrintStream out, PrintStream err, boolean onTerminal) {
    private static final int PASSED = 0;
    private static final int FAILED = 1;
    private static final int COULD_NOT_RUN = 2;

    int run(String... arguments) {
        CommandLine parser = Grammar.of(List.of(arguments));
        try {
            return dispatch(parser, parser.parseArgs(arguments));
        } catch (ParameterException e) {
            err.println("error: " + Printable.line(String.valueOf(e.getMessage())));
            if (e instanceof UnmatchedArgumentException unmatched) {
                unmatched.printSuggestions(err);
            }
            err.println("see: " + e.getCommandLine().getCommandSpec().qualifiedName() + " --help");
        } catch (CannotRunException e) {
            err.println("error: " + Printable.line(String.valueOf(e.getMessage())));
        }
        return COULD_NOT_RUN;
    }

    private int dispatch(CommandLine parser, ParseResult root) {
        ParseResult parsed = root.hasSubcommand() ? root.subcommand() : root;
        if (root.isVersionHelpRequested()) {
            parser.printVersionHelp(out);
        } else if (root.isUsageHelpRequested() || parsed.isUsageHelpRequested()) {
            parsed.commandSpec().commandLine().usage(out);
        } else if (!root.hasSubcommand()) {
            parser.usage(err);
            return COULD_NOT_RUN;
        } else if (parsed.commandSpec().name().equals(Grammar.EXPLAIN)) {
            out.println(
                    parsed.hasMatchedPositional(0)
                            ? RuleReference.explain(parsed.matchedPositionalValue(0, ""))
                            : RuleReference.index());
        } else {
            return runEngine(Command.named(parsed.commandSpec().name()), new Arguments(parsed, workingDirectory));
        }
        return PASSED;
    }

    private int runEngine(Command command, Arguments given) {
        Presentation presentation = given.presentation(onTerminal);

        Outcome outcome = Engine.run(given.request(), command.task(given));
        boolean outHoldsDocument = presentation.format() != Format.TEXT && presentation.file() == null;
        presentation.show(outcome, new StreamConsole(out, outHoldsDocument ? err : out));
        return outcome.failed() ? FAILED : PASSED;
    }
}
