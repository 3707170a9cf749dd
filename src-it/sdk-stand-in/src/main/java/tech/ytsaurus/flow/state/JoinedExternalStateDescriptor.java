package tech.ytsaurus.flow.state;

import tech.ytsaurus.flow.row.Payload;

/** A row of a table under {@code external_state_joiners}. */
public final class JoinedExternalStateDescriptor extends StateDescriptor<Payload> {
    JoinedExternalStateDescriptor(String name) {
        super(name, Payload.class);
    }
}
