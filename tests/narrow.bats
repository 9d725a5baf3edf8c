#!/usr/bin/env bats
# Drawings on a terminal that is too narrow for them.
load lib/common

# on_columns N COMMAND...: what the command writes to a terminal that is N columns wide.
on_columns() {
    # shellcheck disable=SC2016 # the inner shell expands these
    terminal 1 sh -c 'stty cols "$0" <&1 && exec "$@"' "$@" | tr -d '\r'
}

# The length of the longest line on stdin, in characters.
widest() {
    LC_ALL=C tr -d '\200-\277' | LC_ALL=C awk 'length > most { most = length } END { print most + 0 }'
}

@test "the default size fits 80 columns in every text format and on every grid" {
    while read -r columns options; do
        for solve in '' --solve; do
            # shellcheck disable=SC2086 # these are lists of words
            same "$options $(on_columns 80 maze -q -s 1 $options $solve | widest)" "$options $columns"
        done
    done <<'END'
61 -f ascii
61 -f unicode
41 -f blocks
41 -f blocks -a dungeon
61 -g hex
63 -g triangle
61 -g weave
61 -g weave -f unicode
61 -g cylinder
61 -g torus
61 -g torus -f unicode
61 --floors 3
61 --floors 3 -f unicode
END
}

@test "cells are as wide as the terminal allows" {
    for grid in square hex torus; do
        for pair in 81:81 80:61 61:61 60:41 10:41; do
            same "$(on_columns "${pair%:*}" maze -q -s 1 -g $grid | widest)" "${pair#*:}"
        done
    done
    same "$(on_columns 82 maze -q -s 1 -f blocks | widest)" 82
    same "$(on_columns 81 maze -q -s 1 -f blocks | widest)" 41
    same "$(on_columns 40 maze -q -s 1 -f blocks -a obstacles | widest)" 40
    same "$(on_columns 39 maze -q -s 1 -f blocks -a obstacles | widest)" 20
}

@test "narrow drawings look as they should" {
    for columns in 31 21; do
        for options in '' '-f unicode' '-f blocks' '-g hex' '-g weave --crossings 40' '-g torus' \
            '--floors 3 --stairs 60'; do
            # shellcheck disable=SC2086 # a list of words
            on_columns $columns maze -q -s 1 10 3 --solve $options
        done
    done >drawn
    diff drawn "$GOLDEN/narrow-10x3-seed1.txt"
}

@test "pipes, files and a terminal of unknown width get the full width" {
    maze -q -s 1 >wide
    same "$(widest <wide)" 81
    same "$(on_columns 40 sh -c 'maze -q -s 1 | cat')" "$(cat wide)"
    same "$(on_columns 0 maze -q -s 1)" "$(cat wide)"
    on_columns 40 maze -q -s 1 -o file.txt
    cmp file.txt wide
}

@test "each maze of a stream gets the width that suits it" {
    for width in 5 20 30 5; do maze-gen -q -s 1 $width 2; done >mazes
    same "$(on_columns 80 maze-render mazes | maze-import | rows)" "$(rows <mazes)"
    same "$(on_columns 80 maze-render mazes | sed -n '1p; 7p; 13p; 19p' | cut -c 1-6)" \
        "$(lines_of '+   +-' '+  +--' '+ +-+-' '+   +-')"
}

@test "a cell stays wide enough for a start that is also a goal" {
    lines_of 'maze1 square 2 1 start=0,0 goal=0,0' 23 >both
    has "$(on_columns 3 maze-render both)" '|SG'
    has "$(on_columns 3 maze-render -f blocks both)" 'SG'
}

@test "a narrow drawing is imported as the same maze as a wide one" {
    for options in '' '--ends anywhere' '--ends random --braid 100' '-a dungeon'; do
        # shellcheck disable=SC2086 # a list of words
        maze-gen -q -s 1 -n 3 $options >mazes
        for format in ascii unicode blocks; do
            maze-render -f $format --solve mazes | maze-import >wide
            for columns in 80 50; do
                on_columns $columns maze-render -f $format --solve mazes | maze-import | cmp - wide
            done
        done
    done
}

@test "a narrow drawing of a grid that cannot be imported is refused" {
    for options in '-g hex' '-g weave' '-g torus' '-g cylinder' '--floors 2'; do
        for columns in 80 50; do
            # shellcheck disable=SC2086 # a list of words
            on_columns $columns maze -q -s 1 $options >drawn
            refuses 1 'maze-import: drawn:' maze-import drawn
        done
    done
}

@test "a narrow cell shows stairs that go both ways as X" {
    lines_of 'maze1 floors3 2 3 start=1,0 goal=1,2' 27 27 67 >tower
    same "$(on_columns 7 maze-render --solve tower | grep '|')" \
        "$(lines_of '|.U S |' '|.X   |' '|.D G |')"
}
