/* Whether two things on the screen can be told apart, by the contrast ratio of WCAG 2. */
#ifndef VIVARIUM_TESTS_CONTRAST_H
#define VIVARIUM_TESTS_CONTRAST_H

#include "render/draw/canvas.h"

double colour_contrast(Colour a, Colour b);

/*
 * Lays the patch `a` of one canvas over the patch of the same size around `b` of another, or of the
 * same. They pass if a twenty-fifth of their pixels differ by 3:1, as with another fill or a mark.
 */
bool patches_differ(const Canvas *first, Rect a, const Canvas *second, Point b);

#endif
