#!/usr/bin/env bats
# shellcheck disable=SC2154 # bats sets stderr
load lib/common
load lib/mazes

# An open floor of 2 by 2, and the same with a wall under its first cell.
OPEN=('maze1 square 2 2 start=0,0,N goal=1,1,S' 01 23)
BENT=('maze1 square 2 2 start=0,0,N goal=1,1,S' 21 23)

# row ANSWER LINE...: the row for that answer in that maze, without its number.
row() {
    lines_of "${@:2}" >a.maze
    maze-grade <(lines_of "$1") a.maze | tail -n 1 | cut -f 2-5 | xargs
}

@test "all that maze-solve prints is best, on every grid" {
    assorted_mazes >all.maze
    maze-pick grid=square all.maze >square.maze
    maze-grade <(maze-solve all.maze) all.maze >moves
    maze-grade <(maze-solve --cells all.maze) all.maze | cmp - moves
    same "$(tail -n +2 moves | cut -f 2 | sort -u) $(tail -n +2 moves | cut -f 4 | xargs)" "best $(figure steps all.maze)"
    maze-grade <(maze-solve --words square.maze) square.maze >/dev/null
    same "$(lines_of "${BENT[@]}" | maze-solve --words)" 'right down'
    refuses 2 '--words needs a square maze' maze-solve --words "$GOLDEN/hex-7x4-seed1.maze"
}

@test "a route that ties with the solver's is best too" {
    same "$(row ES "${OPEN[@]}"), $(row SE "${OPEN[@]}")" 'best 2 2 -, best 2 2 -'
    # The solver breaks ties another way in a maze that is upside down.
    maze-gen 9 9 -s 1 -n 300 --braid 100 -a kruskal >a.maze
    maze-edit --flip vertical a.maze | maze-solve | tr NS SN >answers
    run -1 cmp -s answers <(maze-solve a.maze)
    has "$(maze-grade answers a.maze --summary | xargs)" 'best 300 longer 0'
}

@test "a list of cells may name a bridge when it crosses it, but not when it passes under it" {
    # A tunnel leads from 0,1 to 2,1, under the bridge at 1,1.
    under=('maze1 weave 3 3 start=0,0 goal=2,2' ccf bdd eff)
    over=('maze1 weave 3 3 start=0,0 goal=1,2' ccf bdd eff)
    same "$(row '(0,0) (0,1) (2,1) (2,2)' "${under[@]}")" 'best 3 3 -'
    same "$(row 'S E S' "${under[@]}")" 'best 3 3 -'
    same "$(row '(0,0) (0,1) (1,1) (2,2)' "${under[@]}")" 'wall 3 3 2'
    same "$(row '(0,0) (0,1) (1,1) (2,1) (2,2)' "${under[@]}")" 'wall 4 3 2'
    same "$(row '(0,0) (1,0) (1,1) (1,2)' "${over[@]}")" 'best 3 3 -'
}

@test "each form in the manual is read" {
    while read -r answer; do
        same "$answer: $(row "$answer" "${BENT[@]}")" "$answer: best 2 2 -"
    done < <(man_block maze-grade.1 answers && lines_of $'\xe2\x80\x9cright\xe2\x80\x9d, \xe2\x80\x98down\xe2\x80\x99' $'R\td' '[[0,0],[1,0],[1,1]]' $'\x60right S\x60')
}

@test "the ordinary spellings of a correct route are all best" {
    while read -r answer; do
        same "$answer: $(row "$answer" 'maze1 square 2 3 start=0,0,N goal=1,2,S' 21 11 23)" "$answer: best 3 3 -"
    done <<'END'
right, down, down
Right Down Down.
RIGHT,DOWN,DOWN
right -> down -> down
right->down->down
right --> down --> down
right => down => down
right → down → down
R→D→D
right; down; down
E;S;S
→↓↓
→ ↓ ↓
→, ↓, ↓.
→ -> ↓ -> ↓
**right, down, down**
**right**, *down*, **down**.
`RDD`
```R D D```
['R', 'D', 'D']
east south south
right, down, down, down
→↓↓↓
(0,0) -> (1,0) -> (1,1) -> (1,2)
0,0->1,0->1,1->1,2
(0, 0) → (1, 0) → (1, 1) → (1, 2)
(0,0); (1,0); (1,1); (1,2)
**(1,0), (1,1), (1,2)**
[[0, 0], [1, 0], [1, 1], [1, 2], [1, 3]]
END
}

@test "a move may have a count, and hyphens or cells may stand between moves" {
    while IFS='|' read -r answer expected; do
        same "$answer: $(row "$answer" 'maze1 square 2 3 start=0,0,N goal=1,2,S' 21 11 23)" "$answer: ${expected:-best 3 3 -}"
    done <<'END'
right, down 2
right, down 2 times
right, 2 down
right, two steps down
R D2
RD2
R1D2
1R2D
R^1D^2
right, down x2
right, down ×2
right, 2x down
right 1 down 2
1 right 2 down
→↓2
R D3
R-D-D
1R-2D
right - down - down
(0,0) EAST (1,0) SOUTH (1,1) SOUTH (1,2)
0,0 E 1,0 S2 1,2
R D4|wall 5 3 4
down 999999999999999999|wall 999999999999999999 3 1
(0,0) SOUTH (0,1) SOUTH (0,2)|wall 2 3 1
(0,0) EAST (0,1) SOUTH (1,1) SOUTH (2,1)|swapped 3 3 -
right 2 down|unreadable - 3 -
R2D|unreadable - 3 -
R D0|unreadable - 3 -
down 99999999999999999999999|unreadable - 3 -
R D18446744073709551615|unreadable - 3 -
(0,0) EAST (1,0) SOUTH (1,2)|unreadable - 3 -
(0,0) SOUTH (2,2) SOUTH (1,1)|unreadable - 3 -
(1,1) S (1,2)|unreadable - 3 -
(0,0) (1,0) S S|unreadable - 3 -
END
}

@test "a huge count gets its verdict at once on a torus, and other grids have counts too" {
    torus=('maze1 torus 3 3 start=0,0 goal=1,0' 222 222 222)
    same "$(row E1000000000000000000 "${torus[@]}")" 'longer 1000000000000000000 1 -'
    same "$(row E1000000000000000001 "${torus[@]}")" 'unfinished 1000000000000000001 1 -'
    same "$(row 'W 1000000000000000001' "${torus[@]}")" 'longer 1000000000000000001 1 -'
    same "$(row SE2 'maze1 hex 3 2 start=0,0,N goal=2,1,S' c6f fef)" 'best 2 2 -'
    # In a weave, E2 is the name of a tunnel.
    same "$(row 'S E2 S' 'maze1 weave 3 3 start=0,0 goal=2,2' ccf bdd eff)" 'best 3 3 -'
}

@test "one step out through the exit is correct on every grid, and a second is not" {
    for size in 'square 9 7' 'hex 8 7' 'triangle 11 6' 'polar 7' 'octagon 8 7' 'weave 9 8' \
        'cylinder 7 6' 'floors 5 4 --floors 3'; do
        read -ra words <<<"$size"
        maze-gen -g "${words[@]}" -s 1 -n 30 --ends random
    done >a.maze
    sed -n 's/.* goal=[0-9]*,[0-9]*,\([A-Z0-9]*\).*/\1/p' a.maze >exits
    maze-solve a.maze >routes
    same "$(paste -d ' ' routes exits | maze-grade - a.maze)" "$(maze-grade routes a.maze)"
    has "$(paste -d ' ' routes exits exits | maze-grade --summary - a.maze | xargs)" 'wall 240'
    same "$(row '1,0 0,0 -1,0' 'maze1 square 2 1 start=1,0 goal=0,0,W' 23)" 'best 1 1 -'
    same "$(row 'E E' 'maze1 square 2 1 start=0,0 goal=1,0' 23)" 'wall 2 1 2'
}

@test "cells with the row first are right with --row-first, and swapped without it" {
    maze-gen 7 5 -s 1 -n 50 >a.maze
    maze-solve --cells a.maze | sed 's/\([0-9]*\),\([0-9]*\)/(\2, \1)/g' >answers
    run -0 maze-grade --row-first answers a.maze
    run -1 maze-grade --summary answers a.maze
    has "$output" $'swapped\t50'
    maze-solve a.maze | maze-grade --row-first - a.maze
}

@test "an unreadable line has its word named as plain text, and the run goes on" {
    for _ in 1 2 3 4 5 6 7 8; do lines_of "${BENT[@]}"; done >a.maze
    printf 'E, sideways, S\n=1+1\nE \033]0\nE\0S\nE\rS\n%050d\nE 1,1\nES\n' 0 >answers
    run -1 maze-grade answers a.maze
    same "$(cut -f 6 <<<"$output")" "$(lines_of word sideways "'=1+1" '\x1b' '\x1aS' '\x0dS' "$(printf %040d 0)" 1 -)"
    refuses 2 'lines must end in LF or CRLF' maze-grade --summary <(printf 'ES\rES\r') a.maze
    refuses 2 'line is longer than 32 MiB' maze-grade /dev/zero a.maze
    refuses 2 'this is UTF-16' maze-grade <(printf '\xff\xfeE\0') a.maze
}

@test "each verdict has its figures" {
    while IFS='|' read -r answer expected; do same "$answer: $(row "$answer" "${BENT[@]}")" "$answer: $expected"; done <<'END'
E W E S|longer 4 2 -
ESWE|longer 4 2 -
S E|wall 2 2 1
E E S S|wall 4 2 2
E S S|best 2 2 -
E W E S S|longer 4 2 -
E S S N|wall 4 2 3
E S E|wall 3 2 3
1,0 1,1 1,2|best 2 2 -
0,1 1,1|swapped 2 2 -
N|wall 1 2 1
0,0 1,1|wall 1 2 1
0,0 1,0 1,0|wall 2 2 2
1,0 4294967297,1|wall 2 2 2
E|unfinished 1 2 -
E S W|unfinished 3 2 -
|unfinished 0 2 -
-|gave-up - 2 -
"None."|gave-up - 2 -
INFEASIBLE|gave-up - 2 -
go right|unreadable - 2 -
S then E|unreadable - 2 -
sure|unreadable - 2 -
E 1,1|unreadable - 2 -
0,0 1,0 1|unreadable - 2 -
0,0 -1,0|wall 1 2 1
0,0-1,0|unreadable - 2 -
→ S|unreadable - 2 -
E → → S|unreadable - 2 -
E S →|unreadable - 2 -
E ↓|unreadable - 2 -
right twice|wall 2 2 2
unsolvable|gave-up - 2 -
No path exists.|gave-up - 2 -
E -|unreadable - 2 -
-10,, N|unreadable - 2 -
E S. Done|unreadable - 2 -
none E|unreadable - 2 -
END
}

@test "where there is no route, giving up is best" {
    apart=('maze1 square 2 1 start=0,0 goal=1,0' 33)
    same "$(row none "${apart[@]}"), $(row E "${apart[@]}"), $(row '' "${apart[@]}")" 'best - - -, wall 1 - 1, unfinished 0 - -'
}

@test "any goal will do, and other grids have only their own names" {
    same "$(row 'E E' 'maze1 square 3 1 start=0,0 goal=1,0 goal=2,0' 223)" 'longer 2 1 -'
    hex=('maze1 hex 3 2 start=0,0,N goal=2,1,S' c6f fef)
    same "$(row 'se, se' "${hex[@]}"), $(row down "${hex[@]}"), $(row E "${hex[@]}")" 'best 2 2 -, unreadable - 2 -, unreadable - 2 -'
    same "$(row N 'maze1 triangle 3 2 start=0,0,W goal=2,1,E' 021 233 | cut -d ' ' -f 1)" wall
}

@test "the exit status says whether every answer arrives, or that there is trouble" {
    lines_of "${BENT[@]}" "${BENT[@]}" >a.maze
    run -0 maze-grade <(lines_of ES EWES) a.maze
    run -1 maze-grade <(lines_of ES E) a.maze --summary
    same "$(xargs <<<"$output")" 'verdict count best 1 longer 0 wall 0 unfinished 1 gave-up 0 unreadable 0 swapped 0'
    lines_of ES >short
    refuses 2 'short: has 1 line, and there are more mazes' maze-grade --summary short a.maze
    lacks "$stderr" 'lines must end in'
    lines_of ES ES '' ES >long
    refuses 2 'long:4: an answer too many: the mazes ended after 2' maze-grade --summary long a.maze
    refuses 2 'the maze has no start' maze-grade short <(lines_of 'maze1 square 1 1' 3)
    refuses 2 'name the file of answers' maze-grade
    refuses 2 'cannot both come from stdin' maze-grade -
}

@test "answers as an editor saves them are the same" {
    lines_of "${BENT[@]}" "${BENT[@]}" >a.maze
    same "$(printf '\xef\xbb\xbf E S \r\nES\r\n\r\n' | maze-grade - a.maze)" "$(printf 'ES\nES' | maze-grade - a.maze)"
}

@test "a long route is read, and a long stream takes no memory" {
    maze-gen 1200 1200 -s 1 >a.maze
    maze-solve --cells a.maze | maze-grade - a.maze >/dev/null
    needs_true_memory
    maze-gen 8 8 -s 1 -n 50000 | tee a.maze | maze-solve >answers
    peak_under 3900 maze-grade answers a.maze
}
