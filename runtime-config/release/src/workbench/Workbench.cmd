@echo off
rem For a double click. The window stays open after a failure, to show its cause.
call "%~dp0bin\stylopress.cmd" serve %* || pause
