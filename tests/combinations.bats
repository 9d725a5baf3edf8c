#!/usr/bin/env bats
# Features used together. For a long run, set MAZE_COMBINATIONS to many thousands.
load lib/common

@test "every step keeps routes, ends, its options' promises and a header that makes the maze again" {
    "$ROOT/tests/lib/combinations.sh" 1 "${MAZE_COMBINATIONS:-200}"
}

@test "a mirrored map has a route even where the start cannot reach the right edge" {
    same "$(maze-gen -s 12 -a obstacles 6 4 | maze-edit --mirror | maze-check --require solvable)" '1 of 1 maze solvable'
    for algorithm in obstacles percolation; do
        maze-gen -s 1 -n 1000 -a $algorithm 6 4 | maze-edit --mirror | maze-check -q --require solvable
    done
}

@test "mirroring a maze with no start keeps its goal, and gives the other half one too" {
    same "$(lines_of 'maze1 square 2 1 goal=0,0,W' 23 | maze-edit --mirror | xargs)" \
        'maze1 square 4 1 goal=0,0,W goal=3,0,E edited=1 2223'
}

@test "mirroring leaves a column between the halves rather than close a door" {
    same "$(lines_of 'maze1 square 1 2 start=0,0,N goal=0,1 door=0,0,E' 1 3 | maze-edit --mirror | xargs)" \
        'maze1 square 3 2 start=0,0,N goal=2,0,N door=0,0,E door=2,0,W edited=1 1.1 223'
}

@test "a perfect map of tiles stays perfect when it is mirrored" {
    same "$(lines_of 'maze1 square 1 3 start=0,0 goal=0,2 tiles=1' 1 1 3 | maze-edit --mirror | rows | xargs)" '1.1 1.1 223'
}

@test "the longest route of a bridged mask in several regions joins two different cells" {
    printf '###.###\n' >mask.txt
    maze-gen -s 1 -n 200 -a percolation --mask mask.txt --bridge --ends longest >a.maze
    same "$(oracle <a.maze | awk '$2 > 0 && ($8 == "-" || $8 == 0) || $8 == "0"')" ''
    rules_kept gen a.maze -a percolation --ends longest
}

@test "longest keeps ends that have a route when no two edge cells are joined" {
    lines_of 'maze1 square 4 3 start=1,1 goal=2,1' 3333 3233 3333 >a.maze
    same "$(maze-edit --ends longest a.maze | maze-solve)" E
}

@test "braiding fully leaves no dead end, even after breaking into sealed cells" {
    same "$(maze-gen -s 1 -n 50 -a percolation --braid 100 | oracle | cut -f 6 | sort -u)" 0
}

@test "new ends go on the first and the last floor that has cells, and never open into a hole" {
    lines_of 'maze1 floors3 2 6' .. .. 5. 27 .. 67 >a.maze
    for rule in corners center longest random anywhere; do
        maze-edit --ends $rule -s 1 --copies 20 a.maze >edited.maze
        same "$rule $(grep -c 'start=.,[23][, ].*goal=.,5' edited.maze)" "$rule 20"
    done
    lines_of 'maze1 floors2 3 6' 465 5.5 267 ... ... 7.. | maze-edit --ends random -s 1 --copies 200 >edited.maze
    same "$(grep -cE 'start=(1,0,S|0,1,E|2,1,W|1,2,N)' edited.maze)" 0
}

@test "a dungeon's header says how many rooms were asked for, and of what size" {
    has "$(maze-gen -s 1 -a dungeon --rooms 3 --room-size 2..4)" ' seed=1 rooms=3 room-size=2..4 room='
    has "$(maze-gen -s 1 -a dungeon --room-size 3)" ' seed=1 room-size=3..3 room='
    has "$(maze-gen -s 1 -a dungeon)" ' seed=1 room='
}

@test "maze-edit refuses to count past the last index" {
    maze-gen 2 2 -s 1 >a.maze
    refuses 1 'run past the last index' maze-edit --first 18446744073709551615 --copies 2 a.maze
    fails 1 'run past the last index' maze-edit --first 18446744073709551615 a.maze a.maze
    same "$output" "$(maze-edit --first 18446744073709551615 a.maze)"
}

@test "a size may be written as 15x10" {
    maze-gen 15x10 -s 42 | maze-render | cmp - "$GOLDEN/backtracker-15x10-seed42.txt"
    maze -q 15X10 -s 42 | cmp - "$GOLDEN/backtracker-15x10-seed42.txt"
    refuses 1 "HEIGHT must be a whole number from 2 to 1000000, not '10x3'" maze-gen 15x10x3
}
