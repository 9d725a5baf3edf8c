# What the scripts that spoil pictures share. They work in an empty folder, and set $seed and $state.
# shellcheck shell=bash disable=SC2034,SC2154
samples=$(cd "$(dirname "$0")/../samples" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit
export MAGICK_THREAD_LIMIT=1

# pick WORD...: sets $picked to one of the words. Bash's own $RANDOM differs between versions.
pick() {
    state=$(((state * 1103515245 + 12345) % 2147483648))
    shift $((state / 65536 % $#))
    picked=$1
}

# The walls and openings. Most pictures do not say which end is which.
walls_of() {
    maze-export -f csv "$@"
}

kept=0
report() {
    echo "seed $seed: $1: $2"
    [[ -z ${KEEP:-} ]] || cp spoilt.pnm "$KEEP/$seed-$((++kept)).pnm"
}

# spoil PICTURE WAY...: writes spoilt.pnm. A way is jpeg=QUALITY, or options for ImageMagick.
spoil() {
    local picture=$1 options=()
    shift
    while (($#)) && [[ $1 != jpeg=* ]]; do
        read -ra words <<<"$1"
        options+=("${words[@]}")
        shift
    done
    if (($#)); then
        convert "$picture" -background white ${options[@]+"${options[@]}"} -quality "${1#jpeg=}" jpg:- |
            convert jpg:- -depth 8 spoilt.pnm
    else
        convert "$picture" -background white ${options[@]+"${options[@]}"} -depth 8 spoilt.pnm
    fi
}
