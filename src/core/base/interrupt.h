/*
 * Delays the signals that end a program, such as Ctrl+C, so that a save can tidy up first. A signal
 * may go to any thread, so a thread's own signal mask cannot do this.
 */
#ifndef VIVARIUM_BASE_INTERRUPT_H
#define VIVARIUM_BASE_INTERRUPT_H

#include "core/base/common.h"

/* One thread at a time is between these two calls. The second raises any signal that has come. */
void interrupt_delay(void);
void interrupt_allow(void);

bool interrupt_is_waiting(void);

#endif
