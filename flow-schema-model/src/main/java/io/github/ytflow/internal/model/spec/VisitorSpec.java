package io.github.ytflow.internal.model.spec;

import io.github.ytflow.internal.base.Name;
import java.util.List;

/** An entry of {@code key_visitor_streams}. */
public record VisitorSpec(
        Name id,
        List<Name> internalNames,
        List<Name> externalNames,
        List<Name> weakExternalNames,
        List<Name> upstreamStreams) {}
