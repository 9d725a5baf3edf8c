# Helpers for the tests that follow the advice in a refusal of maze-import.
# shellcheck disable=SC2154 # bats sets stderr

# follow_command MESSAGE FILE: the file is refused with that message. Runs the command that ends the
# message, and imports its output unless the command did that.
follow_command() {
    refuses 1 "$1" maze-import "$2" >&2 || return
    local command=${stderr##*try: }
    [[ $command == *maze-import* ]] || command="$command | maze-import"
    eval "${command//FILE/$2}"
}

# follow_legend MESSAGE FILE: the same, for a message that gives a legend.
follow_legend() {
    refuses 1 "$1" maze-import "$2" >&2 && matches "$stderr" "--legend '([^']*)'" >&2 &&
        maze-import --legend "${BASH_REMATCH[1]}" <"$2"
}

# The sizes, ends and walls of the mazes on stdin, without the keys that say where they came from.
bare() {
    sed -E 's/ (algorithm|seed|index|ends|name|reveal|level|density|braid)=[^ ]*//g'
}
