/* Runs someone's program on input after input, and leaves none of its processes behind. */
#ifndef VIVARIUM_CLI_RUNNER_H
#define VIVARIUM_CLI_RUNNER_H

#include "core/base/buffer.h"
#include "core/base/diagnostic.h"

#include <sys/types.h>

enum { RUNNER_PATH_BYTES = 1024, RUNNER_COMPLAINT_BYTES = 256 };

typedef enum Ending {
    ENDING_EXIT,   /* the code is its status */
    ENDING_SIGNAL, /* the code is that */
    ENDING_TIMEOUT,
    ENDING_FLOOD,     /* it printed more than any answer needs */
    ENDING_UNSTARTED, /* the code is an errno */
} Ending;

typedef struct Conduct {
    Ending ending;
    int code;
    double seconds;
    uint64_t peak_bytes;
    char complaint[RUNNER_COMPLAINT_BYTES]; /* the start of its stderr, terminated */
} Conduct;

/* The caller fills in the first three. */
typedef struct Runner {
    char *const *command; /* ends with NULL */
    bool takes_file;      /* the input's path is its last argument, rather than its stdin */
    double timeout;

    pid_t keeper;
    int socket;
    char input_path[RUNNER_PATH_BYTES];
    char output_path[RUNNER_PATH_BYTES];
} Runner;

/* Call it early, with one thread and little memory in use: programs start from a copy of both. */
bool runner_open(Runner *runner, Diagnostic *error);
void runner_close(Runner *runner);

/* Fills an empty buffer with the program's stdout. The argument follows the command, or is NULL. */
bool runner_run(const Runner *runner, Text input, const char *argument, Conduct *conduct,
                Buffer *output, Diagnostic *error);

#endif
