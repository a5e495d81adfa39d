<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.stylopress</groupId>
    <artifactId>stylopress-runtime-config</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>stylopress-distribution</artifactId>
  <packaging>pom</packaging>
  <description>The folder that runs: the launchers, Felix, the bundles and the features.</description>

  <properties>
    <distribution>${project.build.directory}/stylopress</distribution>
    <maven.build.timestamp.format>yyyy-MM-dd'T'HH:mm:ss.SSSZ</maven.build.timestamp.format>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.stylopress</groupId>
      <artifactId>stylopress-launcher</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.stylopress</groupId>
      <artifactId>stylopress-feature-shell</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
    </dependency>
    <dependency>
      <groupId>org.stylopress</groupId>
      <artifactId>stylopress-feature-workbench</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <configuration>
          <includeScope>runtime</includeScope>
          <excludeTypes>pom</excludeTypes>
        </configuration>
        <executions>
          <execution>
            <id>lib</id>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeArtifactIds>stylopress-launcher,org.apache.felix.framework</includeArtifactIds>
              <stripVersion>true</stripVersion>
              <outputDirectory>${distribution}/lib</outputDirectory>
            </configuration>
          </execution>
          <execution>
            <id>bundles</id>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <excludeArtifactIds>stylopress-launcher,org.apache.felix.framework</excludeArtifactIds>
              <outputDirectory>${distribution}/bundles</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <!-- Deleting, unlike overwriting, leaves a running JVM the files it has open. -->
            <id>clear</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <delete dir="${distribution}"/>
              </target>
            </configuration>
          </execution>
          <execution>
            <id>finish</id>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <copy todir="${distribution}">
                  <fileset dir="src/main" includes="bin/*,etc/*"/>
                </copy>
                <chmod file="${distribution}/bin/stylopress" perm="a+x"/>
                <copy todir="${distribution}/features">
                  <fileset dir="../../features" includes="*/target/stylopress-feature-*.txt"/>
                  <regexpmapper from="stylopress-feature-(.*)" to="\1"/>
                </copy>
                <copy todir="${distribution}/examples/voices">
                  <fileset dir="../../examples/voices"/>
                </copy>
                <!-- The example once more, laid out as PAN's corpora are. -->
                <copy todir="${distribution}/lib/training">
                  <fileset dir="src/main/training"/>
                </copy>
                <copy todir="${distribution}/lib/training/collection/problem">
                  <fileset dir="../../examples/voices/known"/>
                  <fileset dir="../../examples/voices" includes="unknown/storm-1.txt"/>
                </copy>
                <!-- Dated at the build's start, so that the launcher notices an edit made while it ran. -->
                <touch file="${distribution}/built" datetime="${maven.build.timestamp}"
                       pattern="${maven.build.timestamp.format}"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
