#!/bin/sh
# Adds Piao to this user's menu of applications. It runs from this folder, so leave that where it is.
set -eu
fail() {
  printf 'install.sh: %s\n' "$1" >&2
  exit 1
}

case ${XDG_DATA_HOME:-} in
/*) applications=$XDG_DATA_HOME/applications ;;
*) applications=$HOME/.local/share/applications ;;
esac
case $0 in */*) CDPATH='' cd -- "${0%/*}/" ;; esac
[ -x piao ] || fail "there is no piao beside this script"
if command -v iconv >/dev/null && ! printf %s "$PWD" | iconv -f UTF-8 -t UTF-8 >/dev/null 2>&1; then
  fail "a menu cannot name this folder, because its path is not UTF-8"
fi

# Desktop entries escape a value in one way, and an argument within that value in another.
as_value() {
  sed -e 's/\\/\\\\/g' -e "s/$(printf '\t')/\\\\t/g" -e "s/$(printf '\r')/\\\\r/g" -e '$!s/$/\\n/' | tr -d '\n'
}
as_argument() {
  printf '"%s"\n' "$(printf '%s\n' "$1" | sed -e 's/["`$\\]/\\&/g' -e 's/%/%%/g')" | as_value
}

mkdir -p "$applications"
{
  grep -v -e '^Exec=' -e '^Icon=' piao.desktop
  # Through sh, because desktops cannot find a program that has % or = in its own path.
  # shellcheck disable=SC2016
  printf 'Exec=sh -c %s %s %%f\n' "$(as_argument 'exec "$0" "$@"')" "$(as_argument "$PWD/piao")"
  printf 'Icon=%s\n' "$(printf '%s\n' "$PWD/piao.png" | as_value)"
} >"$applications/piao.desktop"
printf 'Added %s\n' "$applications/piao.desktop"
