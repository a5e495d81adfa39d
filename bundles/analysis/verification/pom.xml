<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.stylopress</groupId>
    <artifactId>stylopress-bundles</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>stylopress-verification</artifactId>
  <description>Whether one author wrote a text, as a calibrated likelihood ratio.</description>

  <dependencies>
    <dependency>
      <groupId>org.stylopress</groupId>
      <artifactId>stylopress-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.hipparchus</groupId>
      <artifactId>hipparchus-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.stylopress</groupId>
      <artifactId>stylopress-kernels</artifactId>
    </dependency>
  </dependencies>
</project>
