#!/usr/bin/env bats
# Runs the manual's examples as a reader would paste them, and compares any output that it shows.
load ../lib/common

# Debian's NumPy is for Debian's Python.
PATH=${PATH%%:*}:/usr/bin:$PATH

# Both of these turn a page into one script. Each example writes to `got`, and a shown output is
# compared with that.
script_of_man_page() {
    sed 's/^\\&//; s/\\e/\\/g' "$1" | awk '
        /^\.\\" example/ { getline; print "{"; ending = "} >got"; next }
        /^\.\\" output/ { getline; print "diff got - <<\"SHOWN\""; ending = "SHOWN"; next }
        ending && /^\.Ed/ { print ending; ending = "" }
        ending'
}

script_of_markdown() {
    awk '
        /^```sh$/ { print "{"; ending = "} >got"; next }
        /^```text$/ { print "diff got - <<\"SHOWN\""; ending = "SHOWN"; next }
        ending && /^```$/ { print ending; ending = "" }
        ending' "$1"
}

run_script() {
    grep -q '>got' script.sh
    mkdir "$1"
    (cd "$1" && sh -e ../script.sh </dev/null)
}

# links_exist FOLDER: every link in the README of that folder leads to a file.
links_exist() {
    grep -oE '\]\([^)]+\)' "$1/README.md" | tr -d ']()' >links
    while read -r link; do [[ -e $1/$link ]] || same "$link" 'a file'; done <links
}

@test "the examples in every man page work" {
    for page in "$ROOT"/man/*; do
        [[ $page != */maze-play.1 ]] || continue # terminal.bats plays it
        [[ $page != */maze.3 ]] || continue      # tests/installed runs its examples
        script_of_man_page "$page" >script.sh
        run_script "${page##*/}"
    done
}

@test "the examples in the README work, and its links and pictures exist" {
    script_of_markdown "$ROOT/README.md" >script.sh
    run_script readme
    links_exist "$ROOT"
    links_exist "$ROOT/tests"
    has "$(cat "$ROOT/README.md")" "$(maze -q 15 3 --seed 42)"
}

@test "the example in each --help works" {
    cp "$SAMPLES/posts.txt" drawing.txt
    for program in "${PROGRAMS[@]}"; do
        "$program" --help | sed -n '/^example:/{n;p;}' >script.sh
        [ -s script.sh ]
        [[ $program != maze-play ]] || sed -i 's/| maze-play/| maze-check/' script.sh
        sh -e script.sh >/dev/null
    done
}
