<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.stylopress</groupId>
    <artifactId>stylopress-bundles</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>stylopress-compressors</artifactId>
  <packaging>pom</packaging>

  <modules>
    <module>ppmd</module>
    <module>lzma</module>
    <module>bzip2</module>
    <module>cm</module>
    <module>deflate</module>
    <module>ppm</module>
  </modules>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.apache.commons</groupId>
        <artifactId>commons-compress</artifactId>
        <version>1.28.0</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.stylopress</groupId>
      <artifactId>stylopress-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.stylopress</groupId>
      <artifactId>stylopress-contract-tests</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
