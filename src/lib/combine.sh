#!/bin/sh
# Combines the library's object files into one, in which only the calls of maze.h are global. Both
# builds make libmaze.a from it, so that our other names cannot collide with a user's own.
#
# usage: combine.sh OUTPUT COMPILER [FLAG]... OBJECT...
#
# The objects must have been compiled with -fvisibility=hidden. OBJCOPY may name the objcopy to use.
set -eu
output=$1
shift

# Leave out the flags that would bring in a sanitizer's run-time library, which belongs to the
# program, and see whether link-time optimization is on.
uses_lto=false
for word; do
    shift
    case $word in
    -fsanitize=*) continue ;;
    -flto*) uses_lto=true ;;
    esac
    set -- "$@" "$word"
done

# Under link-time optimization GCC would write its intermediate code, which objcopy cannot change.
if $uses_lto && ! "$@" --version | grep -q clang; then
    set -- "$@" -flinker-output=nolto-rel
fi
"$@" -r -nostdlib -o "$output"

# Apple's linker has made the hidden names local already.
case $("$@" -dumpmachine) in
*-apple-*) exit ;;
esac

# The compiler knows the objcopy for its processor, which matters in a cross build. Section groups
# go too: the user's linker would drop our copy of a group, which our local names still refer to.
"${OBJCOPY:-$("$@" -print-prog-name=objcopy)}" --localize-hidden --remove-section=.group "$output"
