<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.ytflow</groupId>
    <artifactId>flow-it</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>flow-maven-builds</artifactId>
  <description>Runs real builds that use the plugin</description>

  <properties>
    <builds.repository>${project.build.directory}/repository</builds.repository>
  </properties>

  <!-- What these need at run time is put into the builds' own local repository. -->
  <dependencies>
    <dependency>
      <groupId>io.github.ytflow</groupId>
      <artifactId>flow-maven-plugin</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>io.github.ytflow</groupId>
      <artifactId>flow-sdk-stand-in</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-invoker-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>install</goal>
            </goals>
            <configuration>
              <localRepositoryPath>${builds.repository}</localRepositoryPath>
              <skipInstallation>${skipTests}</skipInstallation>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <excludedGroups>full</excludedGroups>
          <systemPropertyVariables>
            <maven.home>${maven.home}</maven.home>
            <builds.repository>${builds.repository}</builds.repository>
            <builds.cache>${settings.localRepository}</builds.cache>
            <builds.checkout>${project.basedir}/../..</builds.checkout>
            <builds.version>${project.version}</builds.version>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
