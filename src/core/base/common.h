/* The few macros and constants that every part of Vivarium uses. */
#ifndef VIVARIUM_BASE_COMMON_H
#define VIVARIUM_BASE_COMMON_H

#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* We name whole numbers with enum. In C such a name is an int, but clang 20 warns as for C++. */
#ifdef __has_warning
#if __has_warning("-Wenum-float-conversion")
#pragma clang diagnostic ignored "-Wenum-float-conversion"
#endif
#endif

#define VIVARIUM_VERSION "0.2.0"

/* "No index", wherever things are numbered with 32 bits. */
#define NONE UINT32_MAX

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) MAX(low, MIN(value, high))

/* -1, 0 or 1, as qsort wants it. */
#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

#endif
