#!/usr/bin/env bash
# Runs test/portable/check.mjs with the Windows builds of Node and Python, under Wine. It needs `wine` and `micromamba`.
set -euo pipefail
cd "$(dirname "$0")/.."

cache="${XDG_CACHE_HOME:-$HOME/.cache}/lifecheck-wine"
tools="$cache/tools"
export WINEPREFIX="$cache/prefix" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8

[ -f "$tools/node.exe" ] || micromamba create -y -q -p "$tools" --platform win-64 -c conda-forge nodejs=22 python=3.12
# Node refuses to start on the older Windows that Wine claims to be at first.
[ -d "$WINEPREFIX" ] || wine winecfg -v win10
npm run -s build

# Node under Wine cannot use the terminal or a pipe from Linux, only files.
log="$cache/check.log"
status=0
WINEPATH="Z:${tools//\//\\}" wine "$tools/node.exe" test/portable/check.mjs >"$log" 2>&1 </dev/null || status=$?
cat "$log"
exit "$status"
