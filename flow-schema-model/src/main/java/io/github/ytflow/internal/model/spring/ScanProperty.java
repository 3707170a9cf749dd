package io.github.ytflow.internal.model.spring;

import io.github.ytflow.internal.base.Origin;
import io.github.ytflow.internal.base.Phrases;
import io.github.ytflow.internal.base.Placeholders;
import io.github.ytflow.internal.model.program.Unresolved;
import io.github.ytflow.internal.model.sdk.RegistrationApi;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The value of {@code flow.entity-scan-packages} over all of an application's configuration files.
 *
 * @param packages each mapped to whether it is scanned under every profile
 */
record ScanProperty(Map<String, Boolean> packages, List<Unresolved> unresolved) {
    private static final List<String> PROFILE_KEYS =
            List.of("spring.config.activate.onprofile", "spring.config.activate.oncloudplatform", "spring.profiles");

    static ScanProperty read(List<Path> roots) {
        ScanProperty property = new ScanProperty(new TreeMap<>(), new ArrayList<>());
        List<String> base = List.of();
        for (ConfigFile file : ConfigFile.findIn(roots)) {
            try {
                for (Map<String, List<String>> document : file.documents()) {
                    List<String> values = document.get(RegistrationApi.SCAN_PROPERTY);
                    if (values == null) {
                        continue;
                    }
                    List<String> names = property.resolve(values, document, file);
                    if (file.isForProfile() || PROFILE_KEYS.stream().anyMatch(document::containsKey)) {
                        names.forEach(name -> property.packages.put(name, false));
                    } else {
                        // Spring does not merge lists: the file or document that ranks highest gives the whole value.
                        base = names;
                    }
                }
            } catch (ConfigFile.Unreadable e) {
                property.cannotTell(new Origin(file.location(), e.line(), 0), "it cannot be read: " + e.getMessage());
            }
        }
        base.forEach(name -> property.packages.put(name, true));
        return property;
    }

    static List<String> split(String list) {
        return Arrays.stream(list.split("[,;\\s]+"))
                .filter(name -> !name.isEmpty())
                .toList();
    }

    /** A placeholder is replaced by the property that it names in the same document, or else by its default. */
    private List<String> resolve(List<String> values, Map<String, List<String>> document, ConfigFile file) {
        List<String> names = new ArrayList<>();
        for (String value : values) {
            String text = Pattern.compile("\\$\\{([^:{}]+)(?::([^{}]*))?}")
                    .matcher(value)
                    .replaceAll(placeholder -> {
                        List<String> named = document.get(ConfigFile.relaxed(placeholder.group(1)));
                        String fallback = Objects.requireNonNullElse(placeholder.group(2), placeholder.group());
                        return Matcher.quoteReplacement(named != null ? String.join(",", named) : fallback);
                    });
            for (String name : split(text)) {
                if (Placeholders.isPlaceholder(name)) {
                    cannotTell(Origin.of(file.location()), Phrases.quote(name) + " is filled in later");
                } else {
                    names.add(name);
                }
            }
        }
        return names;
    }

    private void cannotTell(Origin origin, String why) {
        String clause = "it is not known which packages this file adds to flow.entity-scan-packages, as " + why;
        unresolved.add(new Unresolved(Unresolved.Subject.STREAM, origin, clause));
    }
}
