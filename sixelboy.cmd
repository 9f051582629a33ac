@echo off
rem Runs Sixelboy. In a checkout, it first builds whatever has changed. JAVA_HOME and JAVA_OPTS are honoured.
setlocal DisableDelayedExpansion
set "root=%~dp0"
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME:"=%\bin\java"
set "jar=%root%lib\sixelboy.jar"
set "options=%root%lib\java.options"

call "%java%" --list-modules 2>nul | findstr /r /c:"^java.base@1[7-9]" /c:"^java.base@[2-9][0-9]" >nul
if errorlevel 1 (
  echo sixelboy: Java 17 or newer is needed. Install a JDK, or set JAVA_HOME to one. 1>&2
  exit /b 2
)

if not exist "%root%pom.xml" goto run
set "jar=%root%emulator\app\target\sixelboy.jar"
set "options=%root%emulator\app\src\dist\java.options"
pushd "%root%"
call :rebuild
set "status=%errorlevel%"
popd
if not "%status%"=="0" exit /b 2

:run
"%java%" "@%options%" %JAVA_OPTS% -jar "%jar%" %*
exit /b %errorlevel%

rem Builds unless the sources' names, times and sizes are those of the last build.
:rebuild
if not exist target mkdir target
set "sources=target\sources-%random%.txt"
(
  for %%f in (pom.xml roms\afterglow.gb) do echo %%~tzf
  for %%m in (emulator\core emulator\app sixel\codec sixel\terminal) do call :list %%m
) >"%sources%"
fc /b "%sources%" target\sources.txt >nul 2>&1
if not errorlevel 1 if exist "%jar%" goto built
where mvn >nul 2>&1
if errorlevel 1 (
  echo sixelboy: Maven is needed to build Sixelboy. Install it and put it on the PATH. 1>&2
  goto failed
)
echo Building Sixelboy (the first time, Maven also downloads its libraries)... 1>&2
call mvn -B -q -pl emulator/app -am -Dquick -Dmaven.test.skip=true package >target\build.log 2>&1 <nul
if errorlevel 1 (
  type target\build.log 1>&2
  echo sixelboy: the build failed. 1>&2
  goto failed
)
:built
move /y "%sources%" target\sources.txt >nul
exit /b 0
:failed
del "%sources%"
exit /b 1

:list
for %%f in (%1\pom.xml) do echo %%~tzf
for /r %1\src\main %%f in (*) do echo %%~tzf "%%~nxf"
exit /b 0
