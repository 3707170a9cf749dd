package io.github.ytflow.maven;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/**
 * Another plugin's configuration for one of its goals.
 *
 * @param configurations those of the goal's executions, then the plugin's own
 */
record PluginSettings(List<Xpp3Dom> configurations) {
    static PluginSettings of(@Nullable Plugin plugin, String goal) {
        if (plugin == null) {
            return new PluginSettings(List.of());
        }
        Stream<Object> ofExecutions = plugin.getExecutions().stream()
                .filter(execution -> execution.getGoals().contains(goal))
                .map(PluginExecution::getConfiguration);
        return new PluginSettings(Stream.concat(ofExecutions, Stream.ofNullable(plugin.getConfiguration()))
                .filter(Xpp3Dom.class::isInstance)
                .map(Xpp3Dom.class::cast)
                .toList());
    }

    Optional<String> text(String parameter) {
        return valuesOf(elements(parameter)).findFirst();
    }

    List<String> list(String parameter) {
        return valuesOf(elements(parameter).flatMap(element -> Arrays.stream(element.getChildren())))
                .distinct()
                .toList();
    }

    private Stream<Xpp3Dom> elements(String parameter) {
        return configurations.stream().flatMap(configuration -> Stream.ofNullable(configuration.getChild(parameter)));
    }

    private static Stream<String> valuesOf(Stream<Xpp3Dom> elements) {
        return elements.flatMap(element -> Stream.ofNullable(element.getValue()))
                .map(String::strip);
    }
}
