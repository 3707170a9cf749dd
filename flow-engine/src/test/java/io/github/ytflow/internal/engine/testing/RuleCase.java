package io.github.ytflow.internal.engine.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One case of a file {@code src/test/resources/rules/RULE.cases}.
 *
 * <pre>
 * --- use typed-streams          the files of rules/typed-streams.base
 * --- pipeline.yson              a file; before the first case, it is common to all
 * --- demo/Hit.java              a source; without a package line it gets one, and the usual imports
 * --- run diff                   validate if absent; also "diff --no-drain" and "generate-spec".
 *                                The baseline of a diff is a snapshot of the common files
 * === fires: what happens        or "=== passes: the near miss"
 * --- edit pipeline.yson         replaces the first occurrence
 * old text
 * -&gt;
 * new text
 * --- expect                     every error and warning, and each note of this rule, in order
 * error field-order Hit.java:3 a part of the message, detail or fix
 * </pre>
 *
 * In an expectation the line number and the text may be left out.
 */
public record RuleCase(
        String rule,
        boolean fires,
        String title,
        String command,
        Map<String, String> common,
        Map<String, String> files,
        List<String> expected) {
    public static final Path DIRECTORY = Path.of("src/test/resources/rules");

    public static List<RuleCase> of(String rule) {
        Path file = DIRECTORY.resolve(rule + ".cases");
        if (!Files.exists(file)) {
            return List.of();
        }
        String[] parts = read(file).split("(?m)^=== ");
        Map<String, String> common = new TreeMap<>();
        apply(parts[0], common);
        return Arrays.stream(parts)
                .skip(1)
                .map(part -> parse(rule, common, part))
                .toList();
    }

    /** The files of a {@code .base} file. */
    public static Map<String, String> base(String name) {
        Map<String, String> files = new TreeMap<>();
        apply(read(DIRECTORY.resolve(name + ".base")), files);
        return files;
    }

    private static RuleCase parse(String rule, Map<String, String> common, String text) {
        String title = text.lines().findFirst().orElseThrow();
        assertThat(title).matches("(fires|passes): .+");
        Map<String, String> files = new TreeMap<>(common);
        apply(text, files);
        List<String> expected = files.getOrDefault("expect", "")
                .lines()
                .filter(line -> !line.isBlank())
                .toList();
        String command = files.getOrDefault("run", "validate");
        return new RuleCase(
                rule, title.startsWith("fires"), title, command, onlyFiles(common), onlyFiles(files), expected);
    }

    private static Map<String, String> onlyFiles(Map<String, String> sections) {
        Map<String, String> files = new TreeMap<>(sections);
        files.keySet().removeAll(Set.of("expect", "run"));
        return files;
    }

    private static void apply(String text, Map<String, String> files) {
        Arrays.stream(text.split("(?m)^--- ")).skip(1).forEach(section -> {
            String[] lines = section.split("\n", 2);
            String[] words = lines[0].strip().split(" ", 2);
            String body = lines.length > 1 ? lines[1].stripTrailing() : "";
            switch (words[0]) {
                case "use" -> files.putAll(base(words[1]));
                case "run" -> files.put("run", words[1]);
                case "edit" -> files.put(words[1], edited(files.get(words[1]), body));
                default -> files.put(words[0], body + "\n");
            }
        });
    }

    private static String edited(String text, String edit) {
        String[] sides = edit.split("\n->(\n|$)", 2);
        assertThat(text).as("the file to edit").contains(sides[0]);
        return text.replaceFirst(Pattern.quote(sides[0]), Matcher.quoteReplacement(sides[1]));
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
