@echo off
rem Runs Stylopress. JAVA_HOME chooses the Java, and STYLOPRESS_OPTS adds JVM options such as -Xmx8g.
setlocal DisableDelayedExpansion
for %%F in ("%~dp0..") do set "DISTRIBUTION=%%~fF"
set "JAR=%DISTRIBUTION%\lib\stylopress-launcher.jar"

rem An archive with its own Java must run whatever Java the machine names.
if exist "%DISTRIBUTION%\runtime\bin\java.exe" set "JAVA_HOME=%DISTRIBUTION%\runtime"
set "JAVA="
for %%F in (java.exe) do set "JAVA=%%~$PATH:F"
if not defined JAVA_HOME goto haveJavaPath
set "JAVA=%JAVA_HOME:"=%\bin\java.exe"
:haveJavaPath
if not defined JAVA goto missingJava
if not exist "%JAVA%" goto missingJava

rem A class archive is code, so it lies where only this user can write. Its name tells the installation and the Java.
set "ARCHIVE="
if not defined LOCALAPPDATA goto checkJava
for %%F in ("%JAR%") do set "KEY=%DISTRIBUTION:~-80%-%%~tF"
for %%F in ("%JAVA%") do set "KEY=%KEY%-%%~tF-%%~zF"
set "KEY=%KEY:\=-%"
set "KEY=%KEY:/=-%"
set "KEY=%KEY::=-%"
set "ARCHIVE=%LOCALAPPDATA%\stylopress\%KEY%.jsa"
if exist "%ARCHIVE%" goto run

:checkJava
"%JAVA%" "@%DISTRIBUTION%\etc\jvm.options" --dry-run -jar "%JAR%" >nul 2>&1
if errorlevel 1 goto oldJava
if not defined ARCHIVE goto run
"%JAVA%" "@%DISTRIBUTION%\etc\jvm.options" -cp "%JAR%" org.stylopress.runtime.ClassArchive "%DISTRIBUTION%" "%ARCHIVE%" <nul >nul 2>&1

:run
set "SHARING="
if exist "%ARCHIVE%" for %%F in ("%ARCHIVE%") do if not "%%~zF"=="0" set SHARING="-XX:SharedArchiveFile=%ARCHIVE%"
set MEMORY="@%DISTRIBUTION%\etc\memory.options"
set "OPTIONS=. %STYLOPRESS_OPTS% %JDK_JAVA_OPTIONS% %JAVA_TOOL_OPTIONS% "
set "OPTIONS=%OPTIONS:"=%"
if not "%OPTIONS:-Xm=%"=="%OPTIONS%" set "MEMORY="
if not "%OPTIONS:HeapSize=%"=="%OPTIONS%" set "MEMORY="
if not "%OPTIONS:+Use=%"=="%OPTIONS%" if not "%OPTIONS:GC =%"=="%OPTIONS%" set "MEMORY="
"%JAVA%" "@%DISTRIBUTION%\etc\jvm.options" %MEMORY% %SHARING% "-Dstylopress.home=%DISTRIBUTION%" %STYLOPRESS_OPTS% -jar "%JAR%" %*
exit /b %ERRORLEVEL%

:missingJava
echo stylopress: Cannot find java.exe. Install Java 17 or newer, or point JAVA_HOME at it.>&2
exit /b 1

:oldJava
echo stylopress: This needs Java 17 or newer, which JAVA_HOME can point at. "%JAVA%" says:>&2
"%JAVA%" -version
exit /b 1
