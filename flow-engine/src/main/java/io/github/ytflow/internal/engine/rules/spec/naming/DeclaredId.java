package io.github.ytflow.internal.engine.rules.spec.naming;

import io.github.ytflow.internal.base.Name;
import io.github.ytflow.internal.base.Phrases;
import io.github.ytflow.internal.base.Placeholders;
import io.github.ytflow.internal.engine.pipeline.EffectiveStream;
import io.github.ytflow.internal.engine.pipeline.Pipeline;
import io.github.ytflow.internal.model.spec.ComputationSpec;
import io.github.ytflow.internal.model.spec.DynamicSpec;
import io.github.ytflow.internal.model.spec.ResourceSpec;
import java.util.ArrayList;
import java.util.List;

/** An id that the spec or the code gives to something; {@code owner} is empty or ends in a slash. */
record DeclaredId(String noun, String owner, Name id) {
    private static final String COMPUTATION = "computation";

    static List<DeclaredId> all(Pipeline pipeline) {
        List<DeclaredId> ids = new ArrayList<>();
        for (ComputationSpec computation : pipeline.computations()) {
            String owner = computation.id().text() + "/";
            ids.add(new DeclaredId(COMPUTATION, "", computation.id()));
            add(ids, "source", owner, computation.sourceIds());
            add(ids, "timer", owner, computation.timerIds());
            add(ids, "key visitor", owner, computation.visitorIds());
            add(ids, "sink", owner, computation.sinkIds());
        }
        for (EffectiveStream stream : pipeline.streams().values()) {
            ids.add(new DeclaredId("stream", "", stream.id()));
        }
        for (ResourceSpec resource : pipeline.spec().resources().values()) {
            ids.add(new DeclaredId("resource", "", resource.id()));
            add(ids, "file provider", resource.id().text() + "/", resource.fileProviders());
        }
        for (DynamicSpec.Throttler throttler :
                pipeline.spec().dynamic().throttlers().values()) {
            ids.add(new DeclaredId("throttler", "", throttler.id()));
            add(ids, "throttler class", throttler.id().text() + "/", throttler.classes());
        }
        return ids;
    }

    /** Whether every revision of Flow takes it. */
    boolean isPortable() {
        return portableForm().equals(id.text()) || Placeholders.isPlaceholder(id.text());
    }

    /** Whether no revision of Flow takes it. */
    boolean isInvalid() {
        return noun.equals(COMPUTATION) && id.text().contains(":") && !isPortable();
    }

    String subject() {
        return noun.replace(' ', '-') + "/" + owner + id.text();
    }

    String fix() {
        return "rename it, for example to " + Phrases.quote(portableForm());
    }

    private String portableForm() {
        StringBuilder form = new StringBuilder(id.text().isEmpty() ? "unnamed" : id.text());
        for (int i = 0; i < form.length(); i++) {
            char each = form.charAt(i);
            if (each != '-' && (each >= 128 || !Character.isLetterOrDigit(each))) {
                form.setCharAt(i, '_');
            }
        }
        return form.toString();
    }

    private static void add(List<DeclaredId> ids, String noun, String owner, List<Name> names) {
        for (Name name : names) {
            ids.add(new DeclaredId(noun, owner, name));
        }
    }
}
