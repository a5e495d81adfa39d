<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.stylopress</groupId>
    <artifactId>stylopress-compressors</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>stylopress-compressor-deflate</artifactId>
  <description>Deflate, on the JDK's zlib.</description>
</project>
