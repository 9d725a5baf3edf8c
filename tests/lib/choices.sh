# Seeded choices of mazes and edits, for the scripts that try features together.
# Loading this file writes a mask, pieces.txt, into the working folder.
# shellcheck disable=SC2034,SC2086 # the scripts read these variables; options are split on purpose
# shellcheck shell=bash

printf '%s\n' '###.####..#' '###.#..#..#' '.#..####.##' '...........' '##.........' >pieces.txt

# seed_choices NUMBER: the choices that follow depend only on this number.
seed_choices() {
    state=$(($1 * 2654435761 % 2147483646 + 1))
}

# Sets $picked to one of the arguments. $RANDOM differs from one version of bash to the next.
pick() {
    state=$((state * 48271 % 2147483647))
    shift $((state % $#))
    picked=$1
}

# Adds one of the arguments to $options.
add() {
    pick "$@"
    options="$options $picked"
}

choose_board() {
    pick 2 3 4 6 6 7 8 9 12 13
    size=$picked
    pick 2 3 4 6 6 7 8 10 11
    size="$size $picked"
    pick "$@"
    case $picked in
    polar) size=${size#* } options="$options -g polar" ;;
    floors) add '--floors 2' '--floors 3 --stairs 20' '--floors 5' ;;
    weave) add '-g weave' '-g weave --crossings 25' ;;
    *) options="$options -g $picked" ;;
    esac
}

choose_shape() {
    case $options in
    *polar* | *floors* | *cylinder* | *torus*) return ;;
    esac
    add '' '' '' '' '--shape ring' '--shape star' '--shape heart' '--shape triangle' \
        '--shape hexagon' '--mask pieces.txt --bridge' '--mask pieces.txt --keep-largest'
}

choose_maze() {
    local flat='square square square hex triangle polar octagon cylinder torus'
    pick backtracker kruskal prim wilson aldous-broder hunt-and-kill growing-tree eller division \
        sidewinder binary-tree obstacles obstacles obstacles percolation percolation percolation \
        dungeon dungeon micromouse puzzle puzzle puzzle
    options="-a $picked"
    case $picked in
    eller | division | sidewinder | binary-tree) choose_board square square weave floors ;;
    obstacles) choose_board square && add '' '--density 10' '--density 55' ;;
    percolation) choose_board $flat && choose_shape && add '' '--density 25' '--density 80' ;;
    dungeon) choose_board square && add '' '--rooms 2' '--room-size 2..3' '--rooms 1 --room-size 2' ;;
    puzzle) choose_board $flat weave weave floors && choose_shape && add '' '--level 1' '--level 5' '--level 6' ;;
    micromouse) size='8 6' && return ;;
    *) choose_board $flat weave floors && choose_shape ;;
    esac
    add '' '' '' '--braid 40' '--braid 100'
    add '' '' '--ends corners' '--ends center' '--ends longest' '--ends longest' '--ends random' \
        '--ends anywhere' '--ends farthest' '--start 1,1' '--goal 1,0 --goal 0,1'
}

# Imported mazes may have doors and may lack ends, so some headers are changed to be like those.
vary_ends() {
    pick '' '' '' '' 's/ start=[^ ]*//' 's/ goal=[^ ]*//g' 's/ start=[^ ]*//; s/ goal=[^ ]*//g' \
        's/ goal=\([0-9,]*[A-Z]\)/ door=\1/' 's/ start=\([0-9,]*[A-Z]\)/ door=\1/'
    [ -n "$picked" ] || return
    commands="$commands | sed '$picked'"
    sed "$picked" made >varied
    current=varied
}

add_edit() {
    local squares_only=''
    case $commands in
    *'-g square'* | *micromouse*) squares_only='mirror mirror mirror to-tiles to-tiles' ;;
    esac
    pick rotate flip braid ends ends sparse sparse $squares_only
    case $picked in
    rotate) add '--rotate 90' '--rotate 180' '--rotate 270' ;;
    flip) add '--flip horizontal' '--flip vertical' ;;
    braid) add '--braid 30' '--braid 100' ;;
    ends) add '--ends '{corners,center,longest,longest,farthest,random,anywhere} ;;
    sparse) add '--sparse 15' '--sparse 60' '--sparse 100' ;;
    mirror) add --mirror ;;
    to-tiles) add --to-tiles --to-tiles '--to-tiles --corridor 2' ;;
    esac
}
