package tech.ytsaurus.flow.pipeline;

import tech.ytsaurus.flow.context.PipelineContext;

/** The entry point without Spring. There is no cluster here, so it prints what was registered. */
public final class FlowApplication {
    private FlowApplication() {}

    public static void run(String[] args, PipelineContext context) {
        System.out.println(context);
    }
}
