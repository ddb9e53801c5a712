/* Text that is written from right to left, such as Hebrew and Arabic. */
#ifndef VIVARIUM_RENDER_DRAW_BIDI_H
#define VIVARIUM_RENDER_DRAW_BIDI_H

#include "core/base/phrase.h"

/* The characters from left to right, with Arabic letters joined. Without FriBidi, unchanged. */
Phrase bidi_display_order(Phrase line);

#endif
