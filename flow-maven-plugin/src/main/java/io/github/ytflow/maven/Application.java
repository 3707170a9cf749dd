package io.github.ytflow.maven;

import io.github.ytflow.internal.model.classes.ClassIndex;
import io.github.ytflow.internal.model.program.Program;
import io.github.ytflow.internal.model.program.ProgramReader;
import io.github.ytflow.internal.model.program.StatedRegistrations;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;

/** Tells whether a module holds a Flow application that has no spec yet, as opposed to a library or a tool. */
record Application(SpecSearch search, Assignment assignment) {
    private static final List<String> LAUNCHERS =
            List.of("tech/ytsaurus/flow/pipeline", "org/springframework/boot/autoconfigure/SpringBootApplication");

    boolean isHereWithoutSpec() {
        ReactorModule here = assignment.code().module();
        return here.hasCode() && !hasSpecElsewhere() && (launches(here) || isEndOfChain(here)) && registersAnything();
    }

    /** Whether the spec of this code lies in another module. */
    boolean hasSpecElsewhere() {
        ReactorModule here = assignment.code().module();
        Reactor reactor = assignment.reactor();
        return reactor.all().stream()
                .anyMatch(other -> search.in(other).stream()
                        .anyMatch(spec -> reactor.dependsOn(other, here)
                                || assignment.mainClassesOf(spec).stream()
                                        .anyMatch(name ->
                                                assignment.code().holderOf(name).isPresent()
                                                        || reactor.dependentsOf(here).stream()
                                                                .anyMatch(user -> user.declares(name)))));
    }

    /** Where nothing launches a pipeline yet, the application will be the module that no other code builds on. */
    private boolean isEndOfChain(ReactorModule here) {
        Reactor reactor = assignment.reactor();
        return reactor.dependentsOf(here).stream().noneMatch(ReactorModule::hasCode)
                && reactor.all().stream()
                        .filter(other -> reactor.dependsOn(here, other))
                        .noneMatch(other -> launches(other) || !search.in(other).isEmpty());
    }

    private static boolean launches(ReactorModule module) {
        if (!Files.isDirectory(module.classes())) {
            return false;
        }
        try (ClassIndex index = ClassIndex.open(List.of(module.classes()), List.of())) {
            return !index.ownMentioning(LAUNCHERS).isEmpty();
        }
    }

    private boolean registersAnything() {
        Code code = assignment.code();
        try (ProgramReader reader = ProgramReader.open(code.inputs(code.ownClasses()))) {
            Program program = reader.read(List.of(), StatedRegistrations.NONE);
            return Stream.of(program.streams(), program.computations(), program.unregistered(), program.unresolved())
                    .anyMatch(facts -> !facts.isEmpty());
        }
    }
}
