#!/usr/bin/env bats
# The commands that maze-import offers for our own formats need outside programs, and give the maze.
# shellcheck disable=SC2154 # bats sets stderr
load ../lib/common
load ../lib/hints

# Debian's NumPy is for Debian's Python.
python3() {
    /usr/bin/python3 "$@"
}

@test "the command that is offered for a NumPy array gives every maze, solved or not" {
    maze-gen -s 1 -n 3 6 5 --ends anywhere >a.maze
    for solve in '' --solve; do
        maze-export $solve -o a.npy a.maze
        same "$(follow_command 'a NumPy array' a.npy | bare)" "$(bare <a.maze)"
    done
}

@test "the command that is offered for JSON with tiles gives every maze" {
    maze-gen -s 1 -n 3 6 5 --ends random >a.maze
    maze-export --tiles --solve -o a.jsonl a.maze
    same "$(follow_command 'JSON from maze-export' a.jsonl | bare)" "$(bare <a.maze)"
}

@test "the command that is offered for an SVG drawing gives the maze" {
    maze-gen -s 1 6 5 >a.maze
    maze-render --solve -o a.svg a.maze
    refuses 1 'an SVG drawing' maze-import a.svg
    command=${stderr##*try: }
    eval "${command//FILE/a.svg}"
    same "$(maze-import maze.png | bare)" "$(bare <a.maze)"
}
