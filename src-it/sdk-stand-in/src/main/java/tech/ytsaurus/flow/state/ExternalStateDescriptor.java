package tech.ytsaurus.flow.state;

import tech.ytsaurus.flow.row.Payload;

/** A row of a table under {@code external_state_managers}. */
public final class ExternalStateDescriptor extends StateDescriptor<Payload> {
    ExternalStateDescriptor(String name) {
        super(name, Payload.class);
    }
}
