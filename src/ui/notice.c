/* What the window shows while it has no view: that it is waiting, or why the input was refused. */
#include "ui/screen.h"

#include "render/panel.h"

enum { WIDTH = 720, LINES_AROUND = 5, GUTTER = 72 };

static void draw_waiting(Frame *frame, Rect area, const App *app)
{
    const bool reading = app->loader.stage == LOAD_READING;
    const bool for_pipe = reading && app_is_piped(app);
    Rect rows = rect_around(rect_centre(area), area.w, 64);
    type_line(frame, rect_cut_top(&rows, 32), ALIGN_CENTRE, STYLE_FIGURE, frame->theme->text,
              for_pipe ? "Waiting for the solver…" : "Opening…");
    type_line(frame, rows, ALIGN_CENTRE, STYLE_BODY, frame->theme->muted,
              for_pipe ? "Its output is shown as soon as it has finished. Esc quits."
                       : "A large input takes a moment.");
}

static void draw_source_line(Frame *frame, Rect row, const Scanner *scanner, Place place)
{
    const Theme *theme = frame->theme;
    const bool faulty = scanner->number == place.line;
    if (faulty)
        canvas_rounded(frame->canvas, rect_inset(row, 6, 0.5), 6,
                       colour_mix(theme->panel, theme->bad, 0.22));
    type_line(frame, rect_cut_left(&row, GUTTER), ALIGN_RIGHT, STYLE_CODE,
              faulty ? theme->bad : theme->muted, phrase_number(scanner->number).text);
    row = rect_inset(row, 18, 0);
    type_line(frame, row, ALIGN_LEFT, STYLE_CODE, faulty ? theme->text : theme->muted,
              phrase_escaped(scanner->line).text);
    if (!faulty || place.column <= 1 || place.column > scanner->line.length)
        return;
    const double x = type_width(frame, STYLE_CODE,
                                phrase_escaped(text_before(scanner->line, place.column - 1)).text);
    if (x + 8 < row.w)
        canvas_fill(frame->canvas, (Rect){row.x + x, rect_bottom(row) - 5, 8, 2}, theme->bad);
}

/* The lines around the faulty one; or the first few, if the fault is in no one line. */
static void draw_source(Frame *frame, Rect *area, Text text, Place place)
{
    const uint32_t first = place.line > LINES_AROUND ? place.line - LINES_AROUND : 1;
    Scanner lines[2 * LINES_AROUND + 1];
    size_t count = 0;
    for (Scanner scanner = {.rest = text}; count < COUNT_OF(lines) && scanner_next(&scanner);)
        if (scanner.number >= first)
            lines[count++] = scanner;
    if (count == 0)
        return;
    const Rect sheet = rect_cut_top(area, (double)count * PANEL_ROW_HEIGHT + 16);
    canvas_rounded(frame->canvas, sheet, 10, frame->theme->panel);
    Rect rows = rect_inset(sheet, 0, 8);
    for (size_t i = 0; i < count; i++)
        draw_source_line(frame, rect_cut_top(&rows, PANEL_ROW_HEIGHT), &lines[i], place);
}

static void draw_refusal(Frame *frame, Rect area, const App *app)
{
    const Loader *loader = &app->loader;
    const Diagnostic *error = &loader->error;
    Rect column = rect_around(rect_centre(area), MIN(WIDTH, area.w - 48), MIN(area.h - 24, 520));
    const Phrase title =
        phrase("%s cannot be shown", app_is_piped(app) ? "This input" : app_input_name(app).text);
    type_line(frame, rect_cut_top(&column, 52), ALIGN_LEFT, STYLE_FIGURE, frame->theme->text,
              title.text);
    const Phrase place = error->place.line > 0
                             ? phrase("Line %s: ", phrase_number(error->place.line).text)
                             : (Phrase){""};
    panel_banner(frame, &column, frame->theme->bad,
                 phrase("%s%s", place.text, error->message.text).text);
    rect_cut_top(&column, 8);
    draw_source(frame, &column, loader->lines.text, error->place);
    if (app_is_piped(app) && loader->class && loader->class->hint && !loader->bad_usage)
        type_paragraph(frame, rect_cut_top(&column, 56), ALIGN_LEFT, STYLE_BODY,
                       frame->theme->muted,
                       phrase("If this came from a solver, %s.", loader->class->hint).text);
}

void notice_draw(Frame *frame, Rect area, const App *app)
{
    canvas_fill(frame->canvas, area, frame->theme->background);
    if (app->loader.running)
        draw_waiting(frame, area, app);
    else
        draw_refusal(frame, area, app);
}
