#include "core/base/interrupt.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>

enum { ALLOWED = -1, DELAYED = 0 };

static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

/* These are the core's only global variables: signals belong to the whole process. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct sigaction usual[COUNT_OF(signals)];
static atomic_int state = ALLOWED; /* or DELAYED, or the number of the signal that waits */

static void on_signal(int number)
{
    int seen = DELAYED;
    if (!atomic_compare_exchange_strong(&state, &seen, number) && seen == ALLOWED)
        raise(number); /* another thread has just ended the delay */
}

void interrupt_delay(void)
{
    struct sigaction delay = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    sigemptyset(&delay.sa_mask);
    pthread_mutex_lock(&lock);
    state = DELAYED;
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        if (sigaction(signals[i], NULL, &usual[i]) == 0 && usual[i].sa_handler != SIG_IGN)
            sigaction(signals[i], &delay, NULL);
}

void interrupt_allow(void)
{
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        sigaction(signals[i], &usual[i], NULL);
    const int waiting = atomic_exchange(&state, ALLOWED);
    if (waiting != DELAYED)
        raise(waiting);
    pthread_mutex_unlock(&lock);
}

bool interrupt_is_waiting(void)
{
    return state > DELAYED;
}
