package io.github.ytflow.internal.model.spec;

import io.github.ytflow.internal.base.Name;
import io.github.ytflow.internal.model.type.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An entry of {@code external_state_managers} or {@code external_state_joiners}.
 *
 * @param className the default one where absent
 * @param key the joiner's {@code key_schema_override}, or else the computation's {@code group_by_schema}
 * @param clientResources a joiner's {@code client_provider_resource_id} and {@code client_factory_resource_id}
 */
public record ExternalStateSpec(
        Name name,
        Name className,
        @Nullable TablePath path,
        Schema key,
        JoinOn joinOn,
        Flag autoPreload,
        List<Name> clientResources) {

    /** Whether its class is the default one, which keeps rows by key in the table at {@code path}. */
    public boolean isSimple() {
        return BuiltInClasses.isSimpleState(className.text());
    }

    /** Whether it is a joiner that is read in step with a key visitor. */
    public boolean isVisitorDriven() {
        return BuiltInClasses.is(className.text(), BuiltInClasses.VISITOR_JOINER);
    }
}
