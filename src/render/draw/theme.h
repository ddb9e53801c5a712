/* Every colour on the screen comes from here. */
#ifndef VIVARIUM_RENDER_DRAW_THEME_H
#define VIVARIUM_RENDER_DRAW_THEME_H

#include "core/base/common.h"

/* 0xAARRGGBB */
typedef uint32_t Colour;

enum { THEME_SERIES = 8 };
enum { RAMP_STOPS = 7 };

/* A scale of colours, evenly spaced in lightness as the eye sees it (Oklab's L). */
typedef struct Ramp {
    Colour stops[RAMP_STOPS];
} Ramp;

typedef struct Theme {
    const char *name;
    Colour background; /* of the stage */
    Colour panel;
    Colour card;
    Colour border;
    Colour selected;  /* the chosen one of a row of buttons */
    Colour highlight; /* the current row of a list */
    Colour line;      /* the parts of the stage's picture that are not in use */
    Colour text;
    Colour muted;
    Colour accent;
    Colour good;
    Colour warning;
    Colour bad;
    Colour origin;    /* the start of a path or a trip */
    Colour secondary; /* a second accent on the stage, yellow in every theme */
    Colour mark;      /* what a lesson points at; no view uses it */
    Colour solid;     /* the strongest contrast on the stage */
    Colour on_colour; /* text on solid, accent, origin or bad */
    Colour white;     /* white in any theme */
    Colour ink;       /* text on `white`, or on any pale colour */
    Colour off_scale; /* a value that is outside the scale of a Ramp */
    Ramp heat;
    Ramp depth;                  /* a second scale, easy to tell from `heat` */
    Colour series[THEME_SERIES]; /* for items of one kind: all pale, and none like `bad` */
    bool hides_success;          /* see theme_without_success */
} Theme;

#define THEME_NAMES "dark or light"

extern const Theme theme_dark;
extern const Theme theme_light;

enum { THEME_SWATCHES = 26 };

/* A longer series, for any theme: all pale, and no two within 0.08 of each other in Oklab. */
extern const Colour theme_swatches[THEME_SWATCHES];

/* NULL if no theme has that name. */
const Theme *theme_find(const char *name);

/*
 * The same theme, for drawing what must not pass for the student's success: its `good` is grey, and
 * words of success are left out.
 */
const Theme *theme_without_success(const Theme *theme);

/* The background for a message in the colour `ink`. */
Colour theme_tint(const Theme *theme, Colour ink);

/* `amount` is from 0 (all `from`) to 1 (all `to`). */
Colour colour_mix(Colour from, Colour to, double amount);
Colour colour_fade(Colour colour, double opacity);
Colour colour_ramp(const Ramp *ramp, double amount);

/* Whether text on this colour is easier to read in Theme.ink than in Theme.white. */
bool colour_is_pale(Colour colour);

static inline Colour theme_ink_on(const Theme *theme, Colour fill)
{
    return colour_is_pale(fill) ? theme->ink : theme->white;
}

#endif
