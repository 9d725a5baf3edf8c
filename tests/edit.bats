#!/usr/bin/env bats
# shellcheck disable=SC2154 # bats sets stderr
load lib/common
load lib/mazes

unedited() {
    sed 's/ edited=1//'
}

# The figures that no turn changes.
shape_of() {
    oracle | cut -f 1-8
}

@test "with no changes it only adds edited=1, once, and draws no seed" {
    run -0 --separate-stderr maze-edit "$SAMPLES/stored-maze1.maze"
    same "$(unedited <<<"$output") $stderr" "$(cat "$SAMPLES/stored-maze1.maze") "
    same "$(maze-edit <<<"$output")" "$output"
}

@test "a turned maze of squares is its picture turned" {
    maze-gen 7 5 -s 1 --shape ring --braid 50 --ends random >a.maze
    picture() { maze-edit a.maze "$@" | maze-export -f text; }
    clockwise() { awk '{ for (x = 1; x <= length($0); x++) line[x] = substr($0, x, 1) line[x] } END { for (x = 1; x in line; x++) print line[x] }'; }
    upside_down() { sed '1!G;h;$!d'; }
    same "$(picture --rotate 90)" "$(picture | clockwise)"
    same "$(picture --rotate 180)" "$(picture | clockwise | clockwise)"
    same "$(picture --rotate 270 | clockwise)" "$(picture)"
    same "$(picture --flip vertical)" "$(picture | upside_down)"
    same "$(picture --flip horizontal)" "$(picture --rotate 180 | upside_down)"
    same "$(picture --flip vertical --rotate 90)" "$(picture | clockwise | upside_down)"
}

@test "other grids turn as the manual's table says, and turn back" {
    while read -r grid numbers able; do
        IFS=x read -ra size <<<"$numbers"
        maze-gen -g "$grid" "${size[@]}" -s 1 -n 3 --braid 40 --ends random >a.maze
        for turn in --rotate={90,180} --flip={horizontal,vertical}; do
            if [[ $able == *${turn#*=}* ]]; then
                maze-edit a.maze "$turn" >turned.maze
                same "$(shape_of <turned.maze)" "$(shape_of <a.maze)"
                [ "$(rows <turned.maze)" != "$(rows <a.maze)" ]
                maze-edit turned.maze "$turn" | unedited | cmp - a.maze
            else
                refuses 1 "a.maze:1: a $grid maze of" maze-edit a.maze "$turn"
            fi
        done
    done <<'END'
hex 6x5 180
hex 7x4 horizontal
triangle 7x4 180 horizontal vertical
triangle 7x5 horizontal
triangle 8x4 vertical
triangle 8x5 180
polar 5 180 horizontal vertical
END
    refuses 1 'so turned: it allows --rotate 180' maze-edit --rotate 90 <(maze-gen -g hex 6 5 -s 1)
}

@test "braiding and ends are those that maze-gen gives with the same seed" {
    for size in 'square 9 7' 'hex 12 12 --shape ring' 'triangle 9 5' 'polar 5'; do
        for options in '--braid 50' '--ends '{longest,farthest,random,anywhere,center} '--braid 70 --ends longest'; do
            read -ra board <<<"$size"
            read -ra words <<<"$options"
            same "$(maze-gen -g "${board[@]}" -s 5 -n 9 | maze-edit -s 5 "${words[@]}" | sed 's/ algorithm.*//')" \
                "$(maze-gen -g "${board[@]}" -s 5 -n 9 "${words[@]}" | sed 's/ algorithm.*//')"
        done
    done
}

@test "a random seed is told, and shards and copies count on from --first" {
    maze-gen 6 6 -s 1 -n 4 >a.maze
    maze-edit a.maze --ends anywhere --copies 3 >whole 2>told
    read -r _ _ seed <told
    { head -n 7 a.maze | maze-edit --ends anywhere --copies 3 -s "$seed" &&
        tail -n +8 a.maze | maze-edit --ends anywhere --copies 3 -s "$seed" --first 3; } | cmp - whole
    same "$(maze-pick --unique whole | rows)" "$(rows <a.maze)"
    [ "$(maze-edit a.maze --ends anywhere --copies 9 -s 1 | grep -o 'start.*goal=...' | sort -u | wc -l)" -gt 30 ]
    same "$(maze-edit a.maze --braid 50 -q 2>&1 >/dev/null)" ''
}

@test "one given end leaves the other and the doors, and bad ends are refused" {
    lines_of 'maze1 square 3 2 start=0,0,N goal=2,1,S door=0,1,W' 221 223 >a.maze
    same "$(maze-edit a.maze --goal 2,0,e | head -n 1)" 'maze1 square 3 2 start=0,0,N goal=2,0,E door=0,1,W edited=1'
    same "$(maze-edit a.maze --rotate 90 --start 0,1 | head -n 1)" 'maze1 square 2 3 start=0,1 goal=0,2,W door=0,0,N edited=1'
    refuses 1 'a.maze:1: the start and a goal are the same cell' maze-edit a.maze --start 2,1
    refuses 1 'opens onto another cell' maze-edit a.maze --start 0,0,E
    refuses 1 'is not a cell' maze-edit a.maze --start 3,0
    refuses 1 'not both' maze-edit a.maze --start 0,0 --ends random
    refuses 1 'needs two cells' maze-edit --ends corners <(lines_of 'maze1 square 2 1' 3.)
}

@test "every rule finds two ends in any maze, and longest a route where there is one" {
    { assorted_mazes && maze-gen 9 9 -a obstacles -s 1 -n 30 --density 45; } >all.maze
    for rule in longest farthest anywhere center; do
        maze-edit all.maze --ends $rule -s 1 >edited
        same "$(maze-pick steps=0 edited 2>/dev/null)" ''
    done
    same "$(maze-edit all.maze --ends longest | maze-pick steps=- 2>/dev/null)" ''
    same "$(lines_of 'maze1 square 5 1' 3.223 | maze-edit --ends longest | figure steps)" 2
}

@test "--sparse fills in its share, and never a route or a loop" {
    assorted_mazes >all.maze
    for share in 20 100; do
        maze-edit all.maze --sparse $share -s 1 >thin.maze
        same "$(oracle <thin.maze | cut -f 4,5,8)" "$(oracle <all.maze | cut -f 4,5,8)"
    done
    same "$(maze-gen 20 20 -s 1 -a prim | maze-edit --sparse 35 -s 1 | tee thin.maze | figure cells)" 260
    all_perfect <thin.maze
    maze-gen 20 20 -s 1 | maze-edit --sparse 100 -s 1 >thin.maze
    same "$(figure cells thin.maze)" $(($(figure steps thin.maze) + 1))
    same "$(lines_of 'maze1 square 3 1' 223 | maze-edit --sparse 100 -s 1 | figure cells)" 1
}

@test "--sparse rounds its share to the nearest cell, and half a cell upward" {
    # A corridor of seven cells without ends, so that any cell may go.
    lines_of 'maze1 square 7 1' 2222223 >a.maze
    cells_left() { maze-edit a.maze --sparse "$1" -s 1 | figure cells; }
    same "$(cells_left 7)" 7  # 0.49 of a cell
    same "$(cells_left 8)" 6  # 0.56
    same "$(cells_left 43)" 4 # 3.01
    same "$(cells_left 50)" 3 # 3.5
}

@test "--to-tiles gives the tiles that an export shows, and twice the steps" {
    maze-gen 9 7 -s 1 -n 5 --shape ring --braid 30 >a.maze
    maze-edit --to-tiles a.maze >tiles.maze
    same "$(maze-export -f text tiles.maze)" "$(maze-export -f text a.maze)"
    same "$(figure steps tiles.maze)" "$(figure steps a.maze | awk '{ for (i = 1; i <= NF; i++) $i *= 2; print }')"
    maze-edit --to-tiles tiles.maze | cmp - tiles.maze
    refuses 1 'a map of tiles already' maze-edit --to-tiles --wall 2 tiles.maze
    run -1 grep ',[NESW]' <(maze-edit --ends random -s 1 tiles.maze)
}

@test "in a wide corridor an end stands in the middle, or just above and left of it" {
    lines_of 'maze1 square 2 2 start=0,0 goal=1,1' 21 23 >a.maze
    ends_at() { maze-edit a.maze --to-tiles "$@" | grep -o 'start=[^ ]* goal=[^ ]*'; }
    same "$(ends_at --corridor 1)" 'start=1,1 goal=3,3'
    same "$(ends_at --corridor 2)" 'start=1,1 goal=4,4'
    same "$(ends_at --corridor 4)" 'start=2,2 goal=7,7'
    same "$(ends_at --corridor 5)" 'start=3,3 goal=9,9'
    same "$(ends_at --corridor 6 --wall 3)" 'start=5,5 goal=14,14'
}

@test "--corridor and --wall set the widths" {
    same "$(lines_of 'maze1 square 2 1 start=0,0,W goal=1,0' 23 | maze-edit --to-tiles --corridor 3 --wall 2 | maze-export -f text --legend floor=. | xargs)" \
        '############ ############ ..........## ...S....G.## ..........## ############ ############'
    refuses 1 'need --to-tiles' maze-edit --wall 2
    refuses 1 'needs a square maze' maze-edit --to-tiles "$GOLDEN/hex-7x4-seed1.maze"
    refuses 1 'too large' maze-edit --to-tiles --corridor 1000 <(maze-gen 100 100 -s 1)
    refuses 1 'too large' maze-edit --to-tiles <(maze-gen 2 600000 -s 1)
}
