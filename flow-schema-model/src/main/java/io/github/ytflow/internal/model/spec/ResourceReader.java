package io.github.ytflow.internal.model.spec;

import io.github.ytflow.internal.base.Name;
import io.github.ytflow.internal.base.Phrases;
import java.util.List;

/** Reads resources and references to them. */
final class ResourceReader {
    private ResourceReader() {}

    static ResourceSpec read(Section resource) {
        resource.require("resource_class_name", Phrases.quote(BuiltInClasses.NAMESPACE + BuiltInClasses.JAVA_MANAGER));
        Name className = resource.className("resource_class_name", "");
        Name mainClass = null;
        Name companionClass = null;
        if (BuiltInClasses.is(className.text(), BuiltInClasses.JAVA_MANAGER)) {
            mainClass = resource.section("parameters", KnownKeys.JAVA_MANAGER_PARAMETERS)
                    .string("main_class");
        } else if (BuiltInClasses.is(className.text(), BuiltInClasses.COMPANION_RESOURCE)) {
            companionClass = resource.section("parameters", KnownKeys.COMPANION_RESOURCE_PARAMETERS)
                    .string("companion_resource_class");
        } else {
            resource.section("parameters", KnownKeys.ANY);
        }
        return new ResourceSpec(
                resource.id(),
                className,
                mainClass == null || mainClass.text().isBlank() ? null : mainClass,
                companionClass,
                references(resource, "dependencies"),
                resource.flag("preload_required", false),
                resource.flag("always_on", false),
                resource.keysOf("file_providers"),
                resource.isIntact());
    }

    static List<ResourceReference> references(Section owner, String key) {
        return owner.entries(
                key,
                "resource",
                KnownKeys.REFERENCE,
                reference -> new ResourceReference(
                        reference.id(),
                        reference.string("alias"),
                        reference.flag("worker", true),
                        reference.flag("controller", true)));
    }
}
