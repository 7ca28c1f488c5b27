#!/usr/bin/env bash
# Sourced by the scripts that work the real window on a virtual desktop.

rensa=$(realpath "${RENSA:-target/release/rensa}")

# Starts Rensa with these arguments and waits for its window, which shows after the first frame.
start() {
  rm -rf "${XDG_STATE_HOME:?}/rensa" "${XDG_DATA_HOME:?}/rensa"
  "$rensa" "$@" &
  pid=$!
  until window=$(xdotool search --onlyvisible --name Rensa); do kill -0 "$pid"; done
}

fill_screen() {
  wmctrl -ir "$window" -b add,fullscreen
  xdotool mousemove 720 16 sleep 1.5
}

stop() {
  kill "$pid"
  wait "$pid" || true
}

keys() {
  local key
  for key in "$@"; do xdotool key "$key" sleep 0.4; done
}

# Gives a command through the palette.
give() {
  keys ctrl+k
  xdotool type --delay 30 "$1"
  keys Return
}
