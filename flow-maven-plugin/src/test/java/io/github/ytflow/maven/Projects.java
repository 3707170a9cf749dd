package io.github.ytflow.maven;

import java.nio.file.Path;
import java.util.List;
import org.apache.maven.execution.DefaultMavenExecutionRequest;
import org.apache.maven.execution.DefaultMavenExecutionResult;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Resource;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.DefaultRepositorySystemSession;

/** Maven's model of a project in the usual layout, without running Maven. */
final class Projects {
    private Projects() {}

    static MavenProject at(Path directory) {
        MavenProject project = new MavenProject();
        project.setFile(directory.resolve("pom.xml").toFile());
        project.getBuild().setDirectory("target");
        project.getBuild().setOutputDirectory("target/classes");
        project.addCompileSourceRoot("src/main/java");
        Resource resource = new Resource();
        resource.setDirectory("src/main/resources");
        project.addResource(resource);
        return project;
    }

    @SuppressWarnings("deprecation") // The only constructor that takes a repository session.
    static MavenSession session(MavenProject project) {
        MavenSession session = new MavenSession(
                null,
                new DefaultRepositorySystemSession(),
                new DefaultMavenExecutionRequest(),
                new DefaultMavenExecutionResult());
        session.setProjects(List.of(project));
        return session;
    }
}
