<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.stylopress</groupId>
    <artifactId>stylopress-features</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>stylopress-feature-workbench</artifactId>
  <packaging>pom</packaging>
  <description>The full set with the workbench and Felix's web server.</description>

  <dependencies>
    <dependency>
      <groupId>org.stylopress</groupId>
      <artifactId>stylopress-feature-full</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
    </dependency>
    <dependency>
      <groupId>org.stylopress</groupId>
      <artifactId>stylopress-workbench</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.stylopress</groupId>
      <artifactId>stylopress-slf4j</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
