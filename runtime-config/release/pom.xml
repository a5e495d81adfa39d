<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.stylopress</groupId>
    <artifactId>stylopress-runtime-config</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>stylopress-release</artifactId>
  <packaging>pom</packaging>
  <description>The release archives: the distribution, with its manual, examples, API and licences, and once more with a Java runtime.</description>

  <properties>
    <root>${maven.multiModuleProjectDirectory}</root>
    <distribution>${root}/runtime-config/distribution/target/stylopress</distribution>
    <generated>${project.build.directory}/generated</generated>
    <runtime>${project.build.directory}/runtime</runtime>
    <!-- All of Java SE, since a plug-in may use any of it; the old code pages; and what Felix and the libraries use. -->
    <runtime.modules>java.se,jdk.charsets,jdk.management,jdk.unsupported,jdk.zipfs</runtime.modules>
    <system>${os.name}</system>
    <system.format>tar.gz</system.format>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.stylopress</groupId>
      <artifactId>stylopress-distribution</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
    </dependency>
    <dependency>
      <groupId>org.stylopress</groupId>
      <artifactId>stylopress-licenses</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
    </dependency>
  </dependencies>

  <build>
    <finalName>stylopress-${project.version}</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <delete dir="${generated}"/>
                <copy todir="${generated}">
                  <fileset dir="${root}/runtime-config/licenses/target/generated"/>
                </copy>
                <mkdir dir="${generated}/etc"/>
                <java jvm="${java.home}/bin/java" fork="true" failonerror="true" logError="true"
                      jar="${distribution}/lib/stylopress-launcher.jar" output="${generated}/etc/completion.sh">
                  <jvmarg value="@${distribution}/etc/jvm.options"/>
                  <jvmarg value="-Dstylopress.home=${distribution}"/>
                  <arg value="completion"/>
                </java>
                <delete dir="${runtime}"/>
                <exec executable="${java.home}/bin/jlink" failonerror="true">
                  <arg line="--add-modules ${runtime.modules} --no-header-files --no-man-pages --output"/>
                  <arg value="${runtime}"/>
                </exec>
                <!-- The launcher's class archive builds on this one, which jlink 17 does not make. -->
                <exec executable="${runtime}/bin/java" failonerror="true">
                  <arg line="-Xshare:dump -Xlog:disable"/>
                </exec>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <version>3.8.0</version>
        <configuration>
          <attach>false</attach>
          <tarLongFileMode>posix</tarLongFileMode>
        </configuration>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <descriptors>
                <descriptor>src/archive.xml</descriptor>
              </descriptors>
              <appendAssemblyId>false</appendAssemblyId>
            </configuration>
          </execution>
          <execution>
            <id>with-java</id>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <descriptors>
                <descriptor>src/with-java.xml</descriptor>
              </descriptors>
              <formats>${system.format}</formats>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>linux</id>
      <activation>
        <os>
          <name>linux</name>
        </os>
      </activation>
      <properties>
        <system>linux</system>
      </properties>
    </profile>
    <profile>
      <id>macos</id>
      <activation>
        <os>
          <family>mac</family>
        </os>
      </activation>
      <properties>
        <system>macos</system>
      </properties>
    </profile>
    <profile>
      <id>windows</id>
      <activation>
        <os>
          <family>windows</family>
        </os>
      </activation>
      <properties>
        <system>windows</system>
        <system.format>zip</system.format>
      </properties>
    </profile>
  </profiles>
</project>
