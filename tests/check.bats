#!/usr/bin/env bats
load lib/common
load lib/mazes

failing_lines() {
    maze-check --require "$1" all.maze | awk -F : 'NF > 1 { print $2 }' | xargs
}

# The header lines of the mazes whose figures, by the tests' own flood fill, meet a condition.
lines_where() {
    grep -n '^maze1' all.maze | cut -d : -f 1 | paste - <(oracle <all.maze) |
        awk "{ regions = \$4; loops = \$5; steps = \$9 } $1 { print \$1 }" | xargs
}

@test "a sound stream gets one line and exit 0" {
    run -0 maze-check <(maze-gen -s 1 -n 3)
    same "$output" '3 of 3 mazes perfect'
}

@test "the right count of passages does not hide a loop and an island" {
    { maze-gen 2 2 -s 1 && lines_of 'maze1 square 3 2 algorithm=backtracker name=My%20maze%1B' 011 233; } >a.maze
    run -1 maze-check a.maze
    same "$output" 'a.maze:4: My maze\x1b: not perfect: cell 2,1 is cut off from 0,0 (2 regions); the passage from 1,0 to 1,1 closes a loop (1 loop)
1 of 2 mazes perfect'
}

@test "every verdict agrees with a flood fill" {
    assorted_mazes >all.maze
    same "$(failing_lines perfect)" "$(lines_where 'regions != 1 || loops != 0')"
    same "$(failing_lines connected)" "$(lines_where 'regions != 1')"
    same "$(failing_lines solvable)" "$(lines_where 'steps == "-"')"
    [ -n "$(failing_lines solvable)" ]
}

@test "the cell named as cut off really is" {
    assorted_mazes | maze-pick regions=2.. >all.maze
    maze-check all.maze | sed -n 's/.*cell \(.*\) is cut off from \([0-9,]*\).*/\1 \2/p' >places
    number=0
    while read -r cell first; do
        number=$((number + 1))
        same "$(maze-pick maze=$number all.maze | maze-solve --start "$cell" --goal "$first")" -
    done <places
    same $number "$(grep -c maze1 all.maze)"
}

@test "a loop all round a ring is found" {
    run -1 maze-check <(lines_of 'maze1 polar 6 2' 022222 3)
    has "$output" 'the passage from 5,0 to 0,0 closes a loop'
}

@test "a maze with no cells, or no ends to solve, does not pass" {
    run -1 maze-check <(lines_of 'maze1 square 1 1' .)
    has "$output" 'not perfect: it has no cells'
    run -1 maze-check --require solvable <(lines_of 'maze1 square 1 1 start=0,0' 3)
    has "$output" 'not solvable: no goal'
    lines_of 'maze1 square 1 1' 3 | maze-check -q
}

@test "a maze is solvable if any one goal can be reached" {
    for goals in 'goal=1,0 goal=2,0' 'goal=2,0 goal=1,0'; do
        same "$(lines_of "maze1 square 3 1 start=0,0 $goals" 233 | maze-check --require solvable)" '1 of 1 maze solvable'
    done
    lines_of 'maze1 square 3 1 start=2,0 goal=0,0 goal=1,0' 323 | maze-check -q --require solvable
}

@test "-q prints nothing, and keeps the answer" {
    run -1 maze-check -q <(maze-gen -s 1 --braid 50)
    same "$output" ""
}

@test "a failed generator cannot pass" {
    refuses 2 'stdin: no maze in the input' maze-check -q </dev/null
    refuses 2 '/dev/null: no maze in the input' maze-check "$SAMPLES/sample.maze" /dev/null
}

@test "checking and drawing need under 4 MB for 1000 by 200,000 cells" {
    needs_true_memory
    maze-gen 1000 200000 -s 1 -a sidewinder | peak_under 3900 maze-check
    maze-gen 1000 200000 -s 1 -a sidewinder | peak_under 3900 maze-render
    for format in unicode blocks; do
        maze-gen 1000 20000 -s 1 -a sidewinder | peak_under 3900 maze-render -f $format
    done
    maze-gen -g hex 1000 6000 -s 1 | peak_under 3900 maze-check
}
