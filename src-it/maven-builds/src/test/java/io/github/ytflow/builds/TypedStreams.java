package io.github.ytflow.builds;

import java.nio.file.Path;
import java.util.List;

/** The files of the Typed Streams example, and the mistakes that tests make in it. */
final class TypedStreams {
    static final String JAVA = "typed-streams-java";
    static final String SOURCES = "src/main/java/example/typedstreams/";
    static final String HIT = SOURCES + "Hit.java";
    static final String SPEC = "src/main/resources/pipeline.yson";

    private TypedStreams() {}

    /** Swaps the two {@code String} fields of {@code Hit}, with their annotations. */
    static Project swapFields(Project project) {
        return swap(
                project,
                HIT,
                "@Column(name = \"hit_id\", columnDefinition = \"string\")\n    private String hitId;",
                "@Column(name = \"hit_payload\")\n    private String hitPayload;");
    }

    static Project swap(Project project, String file, String one, String other) {
        return project.edit(file, one, "\0").edit(file, other, one).edit(file, "\0", other);
    }

    /** A parent that binds {@code validate}, with the message classes in {@code model} and the rest in {@code app}. */
    static Project reactor(Path temporary) {
        Project root = Project.create(temporary, Poms.modules("model", "app") + Poms.plugins(Poms.bound("validate")));
        Project model = root.module("model", "");
        Project app = root.module("app", Poms.dependencies(Poms.sibling("model", "compile")))
                .example(JAVA);
        for (String name : List.of("Hit", "Action", "JoinedAction")) {
            app.move(SOURCES + name + ".java", model);
        }
        return root;
    }

    static Project in(Project root, String module) {
        return new Project(root.file(module));
    }
}
