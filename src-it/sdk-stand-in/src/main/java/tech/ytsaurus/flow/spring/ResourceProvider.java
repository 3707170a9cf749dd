package tech.ytsaurus.flow.spring;

import java.util.Map;
import java.util.function.Supplier;
import tech.ytsaurus.flow.resource.FlowResource;

/** A bean that lists resource factories by class name. */
public interface ResourceProvider {
    Map<String, Supplier<? extends FlowResource>> getResourceClasses();
}
