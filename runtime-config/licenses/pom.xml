<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.stylopress</groupId>
    <artifactId>stylopress-runtime-config</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>stylopress-licenses</artifactId>
  <packaging>pom</packaging>
  <description>The list of libraries and their licences, for the release archives and the Spark jar.</description>

  <properties>
    <licenses.phase>process-resources</licenses.phase>
    <root>${maven.multiModuleProjectDirectory}</root>
    <generated>${project.build.directory}/generated</generated>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.stylopress</groupId>
      <artifactId>stylopress-distribution</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
    </dependency>
  </dependencies>

  <build>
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
                <!-- This module knows the libraries that are bundles, and each bundle those that it embeds. -->
                <fileset id="gathered" dir="${root}">
                  <include name="runtime-config/licenses/target/licenses/**"/>
                  <include name="bundles/**/target/licenses/**"/>
                  <exclude name="bundles/contract-tests/"/>
                  <exclude name="bundles/pos/"/>
                  <exclude name="bundles/**/licenses/*osgi.*/"/>
                </fileset>
                <concat destfile="${generated}/licenses/THIRD-PARTY.txt" encoding="UTF-8" outputencoding="UTF-8">
                  <restrict>
                    <fileset refid="gathered"/>
                    <name name="*THIRD-PARTY.txt"/>
                  </restrict>
                  <filterchain>
                    <linecontainsregexp>
                      <regexp pattern="^\s+\("/>
                    </linecontainsregexp>
                    <trim/>
                    <sortfilter/>
                    <uniqfilter/>
                  </filterchain>
                </concat>
                <copy todir="${generated}/licenses" includeEmptyDirs="false">
                  <fileset refid="gathered"/>
                  <regexpmapper from="target/licenses/([^/]+)-\d[^/]*/.*(LICENSE|NOTICE)" to="\1/\2.txt"
                                handledirsep="true"/>
                </copy>
                <!-- The texts that some jars lack. -->
                <copy todir="${generated}/licenses">
                  <fileset dir="src"/>
                </copy>
                <copy todir="${generated}/licenses/gson" file="${generated}/licenses/commons-io/LICENSE.txt"/>
                <copy todir="${generated}/licenses/jimfs" file="${generated}/licenses/commons-io/LICENSE.txt"/>
                <copy todir="${generated}/licenses/picocli" file="${generated}/licenses/commons-io/LICENSE.txt"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
