/* POSIX threads, for a system that has none: no thread starts, so no lock is ever contended. */
#ifndef VIVARIUM_UI_WEB_POSIX_PTHREAD_H
#define VIVARIUM_UI_WEB_POSIX_PTHREAD_H

#include <sys/types.h> /* has the types */

#define PTHREAD_MUTEX_INITIALIZER ((pthread_mutex_t){0})
#define PTHREAD_COND_INITIALIZER ((pthread_cond_t){0})

/* These are in ../posix.c. */
int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*routine)(void *),
                   void *argument);
int pthread_do_nothing(const void *object);

#define pthread_attr_init(attributes) pthread_do_nothing(attributes)
#define pthread_attr_setstacksize(attributes, bytes) pthread_do_nothing(attributes)
#define pthread_attr_destroy(attributes) pthread_do_nothing(attributes)
#define pthread_join(thread, result) pthread_do_nothing(&(thread))
#define pthread_detach(thread) pthread_do_nothing(&(thread))
#define pthread_mutex_init(mutex, attributes) pthread_do_nothing(mutex)
#define pthread_mutex_lock(mutex) pthread_do_nothing(mutex)
#define pthread_mutex_unlock(mutex) pthread_do_nothing(mutex)
#define pthread_mutex_destroy(mutex) pthread_do_nothing(mutex)
#define pthread_cond_broadcast(condition) pthread_do_nothing(condition)
#define pthread_cond_destroy(condition) pthread_do_nothing(condition)

/* No other thread could end the wait. */
#define pthread_cond_wait(condition, mutex) __builtin_trap()

#endif
