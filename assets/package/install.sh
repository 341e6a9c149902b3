#!/bin/sh
# Adds Piao to this user's menu of applications. It runs from this folder, so leave that where it is.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
applications=${XDG_DATA_HOME:-$HOME/.local/share}/applications
mkdir -p "$applications"
{
  grep -v -e '^Exec=' -e '^Icon=' "$here/piao.desktop"
  printf 'Exec="%s/piao" %%f\nIcon=%s/piao.png\n' "$here" "$here"
} >"$applications/piao.desktop"
echo "Added $applications/piao.desktop"
