#!/usr/bin/env bash
# picture_sweep.sh FIRST LAST: for each seed from FIRST to LAST, draws mazes, spoils the pictures in
# many ways, and imports them. It prints how many were read rightly, refused and misread. It fails
# if any was misread, or if one that the manual promises to read was refused.
# The programs must be on the PATH. If KEEP names a folder, the pictures that fail are saved there.
set -euo pipefail
# shellcheck source=tests/lib/spoiling.sh
source "$(dirname "$0")/spoiling.sh"
right=0 refused=0 misread=0 wrongly_refused=0

# judge must|may|never WHAT: imports spoilt.pnm, and compares it with the maze in a.maze.
judge() {
    if ! maze-import spoilt.pnm >got.maze 2>message; then
        refused=$((refused + 1))
        [[ $1 == must ]] || return 0
        wrongly_refused=$((wrongly_refused + 1))
        report "$2" "$(sed 's/.*to read: //; s/;.*//' message)"
    elif [[ $1 != never ]] && walls_of got.maze | cmp -s - <(walls_of a.maze); then
        right=$((right + 1))
    else
        misread=$((misread + 1))
        report "$2" "MISREAD as $(head -n 1 got.maze | cut -c 1-70)"
    fi
}

# try must|may|never PICTURE WAY...
try() {
    spoil "${@:2}"
    judge "$1" "$about, ${*:2}"
}

pick_ways() {
    pick 47% 50% 53% 61% 75% 88% 97% 113% 150% 233% && scaled="-resize $picked"
    pick 130%x90% 90%x130% 70%x100% && stretched="-resize $picked"
    pick 0.5 0.7 1 && blurred="-blur 0x$picked"
    pick -0.5 -0.3 -0.1 0.2 0.4 0.5 && tilted="-rotate $picked"
    pick 40 60 75 90 && noisy=jpeg=$picked
}

# Each way alone must be read, and all of them together must not be misread.
try_each_way() {
    pick_ways
    for way in +repage "$scaled" "$stretched" "$blurred" "$tilted" "$noisy"; do
        try must "$1" "$way"
    done
    try may "$1" "$tilted" "$scaled" "$noisy"
    try may "$1" "$stretched" "$blurred" "$noisy"
    pick '-resize 23%' '-resize 35%' '-sample 47%' '-sample 71%' '-blur 0x3' '-rotate 2' \
        '-negate' '+level-colors navy,wheat' '-bordercolor white -border 25 -bordercolor gray30 -border 40' \
        '-bordercolor white -border 20 -bordercolor black -border 2'
    try may "$1" "$picked"
}

make_maze() {
    pick 4 6 9 13 20 31 && size=("$picked")
    pick 5 8 12 17 24 && size+=("$picked")
    pick backtracker kruskal prim wilson eller division sidewinder binary-tree && options=(-a "$picked")
    pick 0 0 30 100 && options+=(--braid "$picked")
    pick corners corners random longest center anywhere && options+=(--ends "$picked")
    about="${size[*]} ${options[*]}"
    maze-gen -q -s "$seed" "${size[@]}" "${options[@]}" >a.maze
}

try_drawings() {
    maze-render a.maze -o plain.png
    try_each_way plain.png
    try may plain.png "$scaled" '-threshold 50%'
    pick 1 2 3 5 7
    maze-render a.maze --solve --line "$picked" -o solved.png
    try_each_way solved.png
    try may solved.png '-colorspace gray'
    maze-export a.maze -o pixels.png
    try must pixels.png +repage
    pick 800% 1000% 1700%
    convert pixels.png -scale "$picked" tiles.png
    try_each_way tiles.png
}

try_pages() {
    maze-render a.maze --title 'A maze for you' --start-label START --goal-label END --footer 'Page {page}' \
        --start-picture "$samples/mouse.png" --goal-picture "$samples/cheese.png" -o page.pdf
    # In gray, a picture inside a cell cannot be told from a wall.
    case $about in *center | *anywhere) need=may ;; *) need=must ;; esac
    for colors in -gray -mono -png; do
        pick 72 100 150
        pdftoppm -r "$picked" "$colors" page.pdf >page.image
        try $need page.image "-comment $colors,$picked"
    done
    pick_ways
    try may page.image "$tilted" "$noisy"
}

# None of these is one flat rectangle of squares.
try_other_mazes() {
    for kind in '--shape heart' '--shape circle' '--shape ring' '--shape diamond' '--shape star' '--shape triangle' \
        '-g hex' '-g triangle' '-g octagon' '-g weave --crossings 30' '-g torus' '-g floors --floors 2' polar sheet corridors; do
        pick 9 12 17 24 && size=("$picked" "$picked")
        pick none red black && colors=(--route-color "$picked")
        about="${size[*]} $kind ${colors[*]}"
        read -ra words <<<"$kind"
        case $kind in
        polar) maze -q -s "$seed" -g polar "${size[0]}" "${colors[@]}" -o other.png ;;
        corridors) maze -q -s "$seed" "${size[@]}" --style corridors "${colors[@]}" -o other.png ;;
        sheet)
            pick 2 4 6
            maze -q -s "$seed" "${size[@]}" -n "$picked" --per-page "$picked" -f pdf | pdftoppm -r 72 -png >other.png
            ;;
        *) maze -q -s "$seed" "${size[@]}" "${words[@]}" --style walls "${colors[@]}" -o other.png ;;
        esac
        pick_ways
        pick +repage '-threshold 60%' '-trim -threshold 60%' "$scaled" "$blurred" "$tilted" "$noisy"
        try never other.png "$picked"
    done
}

try_map() {
    pick 10 14 25 && about="obstacles $picked"
    maze-gen -q -s "$seed" -a obstacles "$picked" 12 --density 40 >a.maze
    maze-export -f png a.maze | convert - -scale 1600% map.png
    # Only a route confirms that a picture is a map.
    if maze-check --require solvable a.maze >/dev/null 2>&1; then need=must; else need=may; fi
    pick_ways
    for way in +repage "$scaled" "$stretched" "$blurred" "$noisy"; do
        try $need map.png "$way"
    done
    try may map.png "$tilted"
}

try_filled_route() {
    about=reveal
    printf '%s\n' '##.##' '#####' '.###.' '..#..' >heart.txt
    maze-gen -q -s "$seed" 20 18 --reveal heart.txt >a.maze
    maze-render --solve a.maze -o filled.png
    pick_ways
    for way in +repage "$scaled" "$blurred" "$noisy" '-colorspace gray' '-threshold 60%'; do
        try may filled.png "$way"
    done
}

for ((seed = $1; seed <= $2; seed++)); do
    state=$((seed * 7919))
    make_maze
    try_drawings
    try_pages
    try_other_mazes
    try_filled_route
    try_map
done
echo "$right right, $refused refused ($wrongly_refused of them wrongly), $misread misread"
((misread + wrongly_refused == 0))
