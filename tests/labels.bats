#!/usr/bin/env bats
# Where labels and pictures stand. The tool "tags" fails if one covers a line or another tag, is cut
# off, or is neither in line with its own arrow nor in a key with its mark.
load lib/common

A4=(510 720)

# judged OPTION...: the tool's figures for a.maze go to the file "figures".
judged() {
    tags "$@" <a.maze >figures || same "tags $*: $(tail -n 1 figures)" 'no fault'
}

# at_least COLUMN LIMIT: every maze keeps that much area (column 1) or that size of type (column 2).
at_least() {
    same "$(awk -v column="$1" -v limit="$2" '$column < limit { print "maze " NR ": " $0 }' figures)" ''
}

in_key() {
    awk '{ sum += $3 } END { print sum }' figures
}

# Judges a.maze with labels, pictures and both, in an SVG and on large, small and wide slots.
judged_everywhere() {
    local slot content
    for slot in '0 0' "${A4[*]}" '245 340' '510 330'; do
        for content in '3.4 0' '0 130' '3.4 70' '9 0' '3.4 130 corridors'; do
            # shellcheck disable=SC2086 # each is a list of arguments
            judged $slot $content
            at_least 1 70
            [[ $content == 0* ]] || at_least 2 7
        done
    done
}

@test "labels and pictures stand at their own ends of a maze cut from a name" {
    lines_of '#...#..###..#...#' '##.##.#...#..#.#.' '#.#.#.#####...#..' '#...#.#...#..#.#.' '#...#.#...#.#...#' |
        sed 's/./&&&/g; p; p' >name.txt
    maze-gen --mask name.txt --bridge --ends longest -s 1 -n 50 >a.maze
    judged_everywhere
}

@test "labels and pictures stand at their own ends on every grid, shape and kind of end" {
    for options in 'square 12 12' 'square 14 14 --shape ring' 'square 17 17 --shape star' 'hex 12 11 --shape heart' \
        'triangle 15 8' 'polar 6' 'octagon 9 7' 'weave 9 9' 'cylinder 9 7' 'torus 9 7' 'floors 6 6 --floors 3' 'floors 7 5 --floors 4'; do
        read -ra words <<<"$options"
        maze-gen -g "${words[@]}" -s 1
        for ends in longest random anywhere; do
            [[ $options == torus* && $ends != anywhere ]] || maze-gen -g "${words[@]}" -s 1 -n 2 --ends $ends
        done
    done >a.maze
    judged_everywhere
}

@test "labels tell apart ends that are side by side, and keep away from further goals" {
    {
        maze-gen 20 20 -s 1 --start 9,0,N --goal 10,0,N
        maze-gen 20 20 -s 1 --start 0,9,W --goal 0,10,W
        maze-gen 20 20 -s 1 --start 9,9 --goal 10,9
        maze-gen 20 20 -s 1 --start 9,0,N --goal 9,19,S --goal 10,0,N --goal 8,0,N
        maze-gen 16 16 -s 1 --start 0,15 --goal 7,7 --goal 8,7 --goal 7,8 --goal 8,8
    } >a.maze
    judged_everywhere
}

@test "labels at the sides leave the maze 70% of its area, and need no key" {
    {
        maze-gen -g triangle 11 7 -s 1
        maze-gen 12 12 -s 1 --start 0,5,W --goal 11,6,E
    } >a.maze
    for content in '3.4 0' '0 130' '3.4 130'; do
        # shellcheck disable=SC2086 # it is a list of arguments
        judged "${A4[@]}" $content
        at_least 1 70
        same "$(in_key)" 0
    done
}

@test "the label of an end inside the maze goes in a key" {
    maze-gen 15 15 -s 1 --start 0,0,N --goal 7,7 >a.maze
    judged "${A4[@]}" 3.4 0
    same "$(in_key)" 1
}

@test "a picture stands in the cell of an end without an opening, if the cell is large enough" {
    maze-gen -g polar 5 -s 1 >a.maze
    judged "${A4[@]}" 0 130
    same "$(in_key)" 0
    maze-gen -g polar 30 -s 1 >a.maze
    judged "${A4[@]}" 0 130
    same "$(in_key)" 1
}

@test "a label that would be under 7 points is refused" {
    fails 1 'maze 1: a label is too long: a larger --paper' maze -q -o a.pdf --start-label "$(printf '%0200d' 0)"
}
