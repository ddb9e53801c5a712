#include "runner/tree/process_tree.h"

#include "core/base/files/input.h"

#include <dirent.h>

enum { MAX_PROCESSES = 1024, MAX_THREADS = 8192, BYTES_PER_ID = 8 };

typedef struct Walk {
    pid_t processes[MAX_PROCESSES];
    uint32_t process_count;
    uint32_t thread_count;
} Walk;

Text tree_thread_read(TreeThread thread, const char *file, char *bytes, size_t size)
{
    const Phrase path = phrase("/proc/%d/task/%d/%s", (int)thread.process, (int)thread.id, file);
    return input_peek(path.text, bytes, size);
}

/* False if the thread has none. */
static bool add_children(Walk *walk, TreeThread thread)
{
    char bytes[MAX_PROCESSES * BYTES_PER_ID];
    const Text children = tree_thread_read(thread, "children", bytes, sizeof bytes);
    Text rest = children;
    int64_t id = 0;
    for (Text word; walk->process_count < MAX_PROCESSES && text_next_word(&rest, &word) &&
                    text_to_integer(word, 1, INT32_MAX, &id);)
        walk->processes[walk->process_count++] = (pid_t)id;
    return children.length > 0;
}

void process_tree_visit(pid_t root, VisitThread *visit, void *context)
{
    Walk walk = {{root}, .process_count = 1};
    for (uint32_t i = 0; i < walk.process_count; i++) {
        DIR *threads = opendir(phrase("/proc/%d/task", (int)walk.processes[i]).text);
        if (!threads)
            continue;
        for (const struct dirent *each;
             (each = readdir(threads)) && walk.thread_count++ < MAX_THREADS;) {
            int64_t id = 0;
            if (!text_to_integer(text_of(each->d_name), 1, INT32_MAX, &id))
                continue;
            TreeThread thread = {walk.processes[i], .id = (pid_t)id};
            thread.has_children = add_children(&walk, thread);
            visit(context, thread);
        }
        closedir(threads);
    }
}
