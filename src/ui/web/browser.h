/*
 * The calls between the program and its JavaScript. JavaScript has the functions browser_*, and
 * calls the functions web_*. Strings are UTF-8, and lengths and places are in the canvas's pixels.
 */
#ifndef VIVARIUM_UI_WEB_BROWSER_H
#define VIVARIUM_UI_WEB_BROWSER_H

#include "render/draw/font_backend.h"
#include "ui/app/access/reading_order.h"

#define IMPORT(name) __attribute__((import_module("browser"), import_name(name)))
#define EXPORT(name) __attribute__((export_name(name)))

/* The second writes each pixel's coverage to a mask of that width and height. */
IMPORT("measureText") double browser_measure_text(Face face, int size, const char *text);
IMPORT("drawText")
void browser_draw_text(Face face, int size, const char *text, uint8_t *mask, int width, int height,
                       int ascent);

/* As font_backend_last_break. */
IMPORT("lastBreak") size_t browser_last_break(const char *text, size_t limit);

/* Writes bytes of that encoding as UTF-8, and returns the length of the result. */
IMPORT("decodeText")
size_t browser_decode_text(const char *encoding, const char *bytes, size_t size, char *out,
                           size_t room);

/* `rgba` is a whole picture. The first shows a box of it, and the second downloads all of it. */
IMPORT("showPixels")
void browser_show_pixels(const uint32_t *rgba, int width, int height, int box_left, int box_top,
                         int box_width, int box_height);
IMPORT("downloadPicture")
void browser_download_picture(const char *name, const uint32_t *rgba, int width, int height);

/* Also keeps a copy at `path`, among the page's files. */
IMPORT("downloadFile") void browser_download_file(const char *path, const char *bytes, size_t size);

/* These two return a string for the caller to free, or NULL when out of memory. */
IMPORT("readProgress") char *browser_read_progress(void);
IMPORT("foldName") char *browser_fold_name(const char *name);

IMPORT("writeProgress") bool browser_write_progress(const char *text, size_t size);

IMPORT("pickFile") void browser_pick_file(void);

/* After each drawing: what the browser shows or keeps outside the canvas. `theme` may be empty. */
IMPORT("showState") void browser_show_state(const char *title, const char *theme, bool fullscreen);

/* The app's place, as history/bookmark.c writes it. `has_moved` if it has left the one before. */
IMPORT("showPlace") void browser_show_place(const char *bookmark, bool has_moved);

/* Keeps a text at the path `replaced`, or if that is empty at a new one. Returns the path, to free.
 */
IMPORT("keepText")
char *browser_keep_text(const char *name, const char *replaced, const char *bytes, size_t size);

IMPORT("chooseRow") void browser_choose_row(size_t index);

/* Also after each drawing: the elements may be out of date. */
IMPORT("followScreen") void browser_follow_screen(ControlId focus, bool typing);

/* In main.c. Memory for a string that is passed in. The caller frees it after the call. */
EXPORT("allocate") void *web_allocate(size_t size);
EXPORT("release") void web_release(void *memory);

/* Closes what was open. An empty bookmark opens the home screen. */
EXPORT("open") bool web_open(const char *bookmark, const char *theme);

/* Returns the seconds for which the browser may wait for an event: from 0 to INFINITY. */
EXPORT("frame") double web_frame(double elapsed, int width, int height, double density);

/* These two set the rows that the home screen lists as its recent files. */
EXPORT("clearRows") void web_clear_rows(void);
EXPORT("addRow") void web_add_row(const char *name, const char *note);

EXPORT("announce") void web_announce(const char *message);
EXPORT("isUnsaved") bool web_is_unsaved(void);
EXPORT("setFullscreen") void web_set_fullscreen(bool fullscreen);
EXPORT("setTouch") void web_set_touch(bool touch);
EXPORT("setLessMotion") void web_set_less_motion(bool less_motion);
EXPORT("maxFileBytes") size_t web_max_file_bytes(void);

/* In events.c. `key` and `code` are a KeyboardEvent's. False leaves the key to the browser. */
EXPORT("key")
bool web_key(const char *key, const char *code, bool command, bool shift, bool repeated);
EXPORT("eventsAreWaiting") bool web_events_are_waiting(void);
EXPORT("type") void web_type(const char *text);
EXPORT("paste") void web_paste(const char *text);
EXPORT("dropBegin") void web_drop_begin(void);
EXPORT("dropEnd") void web_drop_end(void);
EXPORT("drop") void web_drop(const char *path);
EXPORT("pointerMove") void web_pointer_move(double x, double y);
EXPORT("pointerLeave") void web_pointer_leave(void);
EXPORT("button") void web_button(double x, double y, bool is_left, bool down);
EXPORT("wheel") void web_wheel(double notches_up);

/* `type` is a TouchEvent's. The place is a share of the canvas's width and height. */
EXPORT("finger") void web_finger(const char *type, int finger, double x, double y);

/* For a control's element. `share` is where the knob of a slider has been put, from 0 to 1. */
EXPORT("focus") void web_focus(ControlId control);
EXPORT("press") void web_press(ControlId control, double share);

/* In reader.c. The JSON that reader.js describes, to be freed; NULL if there is none for now. */
EXPORT("describeScreen") char *web_describe_screen(void);

#endif
