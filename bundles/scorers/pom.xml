<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.stylopress</groupId>
    <artifactId>stylopress-bundles</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>stylopress-scorers</artifactId>
  <packaging>pom</packaging>

  <modules>
    <module>ridge</module>
    <module>svm</module>
    <module>ngrams</module>
    <module>delta</module>
    <module>embeddings</module>
    <module>impostors</module>
    <module>static-ppm</module>
  </modules>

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
    <dependency>
      <groupId>org.stylopress</groupId>
      <artifactId>stylopress-kernels</artifactId>
    </dependency>
  </dependencies>
</project>
