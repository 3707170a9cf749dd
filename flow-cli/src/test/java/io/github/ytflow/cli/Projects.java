package io.github.ytflow.cli;

import io.github.ytflow.testing.TestProject;
import java.nio.file.Path;

/** The small pipeline that these tests run on: a queue read into the typed stream "hit". */
final class Projects {
    static final String SPEC = """
            {spec = {
              computations = {reader = {
                computation_class_name = "NYT::NFlow::TSwiftPassthroughOrderedSourceComputation";
                output_stream_ids = [hit];
                source_streams = {queue = {source_class_name = "NYT::NFlow::TQueueSource"}};
              }};
              streams = {hit = {schema = [
                {name = id; type = string};
                {name = page; type = string};
              ]}};
            }}
            """;

    private Projects() {}

    static TestProject clean(Path directory) {
        return withFields(directory, "String id;", "String page;");
    }

    static TestProject swapped(Path directory) {
        return withFields(directory, "String page;", "String id;");
    }

    static TestProject withFields(Path directory, String... fields) {
        return new TestProject(directory)
                .spec(SPEC)
                .source(
                        "demo/Hit.java",
                        "\n@Entity @FlowMessage(streamIds = \"hit\") public class Hit {\n    "
                                + String.join("\n    ", fields) + "\n}")
                .compile();
    }
}
