#!/usr/bin/env bats
# The route of a maze that says reveal=1 is filled in, so that its picture shows.
load lib/common

hide() {
    sed '/^maze1/s/$/ reveal=1/'
}

@test "a maze that hides a picture looks like any other until it is solved" {
    maze-gen 9 7 -s 1 >plain.maze
    hide <plain.maze >hidden.maze
    for format in ascii unicode blocks svg png pdf; do
        maze-render -f $format plain.maze >plain
        maze-render -f $format hidden.maze | cmp - plain
        [ "$(maze-render -f $format --solve hidden.maze | cksum)" != "$(maze-render -f $format --solve plain.maze | cksum)" ]
    done
}

@test "text fills each cell of the route and each gap between two, and nothing else" {
    maze-gen 12 9 -s 2 --braid 30 | hide >a.maze
    steps=$(figure steps a.maze)
    maze-render --solve a.maze | tr '#' ' ' | sed 's/ *$//' | cmp - <(maze-render a.maze)
    same $(($(maze-render --solve -f blocks a.maze | grep -o '▒▒' | wc -l))) $((2 * steps + 1))
}

@test "each maze of a stream is filled or not by its own header" {
    maze-gen 6 4 -s 1 >plain.maze
    hide <plain.maze >hidden.maze
    plain=$(maze-render --solve plain.maze)
    hidden=$(maze-render --solve hidden.maze)
    same "$(maze-render --solve plain.maze hidden.maze plain.maze)" "$(lines_of "$plain" '' "$hidden" '' "$plain")"
}

@test "the key means nothing with another value, or on another grid" {
    maze-gen 6 4 -s 1 >a.maze
    sed '1s/$/ reveal=0/' a.maze | maze-render --solve | cmp - <(maze-render --solve a.maze)
    for grid in hex weave torus; do
        maze-gen -g $grid 6 6 -s 1 >a.maze
        maze-render --solve a.maze -o plain.svg
        hide <a.maze | maze-render --solve -f svg | cmp - plain.svg
    done
}

@test "a maze without a route has nothing to fill" {
    maze-gen 9 9 -s 1 | hide | sed '1s/ goal=[^ ]*//' >a.maze
    fails 1 'no route to show' maze-render --solve a.maze -o solved.svg
    maze-render -f svg a.maze | cmp - solved.svg
}

@test "the picture stays through turns, flips and picking" {
    maze-gen 9 7 -s 1 --ends anywhere | hide >a.maze
    # The letters S and G take the place of two blocks.
    filled() { maze-render --solve -f blocks | grep -o '▒▒' | wc -l; }
    for step in 'maze-edit --rotate 90' 'maze-edit --flip horizontal' 'maze-edit --flip vertical' 'maze-pick --sort effort'; do
        read -ra words <<<"$step"
        same $(($("${words[@]}" <a.maze | filled))) $((2 * $(figure steps a.maze) - 1))
    done
    has "$(maze-edit --mirror a.maze | maze-render --solve)" '###'
    has "$(maze-edit --to-tiles a.maze | maze-render --solve -f blocks)" '▒▒'
}

@test "a straight stretch of a filled route is one line" {
    has "$(maze-gen 50 2 -s 1 -a sidewinder --start 0,0 --goal 49,0 | hide | maze-render --solve -f svg)" 'stroke-width="20" d="M32 32 L32 52 L972 52 L972 32 L1012 32 "'
}

@test "maze-import refuses a filled text, and reads it with a legend" {
    maze-gen 9 7 -s 1 | hide >a.maze
    for pair in 'ascii #' 'unicode ▓' 'blocks ▒'; do
        maze-render --solve -f "${pair% *}" a.maze >a.txt
        refuses 1 'a.txt:' maze-import a.txt
        same "$(maze-import --legend "floor=${pair#* }" a.txt | tail -n +2)" "$(tail -n +2 a.maze)"
    done
}

@test "the library fills the route too" {
    maze-gen 9 7 -s 1 | hide >a.maze
    maze-render --solve a.maze -o a.svg
    library draw svg solve <a.maze | cmp - a.svg
}
