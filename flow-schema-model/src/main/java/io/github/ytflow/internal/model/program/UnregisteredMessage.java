package io.github.ytflow.internal.model.program;

import io.github.ytflow.internal.base.Origin;
import java.util.List;

/** A {@code @FlowMessage} class that no scan finds and no call names; {@code why} says what the scan covers. */
public record UnregisteredMessage(String className, List<String> streamIds, Origin origin, String why) {}
