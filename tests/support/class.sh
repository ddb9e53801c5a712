# For tests of a class to source. It goes to $FOLDER, where HOME and TMPDIR are too, so a submission
# that got out of its sandbox could harm nothing else.
project=$PWD
cd "$FOLDER" || exit
if [ ! -d tools ]; then
    mkdir class home tmp tools
    for program in judge fillit movhex; do cp "$(command -v $program)" tools; done
fi
export HOME="$FOLDER/home" TMPDIR="$FOLDER/tmp" PATH="$FOLDER/tools:$PATH"
unset SUDO_USER

can_confine() {
    bwrap --ro-bind / / --proc /proc --unshare-pid --unshare-net true 2>/dev/null
}

# grade PUZZLE OPTION... -- COMMAND...: in a sandbox if there can be one, and as $user if it is set.
grade() {
    can_confine || set -- --no-sandbox "$@"
    # shellcheck disable=SC2086 # $user has several words
    ${user:-} judge --timeout 600 --class class --csv marks.csv "$@"
}

# Makes `grade` run as a user with no rights, who owns all that is here. It takes root.
become_user() {
    chown -R 65534:65534 "$FOLDER"
    user='setpriv --reuid 65534 --regid 65534 --clear-groups'
    export GCOV_PREFIX="$FOLDER/counts" # under `make coverage`, that user cannot write in build/
}

# hand_in NAME LINE...: a submission that is a script called main.
hand_in() {
    mkdir -p "class/$1"
    file=class/$1/main
    shift
    printf '%s\n' '#!/bin/sh' "$@" >"$file"
    chmod +x "$file"
}

# cells FIELDS: those columns of the table, for one that has no comma inside a cell before them.
cells() {
    tail -c +4 marks.csv | tr -d '\r"' | cut -d, -f"$1"
}

# Takes the seven columns of a Movhex's scores out of a table. In a row with none, they are the last.
without_scores() {
    sed -E -e 's/[,;]algorithm[,;].*suggested_mark//' -e 's/([,;][0-9]){2}[,;]0[,;]0([,;][0-9]+){3}//' -e t -e 's/[,;]{7}$//'
}

# Prints the name, mode, time and content of all that is in these folders.
fingerprint() {
    find "$@" -exec ls -ld {} + | sort -k 9
    find "$@" -type f -exec cksum {} + | sort
}

# These write a fillit into a folder, as students do. Those in Go and Python know only the block.

in_c() {
    mkdir -p "$1"
    cp "$project/tests/schools/fillit.c" "$1/main.c"
    printf 'fillit: main.c\n\tcc main.c -o fillit\n' >"$1/Makefile"
}

in_go() {
    mkdir -p "$1"
    printf 'module fillit\n\ngo 1.16\n' >"$1/go.mod"
    printf 'fillit: main.go\n\tgo build -o fillit .\n' >"$1/Makefile"
    cat >"$1/main.go" <<'END'
package main

import ("fmt"; "os"; "strings")

func main() {
	text, _ := os.ReadFile(os.Args[1])
	first := strings.Index(string(text), "#")
	if text[first+5] == '#' && text[first+6] == '#' {
		fmt.Print("AA\nAA\n")
	} else {
		fmt.Print("ERROR\n")
	}
}
END
}

in_python() {
    mkdir -p "$1"
    printf 'fillit: main.py\n\tcp main.py fillit && chmod +x fillit\n' >"$1/Makefile"
    cat >"$1/main.py" <<'END'
#!/usr/bin/env python3
import sys
rows = [row.strip(".\n") for row in open(sys.argv[1])]
print("\n".join(row.replace("#", "A") for row in rows if row))
END
}

# pack ARCHIVE MAKER FOLDER: an archive with the project in FOLDER, which may be ".".
pack() {
    mkdir -p packing "$(dirname "$1")"
    "$2" "packing/$3"
    (cd packing && bsdtar -caf "$FOLDER/$1" -- *)
    rm -r "$FOLDER/packing"
}

as_moodle() {
    echo "class/$1_$2_assignsubmission_file"
}

# What GitHub Classroom adds to each repository.
as_classroom() {
    mkdir -p "class/fillit-$1/.git/hooks" "class/fillit-$1/.github/workflows"
    echo 'ref: refs/heads/main' >"class/fillit-$1/.git/HEAD"
    echo '# fillit' >"class/fillit-$1/README.md"
    echo "class/fillit-$1"
}

# Twenty submissions, and three things that are none. The first word of a name says what it is.
mixed_class() {
    in_c "$(as_moodle 'plain c' 1)"
    in_go "$(as_moodle 'plain go' 2)"
    in_python "$(as_moodle 'plain python' 3)"
    pack "$(as_moodle 'zipped c' 4)/fillit.zip" in_c .
    pack "$(as_moodle 'zipped down' 5)/Projet é.ZIP.zip" in_c 'mon projet'
    echo report >"$(as_moodle 'zipped down' 5)/report.pdf"
    pack "$(as_moodle 'tarred go' 6)/work.tar.gz" in_go fillit
    pack "$(as_moodle 'loose python' 7)_main.zip" in_python .
    pack "$(as_moodle 'loose c' 8)_main.tar.gz" in_c fillit
    pack "$(as_moodle 'mac c' 9)/fillit.zip" in_c_on_a_mac .
    mkdir "$(as_moodle 'damaged zip' 10)"
    head -c 300 "$(as_moodle 'zipped c' 4)/fillit.zip" >"$(as_moodle 'damaged zip' 10)/fillit.zip"
    in_c "$(as_classroom top-c)"
    in_go "$(as_classroom down-go)/src"
    in_python "$(as_classroom down-python)/fillit"
    in_c "$(as_classroom with-library)/fillit"
    mkdir class/fillit-with-library/libft && echo 'all:' >class/fillit-with-library/libft/Makefile
    as_classroom empty >/dev/null
    in_c "$(as_classroom stale)"
    echo 'broken' >>class/fillit-stale/main.c
    cp tools/fillit class/fillit-stale
    in_python "$(as_classroom wrong)"
    echo 'print("A")' >>class/fillit-wrong/main.py
    in_go "$(as_classroom uncompiled)"
    echo 'func f() { unknown() }' >>class/fillit-uncompiled/main.go
    in_c "$(as_classroom littering)"
    printf '\techo mine >debug.log; echo mine >$$HOME/debug.txt\n' >>class/fillit-littering/Makefile
    in_c "$(as_classroom careless)"
    printf '\trm -rf "%s"/*\n' "$FOLDER/class" >>class/fillit-careless/Makefile
    mkdir class/__MACOSX 'class/plain c_1_assignsubmission_onlinetext'
    echo id,mark >class/worksheet.csv
}

in_c_on_a_mac() {
    in_c "$1/fillit"
    mkdir -p "$1/__MACOSX/fillit"
    echo resource | tee "$1/__MACOSX/fillit/._Makefile" >"$1/fillit/._main.c"
    printf '\317\372\355\376' >"$1/fillit/fillit"
    printf 'fillit:\n\tcc `find . -name "*.c"` -o fillit\n' >"$1/fillit/Makefile"
}
