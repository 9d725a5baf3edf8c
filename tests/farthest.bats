#!/usr/bin/env bats
# --ends farthest, judged by a search from every cell.
load lib/common
load lib/mazes

is_exact() {
    same "$(oracle <"$1" | cut -f 8)" "$(oracle farthest <"$1")"
}

@test "maze-gen's farthest ends are exact on every grid, with and without loops" {
    for board in {square,hex,triangle,octagon,weave,cylinder,torus}' 9 8' 'polar 5' 'square 5 4 --floors 3' 'hex 13 11 --shape ring'; do
        read -ra words <<<"$board"
        for braid in 0 30 100; do maze-gen -g "${words[@]}" -s 1 -n 15 --braid $braid --ends farthest; done
    done >a.maze
    is_exact a.maze
    same "$(oracle <a.maze | cut -f 5 | sort -u)" 0
}

@test "farthest finds the best of several regions" {
    for grid in square hex triangle octagon cylinder torus; do
        for density in 0 10 40 55 80; do maze-gen -g $grid 10 9 -s 1 -n 15 -a percolation --density $density --ends farthest; done
    done >a.maze
    is_exact a.maze
}

@test "maze-edit's farthest ends are exact in any maze, and change no wall" {
    {
        assorted_mazes
        maze-gen 16 16 -a obstacles --density 38 -s 1 -n 50
        maze-gen -a dungeon -s 1 -n 3 | maze-edit --to-tiles --corridor 2
    } | maze-pick cells=2..2500 >before.maze
    maze-edit --ends farthest before.maze >a.maze
    is_exact a.maze
    same "$(rows <a.maze)" "$(rows <before.maze)"
}

@test "farthest is exact in a large region without loops, and in an ordinary one with loops" {
    maze-gen 60 60 -s 1 --ends farthest >a.maze
    maze-gen 60 60 -s 1 --braid 50 --ends farthest >>a.maze
    is_exact a.maze
}

@test "farthest does not search from every cell of a large open torus" {
    same "$(maze-gen -g torus 400 400 -a percolation --density 0 -s 1 --ends farthest | figure steps)" 400
}

@test "where no two cells are joined, farthest takes the first cell and the last" {
    has "$(lines_of 'maze1 square 3 2' .33 33. | maze-edit --ends farthest)" 'start=1,0 goal=1,1 '
    has "$(maze-gen 3 2 -s 1 -a percolation --density 100 --ends farthest)" 'start=0,0 goal=2,1 '
}

@test "farthest closes the old entrance and exit, and keeps doors" {
    has "$(lines_of 'maze1 square 3 1 start=1,0,N goal=2,0,S door=0,0,W' 223 | maze-edit --ends farthest)" \
        'start=0,0 goal=2,0 door=0,0,W '
}

@test "a puzzle's ends are the farthest, and its levels still rise" {
    for level in 1 3 5; do
        maze-gen 14 14 -a puzzle --level $level --ends farthest -s 1 -n 30 >a.maze
        is_exact a.maze
        figure effort a.maze | awk '{ sum += $1 } END { print sum }'
    done >efforts
    same "$(sort -nu efforts)" "$(cat efforts)"
}

@test "obstacles, which need their ends first, point to maze-edit" {
    refuses 1 'pipe it to maze-edit --ends farthest' maze-gen -a obstacles --ends farthest
}
