package io.github.ytflow.internal.model.spec;

import io.github.ytflow.internal.base.Name;
import io.github.ytflow.internal.base.Phrases;
import io.github.ytflow.internal.model.type.Schema;
import io.github.ytflow.internal.model.type.SchemaUse;
import io.github.ytflow.internal.yson.YsonString;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a computation's three maps of states. */
final class StateReader {
    private StateReader() {}

    static List<ExternalStateSpec> managers(Section computation, Schema key) {
        return computation.entries("external_state_managers", "state manager", KnownKeys.MANAGER, manager -> {
            Name className = className(manager, "external_state_manager_class_name", BuiltInClasses.SIMPLE_MANAGER);
            return new ExternalStateSpec(
                    manager.id(),
                    className,
                    path(manager, className),
                    key,
                    JoinOn.OWN_KEY,
                    manager.flag("auto_preload", true),
                    List.of());
        });
    }

    static List<ExternalStateSpec> joiners(Section computation, Schema key) {
        return computation.entries("external_state_joiners", "joiner", KnownKeys.JOINER, joiner -> {
            Name className = className(joiner, "external_state_joiner_class_name", BuiltInClasses.SIMPLE_JOINER);
            JoinOn joinOn = joinOn(joiner);
            List<Name> clients = Stream.of("client_provider_resource_id", "client_factory_resource_id")
                    .flatMap(setting -> Stream.ofNullable(joiner.string(setting)))
                    .toList();
            return new ExternalStateSpec(
                    joiner.id(),
                    className,
                    path(joiner, className),
                    Objects.requireNonNullElse(joinOn.keyOverride(), key),
                    joinOn,
                    joiner.flag("auto_preload", true),
                    clients);
        });
    }

    static List<StateJoinerSpec> stateJoiners(Section computation, Schema key) {
        return computation.entries("state_joiners", "state joiner", KnownKeys.STATE_JOINER, joiner -> {
            joiner.require("computation_id", Phrases.quote("counter"));
            joiner.require("state_name", Phrases.quote("/count"));
            joiner.flag("auto_preload", true);
            JoinOn joinOn = joinOn(joiner);
            return new StateJoinerSpec(
                    joiner.id(),
                    joiner.string("computation_id"),
                    joiner.string("state_name"),
                    Objects.requireNonNullElse(joinOn.keyOverride(), key),
                    joinOn);
        });
    }

    private static Name className(Section state, String key, String byDefault) {
        return state.className(state.has(key) ? key : "class_name", BuiltInClasses.NAMESPACE + byDefault);
    }

    private static @Nullable TablePath path(Section state, Name className) {
        if (BuiltInClasses.isSimpleState(className.text())) {
            return state.section("parameters", KnownKeys.SIMPLE_STATE_PARAMETERS)
                    .path("path");
        }
        Section parameters = state.section("parameters", KnownKeys.ANY);
        return parameters.node("path") instanceof YsonString ? parameters.path("path") : null;
    }

    private static JoinOn joinOn(Section joiner) {
        Section joinOn = joiner.section("join_on", KnownKeys.JOIN_ON);
        return new JoinOn(
                joinOn.schema("key_schema_override", SchemaUse.KEY),
                joinOn.has("key_provider_streams") ? joinOn.stringSet("key_provider_streams") : null);
    }
}
