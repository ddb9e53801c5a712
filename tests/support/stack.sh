# For tests of stacks to source. It goes to $FOLDER, and writes programs there that fail on purpose.
cd "$FOLDER" || exit

# A Movhex that is right on a flat map of one row. At its fifth command it does what its first
# argument says. The tests name these lines by their numbers.
write_solver() {
    cat >"$1" <<'END'
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static volatile unsigned long work;
static char *volatile missing;
static int measure(char *text) {
	return (int)strlen(text); /* 11 */
}
static int descend(int depth) { return descend(depth + 1) + 1; } /* 13 */
static void *spin(void *unused) { for (;;) work++; } /* 14 */
static void *take(void *unused) { pthread_mutex_lock(&lock); return unused; } /* 15 */
static void search(void) { for (int i = 0; i < 4000000; i++) work++; } /* 16 */
static void fail(char how) {
    pthread_t threads[2];
    int ends[2];
    if (how == 'c') measure(missing); /* 20 */
    if (how == 'r') descend(0);
    if (how == 'l') spin(0);
    if (how == 's') sleep(600); /* 23 */
    if (how == 'i' && pipe(ends) == 0) read(ends[0], ends, 1);
    if (how == 'h') ((volatile char *)malloc(1))[8] = 1; /* 25 */
    if ((how == 'o' || how == 'v') && !unlink("once")) abort(); else if (how == 'v') measure(0);
    while (how == 'e') puts("and again, and again, and again, and again, and again"); /* 27 */
    if (how != 'd' && how != 't') return;
    pthread_mutex_lock(&lock);
    for (int i = 0; i < 2; i++) pthread_create(threads + i, 0, how == 't' && i ? spin : take, 0);
    pthread_join(threads[0], 0); /* 31 */
}
int main(int count, char **words) {
    char line[99];
    if (count > 2 && strcmp(words[2], "$HOME * 'a \"b") != 0) return 0;
    for (int number = 1, from, to; fgets(line, sizeof line, stdin); number++) {
        if (number == 5) fail(words[1][0]); /* 37 */
        if (sscanf(line, "travel_cost %d 0 %d", &from, &to) < 2) puts("OK");
        else printf("%d\n", abs(to - from));
        if (words[1][0] == 'w' && strstr(line, " 0 0 8 0")) search();
    }
}
END
}

# trips COUNT: an input with so many trips.
trips() {
    echo 'init 9 1'
    yes 'travel_cost 0 0 8 0' | head -n "$1"
}

set_up() {
    mkdir -p few many "it's \"é\""
    trips 4 >few/input
    trips 3 >>few/input
    trips 20000 >many/input
    write_solver "it's \"é\"/solver.c"
    cc -w -g -pthread "it's \"é\"/solver.c" -o solver && cp solver "it's \"é\""
}

# on FOLDER OPTION... -- COMMAND...: judges a Movhex on the input in that folder.
on() {
    cases=$1
    shift
    TMPDIR=$FOLDER judge movhex --cases "$cases" --only cases/ --timeout 600 --save saved "$@"
}

# without PROGRAM LINE...: runs the line with only the programs that the judge needs, but for one.
without() {
    mkdir -p "no-$1"
    for program in judge sh stdbuf env sleep cat grep gdb; do
        [ "$program" = "$1" ] || ln -sf "$(command -v $program)" "no-$1"
    done
    (PATH=$FOLDER/no-$1 && shift && "$@")
}

# shows TEXT...: whether stdin has each of these. If not, it is printed.
shows() {
    cat >shown
    for text; do
        grep -qF -- "$text" shown || { echo "no $text in:" && cat shown && return 1; }
    done
}

write_python() {
    printf '%s\n' 'def walk(rooms):' '    return rooms[3]' 'walk([])' >'my solver.py'
}
