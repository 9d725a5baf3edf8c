#!/usr/bin/env bats
# Other people's mazes. They are not ours to ship, so MAZE_CORPUS says where they are.
load ../lib/common

CORPUS=${MAZE_CORPUS:-$ROOT/../shared/corpus}

setup_file() {
    [[ -f $CORPUS/expected.tsv ]] || {
        echo "no corpus in $CORPUS: set MAZE_CORPUS"
        return 1
    }
}

@test "every file gives its expected figures" {
    tail -n +2 "$CORPUS/expected.tsv" >expected
    while IFS=$'\t' read -r file _; do
        maze-import "$CORPUS/$file" | maze-stat | tail -n +2 | cut -f 4,5,9-12,16 | sed "s|^|$file\t|"
    done <expected >got
    diff got expected
}

# Their size, cells, passages, regions, loops and steps.
figures_of_mazes() {
    maze-stat | tail -n +2 | cut -f 4,5,9-12,16
}

# as_readable FILE: writes a file that maze-import does not read itself as a PNG, and any other as it is.
as_readable() {
    case $1 in
    *.pdf) pdftoppm -r 150 -l 1 -png "$1" ;;
    *.jpg | *.bmp) convert "$1" png:- ;;
    *) if [[ $(head -c 4 "$1" | tr -cd '[:upper:]') == RIFF ]]; then convert "webp:$1" png:-; else cat "$1"; fi ;;
    esac
}

# gives FILE FIGURES START: the maze in got.maze has those figures, and that start unless it is "-".
gives() {
    same "$1 $(figures_of_mazes <got.maze)" "$1 $2"
    [[ $3 == - ]] || matches "$1 $(head -n 1 got.maze)" "start=$3[, ]"
}

# check_folder FOLDER LEAST: checks each file that FOLDER.tsv lists, and that there are so many.
check_folder() {
    local count=0 start=-
    while IFS=$'\t' read -r file legend required rest; do
        expected=$(cut -f 1-7 <<<"$rest")
        [[ $1 == wild ]] || start=$(cut -f 8 <<<"$rest")
        as_readable "$CORPUS/$1/$file" >input
        if maze-import <input >got.maze 2>message; then
            # Without the legend the ends may be the other way round, if a message says so.
            if [[ $legend != - && -s message ]]; then gives "$file" "$expected" -; else gives "$file" "$expected" "$start"; fi
        else
            [[ $required == no || $legend != - ]] || same "$file $(<message)" "$file read"
        fi
        if [[ $legend != - ]]; then
            maze-import --legend "$legend" <input >got.maze || same "$file $required" "$file no"
            [[ ! -s got.maze ]] || gives "$file" "$expected" "$start"
        fi
        count=$((count + 1))
    done < <(tail -n +2 "$CORPUS/$1.tsv")
    [ "$count" -ge "$2" ]
}

@test "every wild file gives its figures, or is refused where it may be" {
    check_folder wild 52
}

@test "so does every file of the second collection, whose pictures must also give their start" {
    check_folder more 60
}

@test "every picture gives its figures, or is refused where it may be" {
    count=0
    while IFS=$'\t' read -r file required rest; do
        if maze-import "$CORPUS/pictures/$file" >got.maze 2>/dev/null; then
            same "$file $(figures_of_mazes <got.maze)" "$file $(cut -f 1-7 <<<"$rest")"
        else
            [[ $required == no ]] || same "$file refused" "$file read"
        fi
        count=$((count + 1))
    done < <(tail -n +2 "$CORPUS/pictures.tsv")
    [ "$count" -ge 21 ]
}

@test "every awkward reply gets the verdict that its writer meant, or is unreadable" {
    jq -j .maze "$CORPUS/replies.jsonl" >all.maze
    jq -c .reply "$CORPUS/replies.jsonl" >replies
    run -1 maze-grade --replies --row-first replies all.maze
    paste <(tail -n +2 <<<"$output" | cut -f 2) <(jq -r .verdict "$CORPUS/replies.jsonl") >both
    same "$(awk '$1 != $2 && $1 != "unreadable" { print NR, $0 }' both)" ''
    [ "$(awk '$1 == $2' both | wc -l)" -ge 11 ]
}

@test "CRLF, a byte order mark and a missing last newline change no text file" {
    for file in "$CORPUS"/drawings/*.{txt,csv} "$CORPUS"/micromouse/a*.txt "$CORPUS"/movingai/*.map; do
        printf '\xef\xbb\xbf%s' "$(sed 's/\r$//; s/$/\r/' "$file")" | maze-import | cmp - <(maze-import <"$file")
    done
}

@test "every contest maze is exported as its collection spells it" {
    for file in "$CORPUS"/micromouse/*; do
        maze-import "$file" | maze-export -f micromouse | cmp - <(tr -d '\r' <"$file" | grep .)
    done
}

@test "the Moving AI map is exported as it came, and every scenario has its published length" {
    map=$CORPUS/movingai/maze512-1-0.map
    maze-import "$map" >map.maze
    maze-export -f movingai map.maze | cmp - "$map"
    tail -n +2 "$map.scen" >scenarios
    while read -r _ _ _ _ start_x start_y goal_x goal_y length; do
        same "$(maze-solve --start "$start_x,$start_y" --goal "$goal_x,$goal_y" map.maze | wc -w)" "${length%.*}"
    done <scenarios
    same "$(grep -c . scenarios)" 100
}

@test "every picture of PngSuite has the pixels that Netpbm finds, and so has Netpbm's copy" {
    count=0
    for file in "$CORPUS"/pngsuite/*.png; do
        pngtopam -mix -background=white "$file" >theirs.pnm 2>/dev/null
        pamdepth 255 theirs.pnm 2>/dev/null | ppmtoppm >expected.ppm
        to_ppm <"$file" | cmp - expected.ppm
        to_ppm <theirs.pnm | cmp - expected.ppm
        pnmtoplainpnm theirs.pnm | to_ppm | cmp - expected.ppm
        [ -s expected.ppm ]
        count=$((count + 1))
    done
    [ "$count" -gt 150 ]
}

@test "every picture of PngSuite keeps its colors and its transparency at the end of a maze" {
    count=0
    for file in "$CORPUS"/pngsuite/*.png; do
        maze -q -f svg --start-picture "$file" | sed -n 's/.*base64,\([^"]*\)".*/\1/p' | base64 -d >stored.png
        case $file in
        # These name white as their clear color, which "pngtopam -alpha" overlooks in RGB.
        */tb??2c*) pngtopam "$file" | ppmcolormask -color white ;;
        *) pngtopam -alpha "$file" ;;
        esac 2>/dev/null | pamdepth 255 2>/dev/null >alpha.pgm
        pngtopam -alpha stored.png | cmp - alpha.pgm
        # The color of a clear pixel is not kept.
        pamfunc -multiplier 255 alpha.pgm | ppmtoppm >shown.ppm
        pngtopam "$file" 2>/dev/null | pamdepth 255 2>/dev/null | ppmtoppm | pamarith -and - shown.ppm >expected.ppm
        pngtopam stored.png | cmp - expected.ppm
        count=$((count + 1))
    done
    [ "$count" -gt 150 ]
}
