#!/usr/bin/env bats
# What is particular to the grids that weave, wrap and climb. assorted_mazes takes them through the rest.
load lib/common

# A tunnel from 0,1 to 2,1, under a corridor that runs down the middle.
WOVEN=('maze1 weave 3 3 start=0,1 goal=2,1' fdf bdf fff)

# count_clear BIT: how many cells of the mazes on stdin have that bit clear.
count_clear() {
    rows | fold -w 1 | awk -v bit="$1" '{ digit = index("0123456789abcdef", $0) - 1 } digit >= 0 && int(digit / bit) % 2 == 0 { n++ } END { print n + 0 }'
}

@test "the graph algorithms make perfect mazes that wrap" {
    for algorithm in "${GRAPH_ALGORITHMS[@]}"; do
        for size in 'cylinder 3 2' 'cylinder 4 9' 'cylinder 12 3' 'torus 3 3' 'torus 4 9' 'torus 12 5'; do
            read -ra words <<<"$size"
            maze-gen -g "${words[@]}" -a "$algorithm" -s 1 -n 5
        done | all_perfect
    done
    maze-gen -g torus 300 700 -a kruskal -s 1 | all_perfect
}

@test "every algorithm makes perfect weaves and floors, at any share" {
    for algorithm in "${ALGORITHMS[@]}"; do
        for share in 0 10 100; do
            for size in '2 2' '3 3' '9 7' '4 30'; do
                read -ra words <<<"$size"
                maze-gen "${words[@]}" -g weave --crossings $share -a "$algorithm" -s 1 -n 5
                maze-gen "${words[@]}" --floors 4 --stairs $share -a "$algorithm" -s 1 -n 2
            done
        done | all_perfect
    done
    maze-gen 300 200 -g weave --crossings 100 -s 1 | all_perfect
    # A bridge in the middle of this cross would part its arms.
    lines_of '..#..' '..#..' '#####' '..#..' '..#..' | maze-gen -g weave --mask - --crossings 100 -s 1 -n 9 | all_perfect
    refuses 1 'in 2 pieces' maze-gen -g weave --mask <(lines_of '##.##' '##.##')
}

@test "wilson is uniform on a torus, by Kirchhoff's count" {
    same "$(maze-gen -g torus 3 3 -s 1 | oracle trees)" 11664
    maze-gen -g torus 3 3 -a wilson -s 1 -n 240000 | rows | paste - - - | sort | uniq -c |
        awk '{ sum += ($1 - mean) ^ 2 / mean } END { exit NR != 11664 || sum > NR + 3 * sqrt(2 * NR) }' mean=20.576
}

@test "crossings and stairs have their shares" {
    tunnels() { maze-gen -g weave 50 40 -s 1 "$@" >a.maze && echo $(($(count_clear 4 <a.maze) + $(count_clear 8 <a.maze))); }
    same "$(tunnels) $(tunnels -a kruskal) $(tunnels -a prim --crossings 20) $(tunnels --crossings 0)" '200 200 400 0'
    has "$(head -n 1 a.maze)" crossings=0
    # Each takes two cells.
    same "$(maze-gen 20 20 --floors 3 -s 1 | count_clear 4) $(maze-gen 20 20 --floors 3 -s 1 --stairs 0 | count_clear 4)" '30 2'
    same "$(maze-gen 20 20 --floors 3 -s 1 --braid 100 | count_clear 4)" 30
}

@test "each grid has its usual ends, and with floors every rule goes from the first to the last" {
    header() { maze-gen -s 1 "$@" | head -n 1 | cut -d ' ' -f 2-6; }
    same "$(header -g cylinder 9 6)" 'cylinder 9 6 start=0,0,N goal=8,5,S'
    same "$(header -g torus 9 6)" 'torus 9 6 start=0,0 goal=4,3'
    same "$(header 10 8 --floors 3)" 'floors3 10 24 start=0,0,N goal=9,23,S'
    same "$(header 10 8 --floors 1)" "$(header 10 8)"
    for rule in longest random anywhere center; do
        maze-gen 5 4 --floors 3 -s 1 -n 30 --ends $rule --braid 30 | awk -F '[=, ]' '/^maze1/ {
            for (i = 1; i <= NF; i++) if (($i == "start" && $(i + 2) >= 4) || ($i == "goal" && $(i + 2) < 8)) exit 1 }'
    done
    paste <(maze-gen 5 4 --floors 3 -s 1 -n 500 --braid 70 --ends longest | maze-stat | cut -f 16) \
        <(maze-gen 5 4 --floors 3 -s 1 -n 500 --braid 70 | maze-stat | cut -f 16) | awk '$1 < $2 { exit 1 }'
    [ "$(maze-gen -g torus 9 9 -s 1 --ends longest | figure steps)" -ge "$(maze-gen -g torus 9 9 -s 1 | figure steps)" ]
}

@test "what these grids cannot have is refused" {
    refuses 1 'a side of a cylinder that wraps must be 3 or more' maze-gen -g cylinder 2 9
    refuses 1 'must be 3 or more' maze-gen -g torus 9 2
    refuses 1 'a torus has no edge to open' maze-gen -g torus --ends random
    refuses 1 'has no corners' maze-gen -g torus --ends corners
    refuses 1 'takes no --mask or --shape' maze-gen --floors 2 --shape star
    refuses 1 '--floors needs squares, not hex' maze-gen --floors 2 -g hex
    refuses 1 'give --floors N' maze-gen -g floors
    refuses 1 'at most 1000000 rows' maze-gen 2 600000 --floors 2
    refuses 1 '--stairs needs --floors' maze-gen --stairs 9
    refuses 1 '--crossings needs -g weave' maze-gen --crossings 9
    refuses 1 'percolation cannot make a weave maze' maze-gen -g weave -a percolation
    refuses 1 'can have no opening at UP' maze-gen --floors 2 --start 0,0,UP
    refuses 1 'blocks cannot show a weave maze: give -f with one of ascii, unicode, svg, png, pdf' maze -q -g weave -f blocks
    refuses 1 'ascii cannot show an octagon maze: give -f with one of svg, png, pdf' maze -q -g octagon
    refuses 1 'scad cannot show a torus maze: give -f with one of jsonl, dot' maze-export -f scad <(maze-gen -g torus -s 1)
    refuses 1 'a cylinder maze of 20 by 10 would not lie' maze-edit --rotate 90 <(maze-gen -g cylinder -s 1)
}

@test "an impossible record is refused, with its cause" {
    bad() { refuses 2 "$1" maze-check <(lines_of "${@:2}"); }
    same "$(lines_of "${WOVEN[@]}" | maze-solve)" E2
    tunnel='the tunnel from 0,1 to the east is not under a straight corridor'
    bad "$tunnel" "${WOVEN[0]}" fdf bcf fff
    bad "$tunnel" "${WOVEN[0]}" fdf adf fff
    bad "$tunnel" "${WOVEN[0]}" fff bdf fff
    bad "$tunnel" "${WOVEN[0]}" fdf bff fff
    bad "$tunnel" "${WOVEN[0]}" fff b.f fff
    bad 'from 1,0 to the south' "${WOVEN[0]}" f5f bdf fff
    bad 'from 0,0 to the east' 'maze1 weave 3 2' bdf fff
    bad 'cell 0,1 is open toward no cell: its bit 4' 'maze1 weave 3 3' fdf bd. fff
    bad 'cell 1,0 is open toward no cell: its bit 4' 'maze1 weave 3 1' fbf
    bad 'cell 0,1 is open toward no cell: its bit 4' 'maze1 floors2 1 2' 7 3
    bad 'cell 0,0 is open toward no cell: its bit 2' 'maze1 floors2 1 2' 5 7
    bad 'cell 0,0 is open toward no cell: its bit 4' 'maze1 floors2 1 2' 3 .
    bad 'cell 0,2 is open toward no cell: its bit 2' 'maze1 torus 3 3' .33 333 133
    bad 'cell 2,0 is open toward no cell: its bit 1' 'maze1 cylinder 3 1' .32
    bad 'cell 1,0 is open toward no cell: its bit 8' 'maze1 octagon 3 2' f7f fff
    bad 'opens onto another cell' 'maze1 torus 3 3 start=0,0,N' 333 333 333
    bad 'opens onto another cell' 'maze1 cylinder 3 1 start=0,0,W' 333
    bad '2 floors cannot share 3 rows' 'maze1 floors2 1 3'
    for word in floors floors1 floors02 floors1001 torus2; do bad "unknown grid '$word'" "maze1 $word 3 4"; done
    bad 'too large to hold whole' 'maze1 torus 100000 100000' 3
    bad 'too few rows' 'maze1 torus 3 3' 333 333
}

@test "a tunnel may be answered as a plain move, and stairs are up and down" {
    verdict() { maze-grade <(echo "$1") <(lines_of "${@:2}") | tail -n 1 | cut -f 2; }
    for answer in E2 e right R '0,1 2,1'; do same "$(verdict "$answer" "${WOVEN[@]}")" best; done
    same "$(verdict '0,1 1,1 2,1' "${WOVEN[@]}") $(lines_of "${WOVEN[@]}" | maze-solve --words)" 'wall right'
    tower=('maze1 floors2 2 2 start=0,0 goal=1,1' 37 67)
    same "$(verdict 'up east' "${tower[@]}") $(verdict 'up right' "${tower[@]}")" 'best unreadable'
}

@test "they turn, thin out and braid as other mazes do" {
    for size in 'weave 9 7' 'torus 5 4' 'floors 5 4 --floors 3' 'octagon 7 5'; do
        read -ra words <<<"$size"
        maze-gen -g "${words[@]}" -s 1 -n 5 --ends longest >a.maze
        maze-edit a.maze --rotate 90 >turned.maze
        same "$(oracle <turned.maze)" "$(oracle <a.maze)"
        maze-edit turned.maze --rotate 270 | sed 's/ edited=1//' | cmp - a.maze
        same "$(maze-edit a.maze -s 1 --sparse 100 | oracle | cut -f 3,8)" "$(oracle <a.maze | cut -f 3,8)"
        same "$(maze-edit a.maze -s 1 --braid 80 | rows)" "$(maze-gen -g "${words[@]}" -s 1 -n 5 --braid 80 | rows)"
    done
}

@test "the word of a maze with floors is in its figures and its JSON" {
    { maze-gen 3 3 --floors 2 -s 1 && maze-gen 3 2 --floors 3 -s 1; } >a.maze
    same "$(figure grid a.maze), $(maze-pick grid=floors3 a.maze | figure grid), $(maze-pick grid=floors a.maze | figure cells)" 'floors2 floors3, floors3, 18 18'
    has "$(maze-export -f jsonl a.maze)" '{"grid":"floors3","width":3,"height":6,'
}

@test "their text is never imported as another maze" {
    for size in 'weave 4 4' 'cylinder 6 5' 'torus 4 4' 'floors 4 4 --floors 2'; do
        read -ra words <<<"$size"
        for seed in 1 2 3 4 5 6; do
            for format in ascii unicode; do run -1 maze-import <(maze -q -g "${words[@]}" -s $seed -f $format); done
        done
    done
}
