#!/bin/sh
# Usage: with-display.sh XVFB WIDTHxHEIGHT COMMAND...
# Runs the command on a display of its own. XAUTHORITY names the cookie that keeps other jobs out of it.
xvfb=$1
size=$2
shift 2
ready=$XAUTHORITY.ready
pixels=${XAUTHORITY%/*}/.screen
mkdir -p "$pixels" && mkfifo "$ready" || exit 1

# The numbers are far above any desktop's. Jobs that share a network may pick the same one: the loser moves on.
number=$((2000 + $$ % 20000))
last=$((number + 20))
while [ "$number" -lt "$last" ]; do
  LD_PRELOAD= "$xvfb" ":$number" -displayfd 3 -auth "$XAUTHORITY" -screen 0 "${size}x24" -dpi 96 \
    -nolisten tcp -nolisten unix -fbdir "$pixels" -nocursor -noreset -r -extension GLX \
    3>"$ready" </dev/null >"$XAUTHORITY.log" 2>&1 &
  if read -r _ <"$ready"; then
    DISPLAY=:$number LIFECHECK_DISPLAY_PID=$! LIFECHECK_SCREEN=$pixels/Xvfb_screen0 exec "$@"
  fi
  number=$((number + 1))
done
cat "$XAUTHORITY.log" >&2
exit 1
