<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.stylopress</groupId>
    <artifactId>stylopress-scorers</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>stylopress-scorer-embeddings</artifactId>
  <description>Word embeddings that are learnt from the case.</description>

  <dependencies>
    <dependency>
      <groupId>org.hipparchus</groupId>
      <artifactId>hipparchus-core</artifactId>
    </dependency>
  </dependencies>
</project>
