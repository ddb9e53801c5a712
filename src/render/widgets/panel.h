/* The widgets of the side panel. Each cuts the space that it needs off the top of `area`. */
#ifndef VIVARIUM_RENDER_WIDGETS_PANEL_H
#define VIVARIUM_RENDER_WIDGETS_PANEL_H

#include "render/draw/text_draw.h"
#include "render/widgets/metrics.h"

#define PANEL_HEADING_HEIGHT 38.0
#define PANEL_ROW_HEIGHT 26.0
#define PANEL_ROW_OVERHANG 8.0

typedef struct Stat {
    Phrase value;
    const char *label;
} Stat;

enum { MAX_STATS = 4 };

/* The counters at the top of a panel. Unused items come last, and have no label. */
typedef struct Stats {
    Stat items[MAX_STATS];
} Stats;

size_t stats_used(const Stats *stats);
Stat stat_count(uint64_t count, const char *one, const char *several);

/* A row of large numbers with their names under them. */
void panel_stats(Frame *frame, Rect *area, const Stats *all);

/* A tinted message of up to four lines, or of any number in a panel that scrolls. */
void panel_banner(Frame *frame, Rect *area, Colour colour, const char *message);

/* The same, with as many lines as it takes. */
void panel_banner_whole(Frame *frame, Rect *area, Colour colour, const char *message);

/* A red banner. A click on it goes to the mistake, as `tip` says. */
void panel_mistake(Frame *frame, Rect *area, const char *message, const char *tip);

/* The same, which also names the key unless the run is at that step. Its height stays the same. */
void panel_mistake_with_key(Frame *frame, Rect *area, const char *message, bool is_there);

/* A green banner, unless the theme hides success. */
void panel_success(Frame *frame, Rect *area, const char *message);

/* Plain text of any length. */
void panel_paragraph(Frame *frame, Rect *area, TextStyle style, Colour colour, const char *text);
double panel_paragraph_height(const Frame *frame, double width, TextStyle style, const char *text);

/* A title in capitals, and a hint (or "") at the right. */
void panel_heading(Frame *frame, Rect *area, const char *title, const char *hint);

/* The same with the names of keys as its hint, which is left out for fingers. */
void panel_heading_with_keys(Frame *frame, Rect *area, const char *title, const char *keys);

/* The first of `shown` rows out of `count` that puts `current` in the middle, counting from 0. */
uint64_t panel_first_shown(uint64_t current, uint64_t shown, uint64_t count);

typedef struct ListRow {
    Phrase text;
    Phrase aside;        /* at the right; may be empty */
    Colour aside_colour; /* 0 for the colour of the text */
    bool wrong;
} ListRow;

/* A run's rows, numbered from 1. A click goes to a row, and the wheel moves through them. */
typedef struct RowList {
    uint64_t count;
    uint64_t current; /* 0 before the first */
    ListRow (*row)(void *context, uint64_t number);
    void *context;
    bool unnumbered;
    double more_height; /* of further lines in the current row, which `draw_more` draws; or 0 */
    void (*draw_more)(void *context, Frame *frame, Rect lines);
} RowList;

double panel_row_height(const Frame *frame);

/* Shows as many rows around the current one as fit in `height`. */
void panel_list(Frame *frame, Rect *area, double height, const RowList *list);

/* Highlights a row that is current, or under the pointer. */
void panel_highlight_row(Frame *frame, Rect row, Colour colour);

/* A thin bar to the right of a list that shows `shown` of its `count` rows from `first` on. */
void panel_scrollbar(Frame *frame, Rect list, uint64_t first, uint64_t shown, uint64_t count);

/* "4,029" up to a million, and then "12.3M", for where there is little room. */
Phrase panel_short_number(uint64_t number);

#endif
