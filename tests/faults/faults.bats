#!/usr/bin/env bats
# Whatever goes wrong, the outcome is the right output, or a clear message and a failing status.
# shellcheck disable=SC2030,SC2031,SC2154 # bats sets status and stderr afresh in each test
load ../lib/common

# Every program with every output format, each with a small input.
list_commands() {
    local format
    echo "maze-gen 9 9 -s 1 -n 2 --name x"
    echo "maze 9 9 -q -s 1 --solve"
    for format in ascii unicode blocks svg png pdf; do echo "maze-render --solve -f $format small.maze"; done
    for format in jsonl dot text png csv pbm tmx tmj movingai micromouse scad; do echo "maze-export -f $format small.maze"; done
    lines_of 'maze-check small.maze' 'maze-solve small.maze' 'maze-stat small.maze' 'maze-stat --summary small.maze' \
        'maze-edit --rotate 90 small.maze' 'maze-grade answer.txt small.maze' \
        'maze-pick small.maze' 'maze-pick --sort steps small.maze' 'maze-import posts.txt' 'maze-import arrows.png' 'maze-gen --help' 'maze --version'
}

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    cp "$SAMPLES"/* .
    cp sample.maze small.maze
    maze-solve small.maze >answer.txt
    maze-render small.maze --start-color black -o arrows.png
    list_commands >commands
}

trouble_status() {
    case $1 in maze-check* | maze-solve* | maze-pick* | maze-grade*) echo 2 ;; *) echo 1 ;; esac
}

# A map's tiles are put in place before the map, and may stay if they are whole.
left_in_out() {
    if cmp -s {out,"$GOLDEN"}/maze-tiles-16.png; then rm out/maze-tiles-16.png; fi
    ls -A out
}

one_message() {
    [[ $stderr =~ ^maze[a-z-]*:\ [^$'\n']+$ ]] || same "$stderr" "one line that names the program"
}

@test "a full disk is a failure" {
    while read -r command; do
        fails "$(trouble_status "$command")" 'stdout: no space left on device' bash -c "$command >/dev/full"
        one_message
    done <commands
    fails 1 '/dev/full: no space left on device' maze-render -f png small.maze -o /dev/full
    fails 1 'no space left' timeout 10 bash -c 'maze-gen -s 1 -n 999999999999 >/dev/full'
}

@test "a closed stdout is a failure" {
    while read -r command; do
        fails "$(trouble_status "$command")" 'stdout: bad file descriptor' bash -c "$command >&-"
    done <commands
}

@test "closed streams that are not needed do no harm" {
    maze-check -q small.maze >&-
    maze-render small.maze -o a.txt <&- >&- 2>&-
    cmp a.txt posts.txt
    lines_of 'maze1 square 1 1' 3 >lost.maze
    run -1 bash -c 'maze-render --solve -o b.txt <lost.maze 2>&-'
    maze-render lost.maze | cmp - b.txt
    refuses 2 'stdin: bad file descriptor' bash -c 'maze-check <&-'
}

@test "a reader that has left ends a program quietly, with SIGPIPE default or ignored" {
    mkfifo pipe
    while read -r command; do
        for handling in - "''"; do
            run --separate-stderr bash -c "trap $handling PIPE; exec 4<>pipe 5>pipe 4<&-; $command >&5"
            same "$status $stderr" '141 '
        done
    done <commands
}

@test "a directory or a missing file is refused by name" {
    mkdir folder
    grep -E ' (small.maze|posts.txt)$' commands | sed 's/ [^ ]*$//' >readers
    lines_of 'maze-gen --mask' 'maze-pick small.maze --exclude' >>readers
    while read -ra command; do
        refuses "$(trouble_status "${command[0]}")" 'folder: is a directory' "${command[@]}" folder
        refuses "$(trouble_status "${command[0]}")" 'missing: no such file or directory' "${command[@]}" missing
    done <readers
}

@test "a file without permission is neither read nor replaced" {
    # Root may open anything, so it gives that power up for these commands.
    plain=(env)
    ((EUID != 0)) || plain=(setpriv '--bounding-set=-dac_override,-dac_read_search' '--inh-caps=-all')
    echo old >locked.txt
    chmod 000 small.maze posts.txt
    chmod 444 locked.txt
    grep -E ' (small.maze|posts.txt)$' commands >readers
    while read -ra command; do
        refuses "$(trouble_status "${command[0]}")" 'permission denied' "${plain[@]}" "${command[@]}"
    done <readers
    refuses 1 'locked.txt: permission denied' "${plain[@]}" maze -q -o locked.txt
    same "$(cat locked.txt)" old
}

@test "a record cut off at any byte is an error, in every reader and format" {
    grep ' small.maze$' commands >readers
    size=$(wc -c <sample.maze)
    for ((length = 0; length < size - 1; length++)); do
        head -c $length sample.maze >small.maze
        while read -ra command; do
            status=0
            "${command[@]}" >/dev/null 2>message || status=$?
            stderr=$(<message)
            same "$length $status" "$length $(trouble_status "${command[0]}")"
            one_message
        done <readers
    done
}

@test "a drawing or a mask cut off at any byte gives a valid maze or a message" {
    for file in posts.txt box.txt box-compact.txt underscore.txt blocks.txt grid.csv plain.pbm scaled.pbm hex42.txt tiles.map mask.txt \
        mms.num cells.maz small.png; do
        size=$(wc -c <$file)
        for ((length = 0; length < size; length++)); do
            head -c $length $file >part
            for command in maze-import 'maze-gen -s 1 --mask'; do
                status=0
                $command part >got 2>message || status=$?
                stderr=$(<message)
                if ((status == 0)); then
                    maze-pick got | cmp - got
                else
                    same $status 1
                    one_message
                fi
            done
        done
    done
}

@test "an interrupt during -o leaves the old file whole, and no litter" {
    mkdir out
    mkfifo slow
    maze-gen 200 200 -s 1 >large.maze
    set -m # otherwise the shell starts a background job with SIGINT ignored
    for format in render:{ascii,unicode,blocks,pdf} export:{jsonl,dot}; do
        for signal in INT TERM HUP; do
            echo old >out/file
            "maze-${format%:*}" -f "${format#*:}" -o out/file slow &
            exec 5>slow
            cat large.maze >&5
            until compgen -G 'out/.maze-*' >/dev/null; do sleep 0.01; done
            kill -s $signal $!
            wait $! && false
            exec 5>&-
            same "$(ls -A out) $(cat out/file)" 'file old'
        done
    done
}

@test "so does one while a large picture or map is being written" {
    mkdir out
    maze-gen 1500 1500 -s 1 >large.maze
    for format in render:{svg,png} export:{csv,pbm,tmx,tmj,movingai,micromouse}; do
        echo old >out/file
        "maze-${format%:*}" -f "${format#*:}" -o out/file large.maze &
        until compgen -G 'out/.maze-*' >/dev/null || ! kill -0 $! 2>/dev/null; do :; done
        kill $! 2>/dev/null || true
        wait $! || true
        same "$(left_in_out)" file
        # It may have finished first, and then the new file must be whole.
        cmp -s out/file - <<<old || "maze-${format%:*}" -f "${format#*:}" large.maze | cmp - out/file
    done
}

@test "a write that fails part way through -o leaves the old file whole" {
    mkdir out
    maze-gen 200 200 -s 1 >small.maze
    grep -E '^maze-(render|export)' commands >writers
    while read -r command; do
        echo old >out/file
        fails 1 'out/file: file too large' bash -c "ulimit -f 4; $command -o out/file"
        same "$(left_in_out) $(cat out/file)" 'file old'
    done <writers
}

@test "a file that replaces another reaches the disk before the rename" {
    calls() {
        strace -o trace -e trace=fsync,/^rename maze-render small.maze -o a.txt
        grep -oE '^(fsync|rename)' trace | xargs
    }
    same "$(calls)" rename
    same "$(calls)" 'fsync rename'
    mkdir out
    echo old >out/file
    fails 1 'out/file: input/output error' strace -o trace -e inject=fsync:error=EIO maze-render small.maze -o out/file
    same "$(ls -A out) $(cat out/file)" 'file old'
}

# Fails each allocation of a command in turn, in a build that also reports any leak.
survives_every_failed_allocation() {
    local n status
    "$@" >expected 2>/dev/null || true
    rm -f out/*
    for ((n = 1; ; n++)); do
        rm -f reached
        status=0
        FAIL_AT=$n FAIL_NOTE=reached "$MAZE_FAULTY/$1" "${@:2}" >got 2>message || status=$?
        [[ -e reached ]] || break
        same "$* at $n: $status $(sed 's/: .*: /: /; /^usage: /d' message)" "$* at $n: $(trouble_status "$1") $1: out of memory"
        same "$(left_in_out)" ""
    done
    cmp got expected
    [ "$n" -gt 1 ]
}

@test "an allocation may fail while maze-import confirms a guess or tries its advice" {
    mkdir out
    for rows in 200/010/003 200/011/013 00000/02110/01010/01130/00000 '# ###/# ? #/### #' ' S#/ ##/ G#'; do
        tr / '\n' <<<"$rows" >a.txt
        survives_every_failed_allocation maze-import a.txt
    done
}

@test "any allocation may fail" {
    mkdir out
    maze-gen 6 6 -s 1 -n 70 --braid 50 --name x >many.maze
    maze-gen -s 1 -a dungeon >dungeon.maze
    box_font >box.ttf
    cp mouse.png "$(figure width small.maze).png"
    { maze-gen -g weave -s 1 && maze-gen --floors 3 -s 1; } >grids.maze
    cat "$GOLDEN"/{hex-7x4,triangle-9x3}-seed1.maze >slanted.maze
    {
        grep -v -- '--version' commands
        for algorithm in "${ALGORITHMS[@]}"; do echo "maze-gen 40 40 -s 1 -a $algorithm --braid 50 --ends longest"; done
        lines_of 'maze-gen 300 300 -s 1 -a kruskal' 'maze-gen -g polar 9 -s 1' 'maze-gen 30 30 -s 1 --shape star -a hunt-and-kill' \
            'maze-gen -s 1 --mask mask.txt --goal 1,0' 'maze-gen -s 1 --mask scaled.pbm --invert' 'maze-gen -s 1 --mask small.png --invert' \
            'maze-gen 9 9 -s 1 --mask small.png --bridge --ends longest' 'maze-gen -s 1 --mask small.png --silhouette' \
            'maze-edit many.maze -s 1 --braid 9 --ends longest --sparse 9 --to-tiles' 'maze-edit small.maze --to-tiles --goal 1,1' \
            'maze-edit slanted.maze --flip horizontal' 'maze-pick many.maze --unique --symmetry' 'maze-export many.maze -o out/a.npy' \
            'maze-export small.maze -f jsonl --tiles' 'maze-gen -s 1 -a obstacles' 'maze-gen -s 1 -a percolation --ends '{longest,farthest} 'maze-edit many.maze --ends farthest' \
            'maze-gen -s 1 -g weave --shape ring' 'maze-gen -s 1 --floors 3' 'maze-check grids.maze' 'maze-edit grids.maze --flip vertical' \
            'maze-gen 9 9 -s 1 -a puzzle' 'maze-gen -s 1 --reveal mask.txt' \
            'maze-export dungeon.maze -f tmj --solve' 'maze-gen -s 1 -a dungeon' 'maze-gen -s 1 -a micromouse' 'maze-edit small.maze --mirror' \
            'maze-solve --goal 1,1 small.maze' 'maze-render --solve slanted.maze' 'maze-export -f jsonl --solve slanted.maze' \
            'maze-render small.maze --answers --title x -o out/a.pdf' 'maze -q 120 120 -s 1 -o out/a.pdf' \
            'maze-render small.maze --font box.ttf --sections --caption é{effort}{loops} --single-sided -o out/a.pdf' 'maze-render small.maze -o out/%d.png' \
            'maze-render small.maze -o out/a.'{svg,png,pdf}' --start-picture mouse.png --goal-picture small.png' \
            'maze -q 9 9 -s 1 --shape heart --floor-color red -o out/a.'{svg,png,pdf} \
            'maze-render small.maze -o out/a.pdf --start-picture {width}.png --goal-label {steps} --title {maze}' \
            'maze-pick many.maze steps=1.. --unique --exclude small.maze --sort name --take 5' \
            'maze-export small.maze -o out/a.'{tmx,tmj} 'maze-pick many.maze loops=0.. --spread 3'
        for file in box.txt underscore.txt blocks.txt grid.csv scaled.pbm hex42.txt tiles.map tiles.txt mms.num cells.maz small.png; do
            echo "maze-import $file"
        done
    } >cases
    while read -ra command; do survives_every_failed_allocation "${command[@]}"; done <cases
}

# Under a cap of 256 MB and within a second of processor time.
refused_quickly() {
    run --separate-stderr timeout 20 bash -c "ulimit -v 262144 -t 1; $2"
    has "$stderr" "$1"
    matches "$status" '^[12]$'
}

@test "a header that claims a huge size costs nothing" {
    grep ' small.maze$' commands >readers
    while read -r command; do
        for size in '1000000 1000000' '1000000 1000' '30000 30000'; do
            printf 'maze1 square %s\n33\n' "$size" >small.maze
            refused_quickly 'small.maze:' "$command"
        done
    done <readers
    refused_quickly 'row has 2 cells' "printf 'maze1 torus 30000 30000\n33\n' | maze-check"
    refused_quickly 'the image ends' "printf 'P4 30000 30000\n' | maze-import"
    refused_quickly 'the image ends' "printf 'P6 30000 30000 255\n' | maze-import"
    refused_quickly 'the PNG is damaged' 'maze-import huge-claim.png'
    refused_quickly 'the PNG is damaged' 'maze-gen --mask huge-claim.png'
    refused_quickly 'the map has 0 rows' "printf 'type octile\nheight 999999\nwidth 999999\nmap\n' | maze-import"
}

@test "an endless line is refused" {
    for command in maze-check maze-render maze-solve maze-stat maze-pick 'maze-export -f dot' maze-import 'maze-gen --mask -' \
        maze-edit; do
        refused_quickly 'line is longer than' "tr '\0' '#' </dev/zero | $command"
        refused_quickly 'NUL byte' "$command </dev/zero"
    done
    # An answer may hold a NUL, since every line must get a verdict.
    refused_quickly 'line is longer than' "tr '\0' '#' </dev/zero | maze-grade - small.maze"
    refused_quickly 'line is longer than' 'maze-grade - small.maze </dev/zero'
    refused_quickly '1 MiB of comment' "{ printf 'P1 #'; tr '\0' x </dev/zero; } | maze-import"
}

@test "oversized masks, drawings and pictures are refused" {
    refused_quickly 'too large' "printf 'P4 1000000 1000000\n' | maze-gen --mask -"
    refused_quickly 'too large' "printf 'P1 2000000 1\n' | maze-gen --mask -"
    refused_quickly 'too large' "yes '##' | maze-gen --mask -"
    refused_quickly 'too large' "{ printf '%0999999d\n' 0; yes '#'; } | maze-gen --mask -"
    refused_quickly 'at most 4000009 lines' "yes '##' | maze-import"
    refused_quickly 'too large' 'maze-gen 1000000 1000000 --shape heart'
    refused_quickly 'out of memory' 'maze-gen -q 30000 30000'
    refused_quickly 'at most 100 MiB' '{ box_font; cat /dev/zero; } | maze -q -f pdf --font -'
    refused_quickly 'the limit is 4096 a side' 'maze -q -f pdf --start-picture huge-claim.png'
    refused_quickly 'is not a PNG' 'maze -q -f pdf --goal-picture /dev/zero'
    refused_quickly 'the PNG is damaged' '{ head -c 33 mouse.png; cat /dev/zero; } | maze -q -f svg --goal-picture -'
    refused_quickly 'would fit' 'maze -q 100 100 --cell 1000 -f png'
    refused_quickly 'would fit' 'maze -q 10000 10000 -f png'
}

@test "no shape makes the work quadratic" {
    awk -v size=1201 'BEGIN {
        for (y = 0; y < size; y++) {
            for (x = 0; x < size; x++) {
                ring = x < y ? x : y; if (size - 1 - x < ring) ring = size - 1 - x; if (size - 1 - y < ring) ring = size - 1 - y
                turn = x == ring && y == ring + 1
                printf "%s", (ring % 2 == 0) != turn ? "#" : "."
            }
            print ""
        } }' >spiral.txt
    ulimit -t 5
    for algorithm in backtracker kruskal prim hunt-and-kill growing-tree eller division sidewinder binary-tree; do
        for size in '2 1000000' '1000000 2' '--mask spiral.txt'; do
            [[ $size != --* || " ${GRAPH_ALGORITHMS[*]} " == *" $algorithm "* ]] || continue
            read -ra words <<<"$size"
            maze-gen "${words[@]}" -s 1 -a $algorithm --ends longest --braid 10 >thin.maze
            maze-check -q --require connected thin.maze
            maze-stat thin.maze >/dev/null
        done
    done
    for size in '2 200000' '200000 2' '--mask spiral.txt'; do
        read -ra words <<<"$size"
        maze-gen "${words[@]}" -s 1 --ends random >thin.maze
        for format in ascii svg pdf; do maze-render --solve -f $format thin.maze >/dev/null; done
        maze-render -f png --cell 4 thin.maze >/dev/null
        maze-render -f blocks thin.maze | maze-import >/dev/null
    done
}

@test "any allocation of the library may fail, and the call then leaks nothing" {
    local n status words
    maze-gen 6 6 -s 1 -n 2 -a dungeon --name x >two.maze
    box_font >box.ttf
    while read -ra words; do
        library "${words[@]:1}" <"${words[0]}" >expected
        for ((n = 1; ; n++)); do
            rm -f reached
            status=0
            FAIL_AT=$n FAIL_NOTE=reached "$MAZE_FAULTY/obj/tools/library" "${words[@]:1}" <"${words[0]}" >got 2>message || status=$?
            [[ -e reached ]] || break
            same "${words[*]} at $n: $status $(sed 's/: .*: /: /' message)" "${words[*]} at $n: 1 library: out of memory"
        done
        cmp got expected
        [ "$n" -gt 1 ]
    done < <(
        lines_of 'two.maze gen' 'two.maze gen algorithm=eller goal=1,1' 'two.maze gen grid=weave shape=ring ends=longest braid=9' \
            'two.maze gen mask=mask.txt' 'two.maze gen mask_bytes=##.## bridge=1' 'two.maze gen algorithm=dungeon' \
            'two.maze gen reveal_bytes=##.##' 'two.maze '{route,distances,dig,rooms} \
            'two.maze edit rotate=90 ends=longest sparse=9 mirror=1 to_tiles=1' 'two.maze copy' 'two.maze solve' \
            'two.maze check connected' 'small.maze check micromouse' 'two.maze measure effort' 'two.maze tiles' \
            'two.maze draw pdf answers font=box.ttf' 'two.maze draw-memory unicode solve' 'small.maze draw-memory png' \
            'small.maze draw-memory '{svg,png,pdf}' start-picture=mouse.png goal-picture=small.png' \
            'small.maze draw svg' 'two.maze export-memory npy' 'two.maze export jsonl solve' 'small.maze export-memory '{tmx,tmj}
    )
}

@test "the library reports a full disk" {
    fails 1 'library: the output: no space left on device' bash -c 'library gen >/dev/full'
    fails 1 'library: the output: no space left on device' bash -c 'library draw svg <small.maze >/dev/full'
}
