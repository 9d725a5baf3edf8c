#!/usr/bin/env bash
# ends_sweep.sh FIRST LAST: for each seed from FIRST to LAST, draws a maze with random ends, colors
# and route, and imports the picture as it is, rescaled, as a JPEG and cropped. Each is counted as:
#
#   right    the same walls and the same ends
#   warned   the same walls and other ends, with a warning that says what was assumed
#            (or any maze, with the warning that a side of its outer wall is not drawn)
#   refused  no maze, and a message
#   wrong    anything else
#
# The script fails if any is wrong, or if a picture that was not altered is not right.
# The programs must be on the PATH. If KEEP names a folder, the pictures that fail are saved there.
set -euo pipefail
# shellcheck source=tests/lib/spoiling.sh
source "$(dirname "$0")/spoiling.sh"
right=0 warned=0 refused=0 wrong=0 unread=0

ends_of() {
    head -n 1 "$1" | grep -oE ' (start|goal)=[^ ]*' | sort | xargs
}

# Sets $verdict to one of the four words, for spoilt.pnm and the maze in a.maze.
compare() {
    if ! maze-import spoilt.pnm >got.maze 2>message; then
        verdict=refused
    elif [[ $(<message) == *'outer wall is not drawn'* ]]; then
        verdict=warned
    elif ! walls_of got.maze | cmp -s - <(walls_of a.maze); then
        verdict=wrong
    elif [[ $(ends_of got.maze) == "$(ends_of a.maze)" ]]; then
        verdict=right
    elif [[ -s message ]]; then
        verdict=warned
    else
        verdict=wrong
    fi
}

# try must|may PICTURE WAY...
try() {
    spoil "${@:2}"
    compare
    printf -v "$verdict" %d $((${!verdict} + 1))
    [[ $verdict == wrong || ($1 == must && $verdict != right) ]] || return 0
    [[ $verdict == wrong ]] || ((++unread))
    report "$about, ${*:2}" "$verdict: $(head -n 1 got.maze | cut -c 14-70) $(<message)"
}

make_maze() {
    pick 4 6 9 13 20 && options=("$picked")
    pick 5 8 12 17 && options+=("$picked")
    pick backtracker kruskal prim wilson eller division && options+=(-a "$picked")
    pick 0 0 0 40 && options+=(--braid "$picked")
    pick '--ends '{corners,random,random,longest,center,anywhere,farthest} '--start 3,4 --goal 0,0 --goal 3,1'
    read -ra words <<<"$picked"
    options+=("${words[@]}")
    maze-gen -q -s "$seed" "${options[@]}" >a.maze
}

# Sets $need to "may" if nothing in the picture says which end is which, or if it has a dark route.
draw_maze() {
    need=must
    pick '' '' '--start-color '{red,green,blue,black}' --goal-color '{red,green,orange} '--route-color '{blue,green,purple} \
        "--start-picture $samples/mouse.png --goal-picture $samples/cheese.png"
    read -ra style <<<"$picked"
    [[ $picked != *picture* || ${options[*]} == *@(corners|random|longest|center) ]] || need=may
    pick '' --solve && style+=(${picked:+"$picked"})
    pick 20 20 14 32 && style+=(--cell "$picked")
    maze-render a.maze "${style[@]}" -o lines.png
    about="${options[*]} ${style[*]//$samples\//}"
}

# try_crop PICTURE PIXELS: takes that many pixels off one side, which leaves another maze or none.
try_crop() {
    pick east west north south
    local size=$2x0
    [[ $picked == *st ]] || size=0x$2
    try may "$1" "-gravity $picked -chop $size +repage"
}

for ((seed = $1; seed <= $2; seed++)); do
    state=$((seed * 7919))
    make_maze
    draw_maze
    try $need lines.png +repage
    for _ in 1 2 3; do
        pick 40 50 50 60 75 90 130 200 && scale=$picked%
        pick 40 60 75 90 && quality=jpeg=$picked
        pick -resize -resize -resize -sample
        try may lines.png "$picked $scale" "$quality"
    done
    try may lines.png "-resize $scale"
    try may lines.png '-sample 45%' jpeg=75
    try may lines.png '-colorspace gray'
    pick 75 83 90 96 && try_crop lines.png "$picked"
    pick '' --solve
    maze-export a.maze ${picked:+"$picked"} -o tiles.png
    about="${options[*]} $picked"
    try must tiles.png +repage
    try may tiles.png '-threshold 50%'
    try may tiles.png "-scale 1000% -resize $scale" "$quality"
    # A cut along a line of walls may leave the very picture of a smaller maze, so these miss the lines.
    pick 1 3 5 && try_crop tiles.png "$picked"
    convert tiles.png -scale 700% large-tiles.png
    pick 9 10 11 12 23 24 25 && try_crop large-tiles.png "$picked"
done
echo "$right right, $warned warned, $refused refused, $wrong wrong; $unread unaltered but not right"
((wrong + unread == 0))
