package io.github.ytflow.internal.engine.task;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.ytflow.internal.base.CannotRunException;
import io.github.ytflow.internal.base.Phrases;
import io.github.ytflow.internal.engine.catalog.Catalog;
import io.github.ytflow.internal.engine.config.Configuration;
import io.github.ytflow.internal.engine.config.ConfigurationReader;
import io.github.ytflow.internal.engine.config.Judge;
import io.github.ytflow.internal.engine.config.SuppressionWriter;
import io.github.ytflow.internal.engine.evolve.DefaultSnapshot;
import io.github.ytflow.internal.engine.finding.Finding;
import io.github.ytflow.internal.engine.finding.Printable;
import io.github.ytflow.internal.engine.finding.Severity;
import io.github.ytflow.internal.engine.io.SafeFiles;
import io.github.ytflow.internal.engine.run.Task;
import io.github.ytflow.internal.engine.run.TaskResult;
import io.github.ytflow.internal.engine.run.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Adds each of today's errors and warnings to {@code flow.yaml} as a suppression. */
public record SuppressTask(String reason) implements Task {
    public static final String DEFAULT_REASON = "there before the check was adopted";

    @Override
    public TaskResult run(Workspace workspace) {
        if (reason.isBlank()) {
            throw new CannotRunException("the reason is empty; say why these findings may stay");
        }
        List<Finding> findings = workspace.pipelines().stream()
                .flatMap(pipeline -> workspace.check(pipeline, Catalog.pipelineRules()).stream())
                .toList();
        if (workspace.pipelines().stream().anyMatch(pipeline -> !pipeline.spec().parsed())) {
            return new TaskResult(
                    findings,
                    "",
                    List.of("nothing was suppressed: a spec that does not parse cannot be checked"),
                    true);
        }
        List<Finding> faults = findings.stream()
                .filter(finding -> finding.severity() != Severity.NOTE)
                .toList();
        List<Finding> notes = findings.stream()
                .filter(finding -> finding.severity() == Severity.NOTE)
                .toList();
        List<String> remarks = new ArrayList<>(changesLeft(workspace));
        if (faults.isEmpty()) {
            remarks.add(0, "nothing to suppress");
            return TaskResult.of(notes, remarks);
        }
        Path file = workspace.configuration().file();
        int added = write(workspace.configuration(), faults);
        String listing = faults.stream()
                .map(finding -> Printable.line(
                        "suppressed " + finding.severity() + "[" + finding.rule() + "]: " + finding.message()))
                .distinct()
                .collect(Collectors.joining("\n"));
        remarks.add(
                0,
                "added " + Phrases.count(added, "suppression") + " to " + workspace.display(file)
                        + "; each still stands for a fault to mend");
        return new TaskResult(notes, listing, remarks, false);
    }

    // A change to a deployed pipeline can lose data, so each is accepted on its own.
    private static List<String> changesLeft(Workspace workspace) {
        int left = (int) workspace.pipelines().stream()
                .flatMap(pipeline -> DefaultSnapshot.compare(workspace, pipeline).findings().stream())
                .filter(finding -> finding.severity() != Severity.NOTE)
                .count();
        return left == 0
                ? List.of()
                : List.of("not suppressed: " + Phrases.count(left, "change")
                        + " against the snapshot; validate shows how to accept each");
    }

    private int write(Configuration before, List<Finding> faults) {
        Path file = before.file();
        byte[] old = Files.exists(file) ? SafeFiles.read(file) : new byte[0];
        byte[] bytes = SuppressionWriter.add(file, new String(old, UTF_8), faults, reason)
                .getBytes(UTF_8);
        Configuration after = ConfigurationReader.read(file, bytes, Catalog.names());
        if (!after.mistakes().isEmpty() || !new Judge(after).apply(faults).isEmpty()) {
            throw new CannotRunException(
                    file
                            + ": cannot add to this layout; save it as UTF-8, with \"suppress:\" at the start of a line and its entries below");
        }
        SafeFiles.write(file, bytes);
        return after.suppressions().size() - before.suppressions().size();
    }
}
