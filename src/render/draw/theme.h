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
    Colour line;      /* structure on the stage that is not in play */
    Colour text;
    Colour muted;
    Colour accent;
    Colour good;
    Colour warning;
    Colour bad;
    Colour origin;    /* where something sets out from */
    Colour secondary; /* a mark on the stage that is yellow in any theme */
    Colour solid;     /* the strongest mark on the stage */
    Colour on_colour; /* ink on solid, accent, origin or bad */
    Colour paper;     /* white in any theme */
    Colour ink;       /* on paper, or on any pale colour */
    Colour off_scale; /* a place that is off the scale */
    Ramp heat;
    Ramp depth;                  /* a second scale, that cannot be taken for the first */
    Colour series[THEME_SERIES]; /* for telling equals apart: all pale, and none like `bad` */
} Theme;

#define THEME_NAMES "dark or light"

extern const Theme theme_dark;
extern const Theme theme_light;

enum { THEME_SWATCHES = 26 };

/* A longer series, for any theme: all pale, and no two within 0.08 of each other in Oklab. */
extern const Colour theme_swatches[THEME_SWATCHES];

/* NULL if no theme has that name. */
const Theme *theme_find(const char *name);

/* The ground for a message in that colour. */
Colour theme_tint(const Theme *theme, Colour ink);

/* `amount` is from 0 (all `from`) to 1 (all `to`). */
Colour colour_mix(Colour from, Colour to, double amount);
Colour colour_fade(Colour colour, double opacity);
Colour colour_ramp(const Ramp *ramp, double amount);

/* Whether `ink` reads better on it than `paper` does. */
bool colour_is_pale(Colour colour);

#endif
