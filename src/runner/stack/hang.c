#include "runner/stack/hang.h"

#include "runner/tree/process_tree.h"

#include <time.h>

const char *hang_word(Hang hang)
{
    if (hang == HANG_DEADLOCK)
        return "deadlock";
    return hang == HANG_BUSY ? "busy" : NULL;
}

#ifdef __linux__
#include <sys/syscall.h>

enum { LOOKS = 5, NANOSECONDS_BETWEEN_LOOKS = 10000000, MAX_CALL_BYTES = 256 };

/* The file /proc/PID/task/TID/syscall has "running", or a call's number and its arguments. */
static Hang hang_of_thread(Text call)
{
    enum { NUMBER, FUTEX_TIME_LIMIT = 4, WORDS };
    Text words[WORDS];
    int64_t number = 0;
    if (text_starts_with(call, TEXT("running")))
        return HANG_BUSY;
    if (text_split(call, words, WORDS) < WORDS ||
        !text_to_integer(words[NUMBER], 0, INT32_MAX, &number))
        return HANG_UNKNOWN;
    switch (number) {
    case SYS_futex:
        return text_equal(words[FUTEX_TIME_LIMIT], TEXT("0x0")) ? HANG_DEADLOCK : HANG_ASLEEP;
    case SYS_read:
    case SYS_readv:
        return HANG_READING;
    case SYS_write: /* nobody reads its output during these looks */
    case SYS_writev:
        return HANG_BUSY;
    case SYS_wait4: /* its child is looked at too */
    case SYS_waitid:
        return HANG_UNKNOWN;
    default:
        return HANG_ASLEEP;
    }
}

/* Sets the bit for the thread's Hang in a uint32_t. */
static void look_at_thread(void *context, TreeThread thread)
{
    uint32_t *found = context;
    char bytes[MAX_CALL_BYTES];
    const Hang hang = hang_of_thread(tree_thread_read(thread, "syscall", bytes, sizeof bytes));
    /* A process that reads what its child prints waits for that child, as a shell does. */
    if (hang != HANG_READING || !thread.has_children)
        *found |= 1U << hang;
}

/* One look is not enough: threads that pass a lock around can each be seen waiting for it. */
Hang hang_find(pid_t process)
{
    uint32_t found = 0;
    uint32_t busy_looks = 0;
    for (uint32_t i = 0; i < LOOKS && busy_looks <= LOOKS / 2; i++) {
        if (i > 0)
            nanosleep(&(struct timespec){.tv_nsec = NANOSECONDS_BETWEEN_LOOKS}, NULL);
        uint32_t now = 0;
        process_tree_visit(process, look_at_thread, &now);
        busy_looks += now >> HANG_BUSY & 1;
        found |= now;
    }
    static const Hang by_rank[] = {HANG_ASLEEP, HANG_BUSY, HANG_READING, HANG_DEADLOCK};
    for (size_t i = 0; busy_looks <= LOOKS / 2 && i < COUNT_OF(by_rank); i++)
        if (found >> by_rank[i] & 1)
            return by_rank[i];
    return busy_looks > 0 ? HANG_BUSY : HANG_UNKNOWN;
}
#else
Hang hang_find(pid_t process)
{
    (void)process;
    return HANG_UNKNOWN;
}
#endif
