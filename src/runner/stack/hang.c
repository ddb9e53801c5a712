#include "runner/stack/hang.h"

#include "core/base/files/input.h"

#include <dirent.h>
#include <time.h>

const char *hang_word(Hang hang)
{
    if (hang == HANG_DEADLOCK)
        return "deadlock";
    return hang == HANG_BUSY ? "busy" : NULL;
}

#ifdef __linux__
#include <sys/syscall.h>

enum { LOOKS = 5, NANOSECONDS_BETWEEN_LOOKS = 10000000, MAX_PROCESSES = 64, MAX_THREADS = 4096 };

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

typedef struct Look {
    int64_t processes[MAX_PROCESSES];
    uint32_t process_count;
    uint32_t thread_count;
    uint32_t found; /* a bit for each Hang of a thread */
} Look;

static Buffer read_about_thread(int64_t process, const char *thread, const char *file)
{
    Buffer content = {0};
    input_read_path(phrase("/proc/%d/task/%s/%s", (int)process, thread, file).text, &content,
                    IGNORED_ERROR);
    return content;
}

static void look_at_thread(Look *look, int64_t process, const char *thread)
{
    Buffer call = read_about_thread(process, thread, "syscall");
    Buffer children = read_about_thread(process, thread, "children");
    const Hang hang = hang_of_thread(buffer_text(&call));
    /* A process that reads what its child prints waits for that child, as a shell does. */
    if (hang != HANG_READING || children.length == 0)
        look->found |= 1U << hang;
    Text rest = buffer_text(&children);
    for (Text word; look->process_count < MAX_PROCESSES && text_next_word(&rest, &word);)
        if (text_to_integer(word, 1, INT32_MAX, &look->processes[look->process_count]))
            look->process_count++;
    buffer_free(&call);
    buffer_free(&children);
}

static uint32_t look_at_all(pid_t first)
{
    Look look = {{first}, .process_count = 1};
    for (uint32_t i = 0; i < look.process_count; i++) {
        DIR *threads = opendir(phrase("/proc/%d/task", (int)look.processes[i]).text);
        if (!threads)
            continue;
        for (const struct dirent *each;
             (each = readdir(threads)) && look.thread_count++ < MAX_THREADS;)
            if (char_is_digit(each->d_name[0]))
                look_at_thread(&look, look.processes[i], each->d_name);
        closedir(threads);
    }
    return look.found;
}

/* One look is not enough: threads that pass a lock around can each be seen waiting for it. */
Hang hang_find(pid_t process)
{
    uint32_t found = 0;
    uint32_t busy_looks = 0;
    for (uint32_t i = 0; i < LOOKS && busy_looks <= LOOKS / 2; i++) {
        if (i > 0)
            nanosleep(&(struct timespec){.tv_nsec = NANOSECONDS_BETWEEN_LOOKS}, NULL);
        const uint32_t now = look_at_all(process);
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
