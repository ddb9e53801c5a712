#!/bin/sh
# usage: man-page.sh PROGRAM PREFIX 'NAME...'
# Prints a man page made of the program's --help. NAMEs are the pages to refer to.
#
# A help text is the usage, an empty line, and paragraphs, of which the first sentence is the
# summary. An indented line is an entry: a term, two spaces or more, and what it means.
# "Example:" begins the commands at the end.
set -eu
help=$("$1" --help)
version=$("$1" --version)
date=$(git log -1 --format=%cd --date=short 2>/dev/null || date +%Y-%m-%d)

printf '%s\n' "$help" | PREFIX=$2 NAMES=$3 awk -v version="$version" -v date="$date" '
    function escaped(text,    result, i, c) {
        for (i = 1; i <= length(text); i++) {
            c = substr(text, i, 1)
            result = result (c in escapes ? escapes[c] : c)
        }
        return (text ~ /^\./ ? "\\&" : "") result
    }
    function trimmed(text) { sub(/^ +/, "", text); return escaped(text) }
    function add(part, text) { page[part] = page[part] text "\n" }

    BEGIN {
        escapes["\\"] = "\\e"; escapes["-"] = "\\-"; escapes["\047"] = "\\(aq"
        split(version, words, " ")
        name = words[1]
        part = "usage"
    }
    sub(/^Examples?:/, "") { part = "example" }
    $0 == "" { if (part == "usage") part = "text"; else gap = 1; next }
    part == "usage" { sub(/^usage:/, ""); sub(/^ +/, ""); sub(/^[^ ]+/, "")
                      add(part, (NR > 1 ? ".br\n" : "") "\\fB" escaped(name) "\\fR" escaped($0)); next }
    part == "example" { add(part, trimmed($0)); next }
    /^    / { add(part, trimmed($0)); next }
    sub(/^  /, "") {
        end = index($0 "  ", "  ")
        meaning = substr($0, end)
        gsub(/[^ ]  +/, "&- ", meaning); gsub(/  +/, " ", meaning)
        add(part, ".TP\n\\fB" escaped(substr($0, 1, end - 1)) "\\fR")
        if (meaning != "") add(part, trimmed(meaning))
        gap = 1
        next
    }
    { add(part, (gap ? ".PP\n" : "") escaped($0)); gap = 0; prose = prose $0 " " }

    END {
        summary = tolower(substr(prose, 1, 1)) substr(prose, 2, index(prose, ". ") - 2)
        printf ".TH %s 1 %s \"Vivarium %s\"\n", toupper(name), date, words[3]
        printf ".nh\n.ad l\n.SH NAME\n%s \\- %s\n", name, escaped(summary)
        printf ".SH SYNOPSIS\n%s.SH DESCRIPTION\n%s", page["usage"], page["text"]
        printf ".SH EXAMPLES\n.nf\n%s.fi\n.SH FILES\n", page["example"]
        printf ".TP\n\\fI%s/share/vivarium/maps\\fR\nsamples\n", escaped(ENVIRON["PREFIX"])
        printf ".TP\n\\fI%s/share/doc/vivarium\\fR\nthe full manual\n", escaped(ENVIRON["PREFIX"])
        printf ".SH SEE ALSO"
        count = split(ENVIRON["NAMES"], names)
        for (i = 1; i <= count; i++)
            if (names[i] != name)
                printf "%s\n.BR %s (1)", listed++ ? "," : "", escaped(names[i])
        print ""
    }'
