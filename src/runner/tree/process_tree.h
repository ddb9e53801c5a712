/* The threads of a process and of all its descendants, as Linux lists them in /proc. */
#ifndef VIVARIUM_RUNNER_TREE_PROCESS_TREE_H
#define VIVARIUM_RUNNER_TREE_PROCESS_TREE_H

#include "core/base/text.h"

#include <sys/types.h>

typedef struct TreeThread {
    pid_t process;
    pid_t id;
    bool has_children;
} TreeThread;

typedef void VisitThread(void *context, TreeThread thread);

/* Visits a parent before its children. Where there is no /proc, it visits nothing. */
void process_tree_visit(pid_t root, VisitThread *visit, void *context);

/* The start of a thread's file, such as "stat". It is empty if the thread has ended. */
Text tree_thread_read(TreeThread thread, const char *file, char *bytes, size_t size);

#endif
