#!/bin/sh
# Starts the program in system/ with the libraries that it needs. README.txt says more.
set -eu
self=$(readlink -f -- "$0")
root=${self%/*}

fail() {
	printf 'error: %s\n' "$1" >&2
	exit 1
}

# Prints a field of product.txt.
field() {
	sed -n "s/^$1=//p" "$root/product.txt"
}

# A desktop entry doubles each backslash, also those that quote its command.
entry() {
	printf '%s=%s\n' "$1" "$2" | sed 's/\\/\\\\/g'
}

add_to_menu() {
	case ${XDG_DATA_HOME:-} in
		/*) folder=$XDG_DATA_HOME/applications ;;
		*) folder=$HOME/.local/share/applications ;;
	esac
	icon=applications-games
	for file in "$root/data/icon.svg" "$root/data/icon.png"; do
		[ ! -f "$file" ] || icon=$file
	done
	mkdir -p "$folder"
	{
		printf '%s\n' '[Desktop Entry]' Type=Application Terminal=false 'Categories=Game;'
		entry Name "$(field title)"
		entry Comment "$(field summary)"
		# Through sh, because a desktop refuses a program that has % or = in its path.
		entry Exec "sh \"$(printf '%s' "$self" | sed 's/[\\"`$]/\\&/g; s/%/%%/g')\""
		entry TryExec "$self"
		entry Icon "$icon"
		entry StartupWMClass "$name-window"
	} >"$folder/.$name.part"
	mv "$folder/.$name.part" "$folder/portable-$name.desktop"
	printf 'It is in the menu of applications. To take it out, delete %s\n' "$folder/portable-$name.desktop"
}

check_glibc() {
	read -r needed <"$root/runtime/glibc.txt"
	found=$(getconf GNU_LIBC_VERSION 2>/dev/null) || fail "this needs a Linux with glibc $needed or later, which this is not"
	printf '%s\n' "$needed" "${found#glibc }" | sort -C -V ||
		fail "this needs glibc $needed or later, and this system has $found; get a copy that was packed on an older system, or upgrade"
}

# Drivers for graphics and sound fail with older libraries than their system's, so a library in runtime/fallback is
# used only where the system has none of that name. The loader expands $ORIGIN, so the folder's name cannot upset it.
# shellcheck disable=SC2016
choose_libraries() {
	fallbacks=
	for folder in "$root"/runtime/fallback/*; do
		fallbacks="$fallbacks ${folder##*/}"
	done
	# This runs nothing of the program: the loader only lists what it finds.
	present=$(LD_TRACE_LOADED_OBJECTS=1 LD_PRELOAD=$fallbacks "$program" 2>/dev/null) || [ -n "$present" ] ||
		fail "cannot start $program; it may be for another processor than $(uname -m), or on a disk that forbids programs"
	[ "${MANIPLE_LIBRARIES:-}" != bundled ] || present=
	libraries='$ORIGIN/../runtime/lib'
	for library in $fallbacks; do
		case $present in
			*"	$library => /"*) ;;
			*) libraries=$libraries:'$ORIGIN'/../runtime/fallback/$library ;;
		esac
	done
	# Without the system's own files, ALSA can only complain.
	case $libraries in
		*/libasound.*) export SDL_AUDIODRIVER="${SDL_AUDIODRIVER:-pulseaudio}" ;;
	esac
	export LD_LIBRARY_PATH="$libraries${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
}

[ -f "$root/product.txt" ] || fail "$self was taken out of its folder; unpack the whole archive, and make a link to it instead"
name=$(field name)
program=$root/system/$name
if [ "$*" = --add-to-menu ]; then
	add_to_menu
	exit
fi
check_glibc
choose_libraries
[ $# -gt 0 ] || set -- play
exec "$program" "$@"
