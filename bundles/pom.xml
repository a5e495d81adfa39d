<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.stylopress</groupId>
    <artifactId>stylopress</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>stylopress-bundles</artifactId>
  <packaging>pom</packaging>

  <modules>
    <module>api</module>
    <module>api-analysis</module>
    <module>kernels</module>
    <module>contract-tests</module>
    <module>compressors</module>
    <module>measures</module>
    <module>corpus</module>
    <module>formats</module>
    <module>analysis/rolling</module>
    <module>analysis/robustness</module>
    <module>analysis/opposition</module>
    <module>analysis/cluster</module>
    <module>evaluation</module>
    <module>analysis/verification</module>
    <module>results</module>
    <module>report</module>
    <module>inspection</module>
    <module>experiments</module>
    <module>commands</module>
    <module>shell</module>
    <module>workbench</module>
    <module>slf4j</module>
    <module>cleaning</module>
    <module>transforms</module>
    <module>scorers</module>
    <module>decision</module>
    <module>orchestrator</module>
  </modules>

  <properties>
    <licenses.phase>${bundles.licenses.phase}</licenses.phase>
    <!-- Bundles only compile against OSGi's jars. The release lists those that it has. -->
    <license.excludedArtifacts>osgi\.</license.excludedArtifacts>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>osgi.annotation</artifactId>
      <version>8.1.0</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>org.osgi.service.component.annotations</artifactId>
      <version>1.5.1</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>biz.aQute.bnd</groupId>
        <artifactId>bnd-maven-plugin</artifactId>
        <version>7.2.1</version>
        <extensions>true</extensions>
        <executions>
          <execution>
            <id>jar</id>
            <goals>
              <goal>jar</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- Optional, since it downloads OpenNLP and its models. -->
      <id>pos</id>
      <modules>
        <module>pos</module>
      </modules>
    </profile>
  </profiles>
</project>
