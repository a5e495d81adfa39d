<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.stylopress</groupId>
    <artifactId>stylopress-compressors</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>stylopress-compressor-cm</artifactId>
  <description>Context mixing over orders and words, for all candidates in one pass.</description>

  <dependencies>
    <dependency>
      <groupId>org.stylopress</groupId>
      <artifactId>stylopress-kernels</artifactId>
    </dependency>
  </dependencies>
</project>
