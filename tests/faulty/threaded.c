/*
 * A jigsaw solver as a student writes it, with one lock for each cell: threaded STYLE THREADS.
 * STYLE names a fault or a correct way of locking. It is built with no sanitizer, so that the judge
 * can preload its library. Tests find a line by the comment at its end.
 */
#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

enum { NORTH, EAST, SOUTH, WEST, SIDES, MAX_THREADS = 64 };

typedef struct Piece {
    char name[32];
    long tabs[SIDES];
    atomic_bool is_used;
} Piece;

typedef struct Cell {
    Piece *_Atomic piece;
    sem_t semaphore;
    pthread_mutex_t mutex;
} Cell;

static const char *style;
static long columns, rows, *borders[SIDES];
static Piece *pieces;
static Cell *cells;

static pthread_mutex_t gate = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t gate_opened = PTHREAD_COND_INITIALIZER;
static bool gate_is_open;
static pthread_barrier_t barrier;
static pthread_rwlock_t shared = PTHREAD_RWLOCK_INITIALIZER;
static pthread_spinlock_t spin;
static sem_t slots, done, turn;

static bool is(const char *name)
{
    return strcmp(style, name) == 0;
}

static _Noreturn void refuse(void)
{
    fputs("error\n", stderr);
    _exit(EXIT_FAILURE);
}

static void *allocate(long count, size_t size)
{
    void *array = count > 0 ? calloc((size_t)count, size) : NULL;
    if (!array)
        refuse();
    return array;
}

static void read_word(char word[32])
{
    if (scanf("%31s", word) != 1)
        refuse();
}

static long read_number(void)
{
    char word[32];
    read_word(word);
    return strtol(word, NULL, 10);
}

static void read_puzzle(void)
{
    static const int order[] = {NORTH, SOUTH, WEST, EAST};
    columns = read_number();
    rows = read_number();
    for (int i = 0; i < SIDES; i++) {
        const long count = i < 2 ? columns : rows;
        read_word((char[32]){0});
        borders[order[i]] = allocate(count, sizeof(long));
        for (long j = 0; j < count; j++)
            borders[order[i]][j] = read_number();
    }
    pieces = allocate(columns * rows, sizeof *pieces);
    cells = allocate(columns * rows, sizeof *cells);
    for (long i = 0; i < columns * rows; i++) {
        read_word(pieces[i].name);
        for (int side = 0; side < SIDES; side++)
            pieces[i].tabs[side] = read_number();
    }
}

/* The index of a cell, or -1 beyond the border. */
static long neighbour(long x, long y, int side)
{
    x += (side == EAST) - (side == WEST);
    y += (side == SOUTH) - (side == NORTH);
    return x >= 0 && x < columns && y >= 0 && y < rows ? y * columns + x : -1;
}

static bool fits(const Piece *piece, long x, long y, int side)
{
    const long cell = neighbour(x, y, side);
    if (cell < 0)
        return piece->tabs[side] == borders[side][side % 2 == 0 ? x : y];
    const Piece *other = cells[cell].piece;
    return !other || piece->tabs[side] == other->tabs[(side + 2) % SIDES];
}

static void fill(long x, long y)
{
    Piece *found = NULL;
    for (Piece *piece = pieces; !found && piece < pieces + columns * rows; piece++)
        if (!piece->is_used && fits(piece, x, y, NORTH) && fits(piece, x, y, EAST) &&
            fits(piece, x, y, SOUTH) && fits(piece, x, y, WEST))
            found = piece;
    cells[y * columns + x].piece = found;
    if (!found)
        return;
    found->is_used = true;
    if (getenv("VIVARIUM_LOG")) {
        fprintf(stderr, "@fill %ld %ld ", x, y);
        fprintf(stderr, "%s\n", found->name);
    }
}

static void fill_if_empty(long x, long y)
{
    if (!cells[y * columns + x].piece)
        fill(x, y);
}

static void visit_with_semaphore(Cell *cell, long x, long y)
{
    if (cell->piece)
        return;
    sem_wait(&cell->semaphore); /* the cell's semaphore */
    if (cell->piece && is("missing-post"))
        return;
    if (!cell->piece || is("check-outside"))
        fill(x, y);
    sem_post(&cell->semaphore);
}

static void visit_with_two_locks(long first, long second, long x, long y)
{
    pthread_mutex_lock(&cells[first].mutex); /* the first lock */
    if (second != first)
        pthread_mutex_lock(&cells[second].mutex); /* the second lock */
    fill_if_empty(x, y);
    if (second != first)
        pthread_mutex_unlock(&cells[second].mutex);
    pthread_mutex_unlock(&cells[first].mutex);
}

/* Every other kind of lock, all of them used rightly. */
static void visit_with_all_kinds(Cell *cell, long x, long y)
{
    while (sem_timedwait(&slots, &(struct timespec){.tv_sec = time(NULL) + 1}) != 0)
        continue;
    if (pthread_mutex_trylock(&cell->mutex) != 0)
        pthread_mutex_lock(&cell->mutex);
    errno = EDOM;
    pthread_mutex_lock(&cell->mutex);
    if (errno != EDOM)
        abort();
    (x % 2 == 0 ? pthread_rwlock_rdlock : pthread_rwlock_wrlock)(&shared);
    pthread_spin_lock(&spin);
    fill_if_empty(x, y);
    pthread_spin_unlock(&spin);
    pthread_rwlock_unlock(&shared);
    pthread_mutex_unlock(&cell->mutex);
    pthread_mutex_unlock(&cell->mutex);
    sem_post(&slots);
}

static void visit(long x, long y, int ahead)
{
    const long here = y * columns + x;
    const long next = neighbour(x, y, ahead) < 0 ? here : neighbour(x, y, ahead);
    if (is("either-order"))
        visit_with_two_locks(here, next, x, y);
    else if (is("ordered"))
        visit_with_two_locks(here < next ? here : next, here < next ? next : here, x, y);
    else if (is("mutexes"))
        visit_with_two_locks(here, here, x, y);
    else if (is("all-kinds"))
        visit_with_all_kinds(&cells[here], x, y);
    else
        visit_with_semaphore(&cells[here], x, y);
}

static void wait_for_start(void)
{
    pthread_mutex_lock(&gate);
    while (!gate_is_open)
        pthread_cond_wait(&gate_opened, &gate);
    pthread_mutex_unlock(&gate);
    pthread_barrier_wait(&barrier);
    sem_wait(&turn); /* the main thread posts it */
}

static void *work(void *argument)
{
    const long number = *(const long *)argument;
    const bool leftward = number % 4 == 1 || number % 4 == 2;
    const bool upward = number % 2 == 1;
    const bool by_columns = number % 8 >= 4;
    const int ahead = by_columns ? (upward ? NORTH : SOUTH) : (leftward ? WEST : EAST);
    if (is("all-kinds"))
        wait_for_start();
    for (long i = 0; i < columns * rows; i++) {
        const long x = by_columns ? i / rows : i % columns;
        const long y = by_columns ? i % rows : i / columns;
        visit(leftward ? columns - 1 - x : x, upward ? rows - 1 - y : y, ahead);
    }
    if (!is("no-signal"))
        sem_post(&done);
    while (is("left-running"))
        pause();
    return NULL;
}

static void make_locks(long threads)
{
    pthread_mutexattr_t attributes;
    pthread_mutexattr_init(&attributes);
    if (is("all-kinds"))
        pthread_mutexattr_settype(&attributes, PTHREAD_MUTEX_RECURSIVE);
    for (long i = 0; i < columns * rows; i++) {
        sem_init(&cells[i].semaphore, 0, 1);
        pthread_mutex_init(&cells[i].mutex, &attributes);
    }
    pthread_barrier_init(&barrier, NULL, (unsigned)threads);
    pthread_spin_init(&spin, PTHREAD_PROCESS_PRIVATE);
    sem_init(&slots, 0, 3);
    sem_init(&done, 0, 0);
    sem_init(&turn, 0, 1);
}

static void open_gate(long threads)
{
    pthread_mutex_lock(&gate);
    gate_is_open = true;
    pthread_cond_broadcast(&gate_opened);
    pthread_mutex_unlock(&gate);
    for (long i = 1; i < threads; i++)
        sem_post(&turn);
}

static void on_alarm(int signal_number)
{
    (void)signal_number;
    sem_post(&turn);
}

/* The only thread waits for a semaphore that it holds, and yet this is no deadlock. */
static void wait_for_alarm(void)
{
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = on_alarm}, NULL);
    sem_wait(&turn);
    setitimer(ITIMER_REAL, &(struct itimerval){.it_value.tv_usec = 200000}, NULL);
    while (sem_wait(&turn) != 0)
        continue;
}

static void solve(long threads)
{
    static long numbers[MAX_THREADS];
    pthread_t handles[MAX_THREADS];
    const bool waits_for_signals = is("left-running") || is("no-signal") || is("detached");
    for (long i = 0; i < threads; i++) {
        numbers[i] = i;
        pthread_create(&handles[i], NULL, work, &numbers[i]); /* the start */
    }
    if (is("all-kinds"))
        open_gate(threads);
    for (long i = 0; i < threads; i++) {
        if (is("detached"))
            pthread_detach(handles[i]);
        if (waits_for_signals)
            sem_wait(&done); /* the signal */
        else if (!is("no-join"))
            pthread_join(handles[i], NULL);
    }
}

int main(int argc, char **argv)
{
    const long threads = argc == 3 ? strtol(argv[2], NULL, 10) : 0;
    if (threads < 1 || threads > MAX_THREADS)
        refuse();
    style = argv[1];
    read_puzzle();
    make_locks(threads);
    if (is("alarm"))
        wait_for_alarm();
    if (is("many-locks"))
        for (long i = 0; i < 200000; i++) {
            pthread_mutex_lock(&gate);
            pthread_mutex_unlock(&gate);
        }
    solve(threads);
    for (long i = 0; i < columns * rows; i++) {
        const Piece *piece = cells[i].piece;
        printf("%s %s", piece ? piece->name : "?", (i + 1) % columns == 0 ? "\n" : "");
    }
    return 0;
}
