#!/usr/bin/env bats
# The rules that every program keeps.
# shellcheck disable=SC2154 # bats sets stderr
load lib/common

@test "every program has --help with an example, and --version" {
    for program in "${PROGRAMS[@]}"; do
        run -0 --separate-stderr "$program" --help
        has "$output" "usage: $program "
        has "$output" $'example:\n  maze'
        same "$stderr" ""
        matches "$("$program" --version)" "^$program [0-9]+[.][0-9]+[.][0-9]+\$"
    done
}

@test "every option and name in --help is in the program's man page" {
    for program in "${PROGRAMS[@]:1}"; do
        for word in $("$program" --help | grep -oE -- '^  (-.,|   ) --[a-z-]+|^ {10}[a-z0-9_-]+' | awk '{ print $NF }'); do
            [[ $word == --help || $word == --version ]] ||
                grep -qwF -- "${word#-}" "$ROOT/man/$program.1" "$ROOT"/man/maze-{stat,gen}.1 || same "$word" "a word of $program.1"
        done
    done
}

@test "options may come anywhere, in either spelling" {
    maze-gen 4 3 --seed 5 --algorithm prim >expected
    maze-gen -s5 4 --algorithm=PRIM 3 | cmp - expected
    POSIXLY_CORRECT=1 maze-gen 4 3 -qs 5 -a Prim | cmp - expected
    maze-gen -s 5 -a prim -- 4 3 | cmp - expected
    cp expected ./-q
    same "$(maze-check -- -q)" '1 of 1 maze perfect'
}

@test "a bad option is named, with the usage" {
    refuses 1 "maze-gen: unknown option '--sede'" maze-gen --sede 1
    has "$stderr" $'\nusage: maze-gen '
    refuses 1 '--seed needs a value' maze-gen -s
    refuses 1 '--quiet takes no value' maze-gen --quiet=yes
    refuses 2 "unknown option '-x'" maze-check -x
}

@test "a number must be a whole decimal word" {
    for word in abc 5x -1 1e3 '' ' 5' +5 0x10 18446744073709551616; do
        refuses 1 "--seed must be a whole number from 0 to 18446744073709551615, not '$word'" maze-gen --seed "$word"
    done
}

@test "an unknown name lists those that exist" {
    refuses 1 "'dfs': choose from backtracker, kruskal, prim" maze-gen -a dfs
    refuses 1 'choose from square, hex, triangle, polar' maze-gen -g round
    refuses 1 'choose from ascii, unicode, blocks, svg, png, pdf' maze-render -f gif
}

@test "control bytes in a message never reach the terminal" {
    refuses 2 'maze-check: a\x1b[2J\xff: no such file or directory' maze-check $'a\e[2J\xff'
}

@test "no line separator or control of direction in a name is written raw" {
    for bytes in '\xd8\x9c' '\xe2\x80\x'{8e,8f,a8,a9,aa,ab,ac,ad,ae} '\xe2\x81\x'{a6,a7,a8,a9} '\xc2\x85'; do
        name=$(printf 'a%bz' "$bytes")
        lines_of "maze1 square 2 1 name=$name" 33 >"$name"
        run -1 maze-check "$name"
        has "$output" "a${bytes}z:1: a${bytes}z: not perfect"
        same "$(figure name "$name")" "a${bytes}z"
        refuses 2 "a${bytes}z.missing" maze-check "$name.missing"
        for command in maze-pick 'maze-render -f svg' 'maze-export -f '{jsonl,dot,tmx,tmj}; do
            $command "$name" >written
            run -1 grep -F "$name" written
        done
    done
    has "$(maze-gen -s 1 --name $'a\xe2\x80\xa8z' | maze-export -f jsonl)" '"name":"a\u2028z"'
}

@test "a reader does not wait for a terminal" {
    for program in maze-render maze-check maze-solve maze-stat maze-pick maze-edit maze-import; do
        run ! terminal 0 "$program"
        has "$output" "usage: $program"
    done
}

@test "binary formats are refused on a terminal" {
    refuses 1 'png is binary' terminal 1 maze -q -f png
    refuses 1 'pdf is binary' terminal 1 maze -q -f pdf
    refuses 1 'pbm is binary' terminal 1 maze-export -f pbm "$SAMPLES/sample.maze"
}

@test "long work shows progress on a terminal, and nowhere else" {
    endless='ulimit -c 0 -t 2; exec maze-gen 99 99 -s 1 -n 999999999 >/dev/null'
    run terminal 2 bash -c "$endless"
    matches "$output" '^maze-gen: working on maze [0-9]+, 1 s'
    run bash -c "$endless"
    same "$output" ""
    same "$(terminal 2 bash -c 'maze-gen -s 1 >/dev/null')" ""
}

@test "maze prints what the pipeline does, and always tells the seed" {
    run -0 --separate-stderr maze 15 10 --seed 42
    same "$output" "$(cat "$GOLDEN/backtracker-15x10-seed42.txt")"
    same "$stderr" 'maze: seed 42'
    maze --solve >drawn 2>seed
    maze-gen -s "$(cut -d ' ' -f 3 seed)" | maze-render --solve | cmp - drawn
    maze -q 9 7 -s 1 -n 3 -a eller -f unicode | cmp - <(maze-gen 9 7 -s 1 -n 3 -a eller | maze-render -f unicode)
    maze -q -g polar 6 -s 1 --braid 20 -n 2 -f pdf --answers |
        cmp - <(maze-gen -g polar 6 -s 1 --braid 20 -n 2 | maze-render -f pdf --answers)
}

@test "maze meets bad arguments with the usage" {
    refuses 1 "WIDTH must be a whole number" maze abc 10
    has "$stderr" 'usage: maze '
}

@test "bash completes options and names" {
    # shellcheck source=src/cli/completion.bash
    source "$ROOT/src/cli/completion.bash"
    completes() {
        _maze_complete "$1" "$3" "$2"
        same "${COMPREPLY[*]}" "$4"
    }
    completes maze-gen maze-gen --al --algorithm
    completes maze-gen -a b 'backtracker binary-tree'
    completes maze --grid '' 'square hex triangle polar octagon weave cylinder torus floors'
    completes maze-render -f p 'png pdf'
    completes maze-export --format m 'movingai micromouse'
    completes maze-pick --sort de 'dead_ends decisions'
    completes maze-check maze-check a ''
    COMP_WORDS=(maze-import --from "=" b) COMP_CWORD=3
    completes maze-import = b 'box blocks'
}

@test "without a terminal, the game and the animation say so" {
    command -v setsid >/dev/null || skip 'nothing here can leave the terminal'
    refuses 1 'the game needs a terminal' env -u TERM setsid -w maze-play "$SAMPLES/sample.maze"
    refuses 1 '--play needs a terminal' env -u TERM setsid -w maze --play
    refuses 1 '--animate needs a terminal' env TERM=dumb maze --animate
    refuses 1 '--solve does not apply to --play' maze --play --solve
    refuses 1 '--fog needs --play' maze --fog 3
}
