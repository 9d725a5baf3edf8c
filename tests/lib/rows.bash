# Helpers for the tests of maze-import that write a small drawing on one line.

# imported ROWS [OPTION...]: imports the rows, which are parted by slashes.
imported() {
    tr / '\n' <<<"$1" | maze-import "${@:2}"
}

# reads ROWS HEADER [OPTION...]: the rows give this size and these keys.
reads() {
    same "$(imported "$1" "${@:3}" | head -n 1)" "maze1 square $2"
}
