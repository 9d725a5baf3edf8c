#!/usr/bin/env bats
# shellcheck disable=SC2154 # bats sets stderr
load lib/common

@test "the default is 20 by 10, entered at the top left and left at the bottom right" {
    same "$(maze-gen -s 1 | head -n 1)" 'maze1 square 20 10 start=0,0,N goal=19,9,S algorithm=backtracker seed=1'
}

@test "every cell is reachable, through width times height less one openings" {
    for size in '2 2' '2 3' '3 2' '2 500' '500 2' '15 10' '200 131' '3 20000'; do
        read -r width height <<<"$size"
        same "$(maze-gen "$width" "$height" -s 9 | oracle | cut -f 1-3)" \
            "$((width * height))"$'\t'"$((width * height - 1))"$'\t1'
    done
}

@test "a bad size gets the cause and the usage" {
    refuses 1 "WIDTH must be a whole number from 2 to 1000000, not 'abc'" maze-gen abc 10
    has "$stderr" 'usage: maze-gen'
    refuses 1 'give WIDTH and HEIGHT, not 1 number' maze-gen 10
    refuses 1 'give WIDTH and HEIGHT, not 3 numbers' maze-gen 3 3 3
    refuses 1 "HEIGHT must be a whole number from 2 to 1000000, not '1'" maze-gen 5 1
    refuses 1 "not '1000001'" maze-gen 1000001 2
    refuses 1 "'-5' is negative" maze-gen -5 5
    refuses 1 'too large to hold whole' maze-gen 1000000 1001
}

@test "the longest sides work" {
    maze-gen 2 1000000 -s 1 | maze-check -q
    maze-gen 1000000 2 -s 1 | maze-check -q
}

@test "a drawn seed is short, is told, differs each time, and makes the maze again" {
    maze-gen >first 2>seed
    matches "$(cat seed)" '^maze-gen: seed ([0-9]{1,10})$'
    maze-gen --seed "${BASH_REMATCH[1]}" 2>&1 | cmp - first
    maze-gen -q >second 2>seed
    [ ! -s seed ]
    run -1 cmp -s first second
}

@test "shards with one seed, joined in order, are the bytes of a single run" {
    for algorithm in "${ALGORITHMS[@]}"; do
        options=(7 6 -s 3 -a "$algorithm" --braid 20 --ends random)
        maze-gen "${options[@]}" -n 9 >whole
        for first in 0 3 6; do maze-gen "${options[@]}" -n 3 --first $first; done | cmp - whole
    done
}

@test "a batch cannot be empty or run past the last index" {
    refuses 1 '--count must be a whole number from 1' maze-gen -n 0
    refuses 1 'run past the last index' maze-gen -n 2 --first 18446744073709551615
    has "$(maze-gen -s 1 --first 18446744073709551615)" ' index=18446744073709551615'
}

@test "a name must be UTF-8" {
    refuses 1 '--name is not UTF-8' maze-gen --name $'caf\xe9'
}

@test "the header records every option that shaped the maze" {
    has "$(maze-gen 9 9 -s 4 --first 2 -a prim --braid 30 --shape heart --ends center --name x)" \
        ' algorithm=prim seed=4 index=2 braid=30 shape=heart ends=center name=x'
    maze-gen -s 4 --braid 0 --ends corners | cmp - <(maze-gen -s 4)
}

@test "--braid removes its share of the dead ends, on every grid" {
    for grid in 'square 60 60' 'hex 60 60' 'polar 30'; do
        read -ra size <<<"$grid"
        before=$(maze-gen -g "${size[@]}" -s 1 -a prim | oracle | cut -f 6)
        for percent in 10 50 100; do
            after=$(maze-gen -g "${size[@]}" -s 1 -a prim --braid $percent | oracle | cut -f 6)
            extra=$((before - after - (before * percent + 50) / 100))
            matches "$extra" '^[01]$'
        done
    done
}

@test "--braid only opens walls, and 100 leaves just the dead ends that have none to open" {
    maze-gen 30 30 -s 1 | maze-export -f csv | tr , '\n' >before
    maze-gen 30 30 -s 1 --braid 70 | maze-export -f csv | tr , '\n' >after
    same "$(paste before after | sort -u | tr '\n\t' ' -')" '0-0 1-0 1-1 '
    lines_of '.#..' '####' '###.' >tips.txt
    same "$(maze-gen --mask tips.txt -s 1 -n 3 --braid 100 | figure dead_ends)" '2 2 2'
}

@test "streaming algorithms need under 4 MB for 1000 by 200,000 cells" {
    needs_true_memory
    for algorithm in eller sidewinder binary-tree; do
        peak_under 3900 maze-gen 1000 200000 -s 1 -a $algorithm --ends random
    done
}

@test "a streaming algorithm carves the same walls when the whole maze is held" {
    for algorithm in eller sidewinder binary-tree; do
        same "$(maze-gen 70 9 -s 1 -n 2 -a $algorithm --ends longest | rows)" "$(maze-gen 70 9 -s 1 -n 2 -a $algorithm | rows)"
    done
}

@test "the backtracker needs under 1.25 bytes a cell" {
    needs_true_memory
    peak_under $((10000 * 10000 * 125 / 100 / 1024)) maze-gen 10000 10000 -s 1
}

@test "maze-gen -o writes the same bytes to a file, or a file for each maze" {
    maze-gen 5 4 -s 1 -n 2 -a eller >expected
    maze-gen 5 4 -s 1 -n 2 -a eller -o both.txt
    maze-gen 5 4 -s 1 -n 2 -a eller -o 'part-%d.maze'
    cmp both.txt expected
    cat part-1.maze part-2.maze | cmp - expected
    same "$(maze-check part-2.maze)" '1 of 1 maze perfect'
}

@test "maze-gen -o refuses the name of a picture, an export or its own mask" {
    refuses 1 'not png: pipe it to maze-render' maze-gen -o a.PNG
    refuses 1 'not tmx: pipe it to maze-export' maze-gen -o a.tmx
    lines_of '##' >mask
    refuses 1 'is both an input and the output' maze-gen -s 1 --mask mask -o mask
    same "$(cat mask)" "##"
    [ ! -e a.PNG ]
}
