#!/usr/bin/env bats
# What a refusal suggests when a name is mistyped, or belongs to another program.
load lib/common

# advises TEXT COMMAND...: it fails, and TEXT is what follows the first semicolon of its message.
advises() {
    local message
    if "${@:2}" </dev/null 2>said; then return 1; fi
    message=$(head -n 1 said)
    same "$(cut -s -d ';' -f 2- <<<"$message")" "${1:+ $1}"
}

@test "a mistyped option is answered with the near one" {
    refuses 1 "maze: unknown option '--sed'; did you mean --seed?" maze --sed 1
    advises 'did you mean --seed?' maze-gen --sede=1
    advises 'did you mean --solve?' maze-render --sovle
    advises 'did you mean --wall-color?' maze --wall-colour red
    advises 'did you mean --braid?' maze-gen -braid 50
    advises 'did you mean --help?' maze-check --hlep
}

@test "a mistyped name is answered with the near one" {
    advises 'did you mean wilson?' maze-gen -a Willson
    advises 'did you mean kruskal?' maze-gen -a kurskall
    advises 'did you mean hunt-and-kill?' maze-gen -a hunt
    advises 'did you mean hex?' maze-gen -g hexagon
    advises 'did you mean unicode?' maze -f unicde
    advises 'did you mean .svg?' maze -o a.sgv
    advises 'did you mean steps?' maze-pick step=3
    advises 'did you mean black?' maze -f svg --wall-color balck
    advises 'did you mean none?' maze -f svg --background non
    advises 'did you mean letter?' maze -f pdf --paper leter
}

@test "a word that is near no name gets no suggestion" {
    advises '' maze --frobnicate
    advises '' maze-check -x
    advises '' maze-gen -a dfs
    advises '' maze -f gif
    advises '' maze -o a.jpg
    advises '' maze -f pdf --paper quarto
    advises '' maze-gen -a ''
    advises '' maze-gen -a "$(printf 'prim%.0s' $(seq 100))"
}

@test "a format of the other program is answered with that program's name" {
    for program in maze maze-render; do
        for format in jsonl dot npy text csv pbm tmx tmj movingai micromouse scad; do
            advises "$format is written by maze-export" $program -f $format
        done
        for format in jsonl dot npy csv pbm tmx tmj scad; do
            advises "$format is written by maze-export" $program -o a.$format
        done
        advises 'movingai is written by maze-export' $program -o a.MAP
    done
    for format in ascii unicode blocks svg pdf; do
        advises "$format is written by maze-render" maze-export -f $format
    done
    advises 'svg is written by maze-render' maze-export -o a.svg
    advises 'pdf is written by maze-render' maze-export -o a.pdf
}
