package io.github.ytflow.internal.engine.deployment;

import io.github.ytflow.internal.base.Name;
import io.github.ytflow.internal.model.spec.TablePath;
import java.util.List;

/** A source; {@code paths} is empty where the spec does not give them. */
public record DeployedSource(Name id, String className, List<TablePath> paths) {}
