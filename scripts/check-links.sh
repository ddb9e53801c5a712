#!/bin/sh
# usage: check-links.sh PAGE.md...
# Names each relative link that leads to no file, or to no heading as GitHub names them.
set -eu

# Prints a page with its blocks of code made empty.
prose() { awk '/^```/ { code = !code } { print code ? "" : $0 }' "$1"; }

anchors() { prose "$1" | sed -n 's/^##* //p' | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\n-'; }

broken=$(for page; do
    prose "$page" | awk '{
        while (match($0, /\]\([^):]*\)/)) {
            print NR, substr($0, RSTART + 2, RLENGTH - 3)
            $0 = substr($0, RSTART + RLENGTH)
        }
    }' | while read -r line link; do
        path=${link%%#*}
        file=$(dirname "$page")/${path:-$(basename "$page")}
        if [ ! -e "$file" ]; then
            echo "$page:$line: no such file: $link"
        elif [ "$path" != "$link" ] && ! anchors "$file" | grep -qxF -e "${link#*#}"; then
            echo "$page:$line: no such heading: $link"
        fi
    done
done)

[ -z "$broken" ] || { echo "$broken" >&2; exit 1; }
