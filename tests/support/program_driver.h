/* A driver whose visualizer has a student's program, which is a line of sh. */
#ifndef VIVARIUM_TESTS_PROGRAM_DRIVER_H
#define VIVARIUM_TESTS_PROGRAM_DRIVER_H

#include "support/driver.h"

/* A group's set-up and tear-down. They include those of judging.h. */
int program_driver_set_up(void **state);
int program_driver_tear_down(void **state);

/* Writes a file in $FOLDER, and returns its path. */
Phrase folder_write(const char *name, const char *content);

/* The desktop's, with the group's runner. */
Platform program_driver_platform(void);

/* Opens an input, if there is one. A line that is NULL is a program that cannot be started. */
Driver *driver_open_program(const char *input, const char *line, DriverOptions options);

#endif
