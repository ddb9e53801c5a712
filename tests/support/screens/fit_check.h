/* Checks that a screen can be read and used at its size. */
#ifndef VIVARIUM_TESTS_FIT_CHECK_H
#define VIVARIUM_TESTS_FIT_CHECK_H

#include "support/driver.h"

/*
 * Adds a line for each text that is too small, cut, off the screen or on another, and for each
 * control that is off the screen; with touch, also for each small target and each name of a key.
 * It goes through all that scrolls, and puts that back.
 */
void screen_list_faults(Driver *driver, Buffer *faults);

/* There are none. */
void assert_screen_fits(Driver *driver);

#endif
