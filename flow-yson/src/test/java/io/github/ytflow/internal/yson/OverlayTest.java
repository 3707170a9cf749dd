package io.github.ytflow.internal.yson;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ytflow.internal.base.Origin;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OverlayTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {a={x=1;y=2};b=3} | {c=4;a={y=5;z=6}} | {a={x=1;y=5;z=6};b=3;c=4}
            {a=[1;2]}         | {a=[3]}           | {a=[1;2;3]}
            {a={x=1}}         | {a=#}             | {a=#}
            {a=1}             | {a={x=1}}         | {a={x=1}}
            {a=1}             | {a=[x]}           | {a=[x]}
            {a=<p=1;q=2>old}  | {a=<q=3>new}      | {a=<p=1;q=3>new}
            {a=<p=1>[]}       | {a=[1]}           | {a=<p=1>[1]}
            {a=1;a={x=1}}     | {a=2;a={y=2}}     | {a={x=1;y=2}}
            """)
    void mergesAsTheRunnerDoes(String base, String patch, String merged) {
        assertThat(YsonText.of(merge(base, patch))).isEqualTo(merged);
    }

    @Test
    void everyNodeKeepsItsOwnFile() {
        YsonMap merged = (YsonMap) merge("{kept=1;replaced=2;list=[a]}", "{\nreplaced=3;added=4;list=[b]}");

        assertThat(merged.entries())
                .extracting(entry -> entry.key().origin().file())
                .containsExactly("base", "patch", "base", "patch");
        assertThat(merged.get("replaced").orElseThrow().origin()).isEqualTo(new Origin("patch", 2, 10));
        assertThat(merged.get("added").orElseThrow().origin().file()).isEqualTo("patch");
        assertThat(((YsonList) merged.get("list").orElseThrow()).items())
                .extracting(item -> item.origin().file())
                .containsExactly("base", "patch");
    }

    private static YsonNode merge(String base, String patch) {
        return Overlay.merge(
                YsonParser.parse("base", base).orThrow().root(),
                YsonParser.parse("patch", patch).orThrow().root());
    }
}
