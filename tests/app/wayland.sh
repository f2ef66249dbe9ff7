#!/usr/bin/env bash
# Opens an installed copy's window on a Wayland compositor that has no graphics card. scripts/check-install runs this.
# usage: tests/app/wayland.sh PREFIX
set -euo pipefail
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cp -r "$1" "$folder/prefix"
cd "$folder"
as_user=()
if ((EUID == 0)); then
    # The compositor does not run as root.
    chown -R nobody "$folder"
    as_user=(setpriv --reuid=nobody --regid=nogroup --clear-groups)
fi
export HOME=$folder XDG_RUNTIME_DIR=$folder WLR_BACKENDS=headless WLR_RENDERER=pixman WLR_LIBINPUT_NO_DEVICES=1
unset DISPLAY WAYLAND_DISPLAY XDG_DATA_HOME GAMENIGHT_RESOURCES
# The launch benchmark's child prints a line for each of its two frames.
timeout 120 "${as_user[@]}" cage -- env SDL_VIDEODRIVER=wayland prefix/bin/gamenight bench --menu-once >frames 2>log || true
if [[ $(wc -l <frames) != 2 ]]; then
    cat log >&2
    exit 1
fi
echo "$1: the menu was drawn on Wayland."
