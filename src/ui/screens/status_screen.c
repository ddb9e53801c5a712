/* What the window shows while it has no view: that it is loading, or why the input was refused. */
#include "ui/screens/screens.h"

#include "render/widgets/scroll.h"
#include "ui/screens/screen_layout.h"

#define DELAY_SECONDS 0.15 /* a load that is quicker than this shows nothing */

enum {
    WIDTH = 720,
    LINES_AROUND = 5,
    GUTTER = 72,
    CODE_PADDING = 18,
    ERROR_PADDING = 12,
    ERROR_GAP = 6,
    FOOT_HEIGHT = 28,
    ANSWER_BYTES = 1 << 16,
    ANSWER_LINE_HEIGHT = 20
};

static Phrase describe_progress(LoadProgress progress)
{
    const double mebibytes = (double)progress.bytes / (1 << 20);
    const Phrase size =
        mebibytes < 1 ? phrase_count(progress.bytes, "byte") : phrase("%.0f MiB", mebibytes);
    return phrase(progress.reading ? "%s read, %.0f s" : "Working through %s, %.0f s", size.text,
                  floor(progress.seconds));
}

/* Only reading can be measured. For the rest, a block moves from side to side. */
static void draw_waiting(Frame *frame, Rect area, const Session *session)
{
    const LoadProgress progress = load_progress(session->load);
    const bool for_pipe = progress.reading && session_is_piped(session);
    if (progress.seconds < DELAY_SECONDS && !for_pipe)
        return;
    Rect rows = rect_around(rect_centre(area), fmin(420, area.w - 2 * SCREEN_MARGIN), 144);
    draw_text(frame, rect_cut_top(&rows, 40), ALIGN_CENTRE, STYLE_LARGE, frame->theme->text,
              for_pipe ? "Waiting for the solver…" : "Opening…");
    const Rect bar = rect_cut_top(&rows, for_pipe ? 0 : 24);
    const double swing = 0.4 - 0.4 * cos(progress.seconds * 2);
    if (progress.total > 0)
        progress_draw(frame, bar, 0, (double)progress.bytes / (double)progress.total);
    else if (!for_pipe)
        progress_draw(frame, bar, swing, swing + 0.2);
    draw_text(frame, rect_cut_top(&rows, 30), ALIGN_CENTRE, STYLE_BODY, frame->theme->muted,
              describe_progress(progress).text);
    const Rect button =
        rect_around(rect_centre(rect_cut_top(&rows, 50)), 90, control_height(frame));
    const char *label = session_is_piped(session) ? "Quit" : "Cancel";
    button_draw(frame, button, (Button){label, {ACTION_ESCAPE, 0}, .tip = "Stop waiting"});
}

/* The columns of a box of source lines. */
typedef struct SourceColumns {
    double numbers;
    double padding;
    double text;
} SourceColumns;

/* On a small screen a long line is broken, and else it is cut. */
static double source_line_height(const Frame *frame, double width, Text line)
{
    const int count = screen_is_small(frame)
                          ? text_line_count(frame, STYLE_CODE, width, phrase_escaped(line).text)
                          : 1;
    return PANEL_ROW_HEIGHT + (MAX(count, 1) - 1) * text_line_height(STYLE_CODE);
}

static void draw_source_line(Frame *frame, Rect row, SourceColumns columns, const Scanner *scanner,
                             LineColumn place)
{
    const Theme *theme = frame->theme;
    const bool faulty = scanner->number == place.line;
    if (faulty)
        canvas_rounded(frame->canvas, rect_inset(row, 6, 0.5), 6, theme_tint(theme, theme->bad));
    Rect number = rect_cut_left(&row, columns.numbers);
    draw_text(frame, rect_cut_top(&number, PANEL_ROW_HEIGHT), ALIGN_RIGHT, STYLE_CODE,
              faulty ? theme->bad : theme->muted, phrase_number(scanner->number).text);
    row = rect_inset(row, columns.padding, 0);
    draw_paragraph(frame, row, ALIGN_LEFT, STYLE_CODE, faulty ? theme->text : theme->muted,
                   phrase_escaped(scanner->line).text);
    if (!faulty || place.column <= 1 || place.column > scanner->line.length ||
        row.h > PANEL_ROW_HEIGHT)
        return;
    const double x = text_width(frame, STYLE_CODE,
                                phrase_escaped(text_before(scanner->line, place.column - 1)).text);
    if (x + 8 < row.w)
        canvas_fill(frame->canvas, (Rect){row.x + x, rect_bottom(row) - 5, 8, 2}, theme->bad);
}

/* The lines around the faulty one; or the first few, if the fault is in no one line. */
static void draw_source(Frame *frame, Rect *area, Text text, LineColumn place)
{
    const uint32_t first = place.line > LINES_AROUND ? place.line - LINES_AROUND : 1;
    Scanner lines[2 * LINES_AROUND + 1];
    size_t count = 0;
    for (Scanner scanner = {.rest = text}; count < COUNT_OF(lines) && scanner_next(&scanner);)
        if (scanner.number >= first)
            lines[count++] = scanner;
    if (count == 0)
        return;
    SourceColumns columns = {GUTTER, .padding = CODE_PADDING};
    if (screen_is_small(frame))
        columns = (SourceColumns){
            text_width(frame, STYLE_CODE, phrase_number(lines[count - 1].number).text) +
                CODE_PADDING,
            .padding = ERROR_PADDING};
    columns.text = area->w - columns.numbers - 2 * columns.padding;
    double height = 16;
    for (size_t i = 0; i < count; i++)
        height += source_line_height(frame, columns.text, lines[i].line);
    const Rect box = rect_cut_top(area, height);
    canvas_rounded(frame->canvas, box, 10, frame->theme->panel);
    Rect rows = rect_inset(box, 0, 8);
    for (size_t i = 0; i < count; i++)
        draw_source_line(
            frame, rect_cut_top(&rows, source_line_height(frame, columns.text, lines[i].line)),
            columns, &lines[i], place);
}

static double error_height(const Frame *frame, TextStyle style, double width,
                           const Diagnostic *error)
{
    return text_line_count(frame, style, width - 2 * ERROR_PADDING, screen_error_text(error).text) *
               text_line_height(style) +
           ERROR_PADDING;
}

/* Each error has its line of the text under it, if there is room for all of those. */
static void draw_errors(Frame *frame, Rect *area, const Session *session)
{
    const Theme *theme = frame->theme;
    const Diagnostic *errors = NULL;
    const size_t count = session_errors(session, &errors);
    double needed = 0;
    for (size_t i = 0; i < count; i++)
        needed +=
            error_height(frame, STYLE_BODY, area->w, &errors[i]) + PANEL_ROW_HEIGHT + ERROR_GAP;
    const bool has_room = needed <= area->h - FOOT_HEIGHT;
    const TextStyle style = has_room ? STYLE_BODY : STYLE_LABEL;
    Scanner scanner = {.rest = session->lines.text};
    for (size_t i = 0; i < count; i++) {
        const double height =
            error_height(frame, style, area->w, &errors[i]) - (has_room ? 0 : ERROR_GAP);
        if (height > area->h - FOOT_HEIGHT - (i + 1 < count ? PANEL_ROW_HEIGHT : 0)) {
            draw_text(frame, rect_cut_top(area, PANEL_ROW_HEIGHT), ALIGN_LEFT, STYLE_STRONG,
                      theme->bad,
                      phrase("And %s, from line %u on.", phrase_count(count - i, "more error").text,
                             errors[i].place.line)
                          .text);
            return;
        }
        while (scanner.number < errors[i].place.line && scanner_next(&scanner))
            continue;
        const double line = source_line_height(frame, area->w - 2 * ERROR_PADDING, scanner.line);
        const Rect card = rect_cut_top(area, height + (has_room ? line : 0));
        Rect rows = rect_inset(card, ERROR_PADDING, 0);
        canvas_rounded(frame->canvas, card, CORNER_RADIUS, theme_tint(theme, theme->bad));
        draw_paragraph(frame, rect_cut_top(&rows, height), ALIGN_LEFT, style, theme->text,
                       screen_error_text(&errors[i]).text);
        if (has_room)
            draw_paragraph(frame, (Rect){rows.x, rows.y - ERROR_GAP, rows.w, rows.h}, ALIGN_LEFT,
                           STYLE_CODE, theme->muted, phrase_escaped(scanner.line).text);
        rect_cut_top(area, has_room ? ERROR_GAP : ERROR_GAP / 2);
    }
}

static void draw_refusal(Frame *frame, Rect column, const Session *session)
{
    const LoadResult *loaded = &session->loaded;
    const Diagnostic *error = &loaded->error;
    const Phrase title = phrase("%s cannot be shown",
                                session_is_piped(session) ? "This input" : session->file.name.text);
    const bool is_usage = error->kind == DIAGNOSTIC_BAD_USAGE;
    screen_add_text(frame, &column, 52, STYLE_LARGE, frame->theme->text,
                    is_usage && session->platform->in_browser ? "This address has a mistake"
                                                              : title.text);
    if (session->errors) {
        draw_errors(frame, &column, session);
    } else {
        screen_draw_error(frame, &column, error);
        if (is_usage)
            return;
        rect_cut_top(&column, 8);
        draw_source(frame, &column, session->lines.text, error->place);
    }
    if (session_is_piped(session) && loaded->class && loaded->class->hint)
        screen_add_text(frame, &column, 56, STYLE_BODY, frame->theme->muted,
                        phrase("If this came from a solver, %s.", loaded->class->hint).text);
    else if (file_watch_is_on(&session->file.watch) && !session->platform->in_browser)
        screen_add_text(frame, &column, 56, STYLE_BODY, frame->theme->muted,
                        "Fix the file and save it, and it opens here by itself.");
}

static Rect refusal_column(const Frame *frame, Rect area, const Session *session)
{
    const double width =
        MIN(WIDTH, area.w - (screen_is_small(frame) ? 2 * screen_margin(frame) : 48));
    const Rect column = rect_around(rect_centre(area), width,
                                    session->errors ? area.h - 12 : MIN(area.h - 24, 520));
    return screen_is_small(frame) ? (Rect){column.x, area.y, width, SCROLL_ENDLESS} : column;
}

/* The verdict on a saved answer to a bad input, and as much of that answer as fits. */
static void draw_answer(Frame *frame, Rect column, const LoadResult *loaded)
{
    const Theme *theme = frame->theme;
    const Verdict *verdict = &loaded->verdict;
    const bool is_right = verdict->grade == GRADE_RIGHT;
    panel_banner_whole(
        frame, &column, is_right ? theme->good : theme->bad,
        phrase("%s: %s", is_right ? "Right" : "Wrong", verdict_message(verdict).text).text);
    for (Scanner hint = {.rest = text_of(verdict->hint.text)}; scanner_next(&hint);)
        panel_paragraph(frame, &column, STYLE_SMALL, theme->muted, phrase_escaped(hint.line).text);
    panel_heading(frame, &column, "THE ANSWER", loaded->answer.length == 0 ? "is empty" : "");
    Source answer;
    if (!source_open(
            &answer,
            text_before(buffer_text(&loaded->answer), MIN(loaded->answer.length, ANSWER_BYTES)),
            NORMALISE_OUTPUT, IGNORED_ERROR))
        return;
    for (Scanner scanner = {.rest = answer.text};
         column.h >= ANSWER_LINE_HEIGHT && scanner_next(&scanner);)
        draw_text(frame, rect_cut_top(&column, ANSWER_LINE_HEIGHT), ALIGN_LEFT, STYLE_CODE,
                  theme->text, phrase_escaped(scanner.line).text);
    source_close(&answer);
}

/* A bad input cannot be shown, but a program can still be right or wrong about it. */
void status_screen_draw(Frame *frame, Rect area, const Session *session,
                        const ProgramStatus *program)
{
    const Rect screen = area;
    Rect errors = {0};
    canvas_fill(frame->canvas, area, frame->theme->background);
    if (session->load) {
        draw_waiting(frame, area, session);
        return;
    }
    if (program->present || session->loaded.has_verdict) {
        Rect column = screen_begin_high_panel(frame, &area);
        errors = program_panel_draw(frame, &column, program, NULL);
        if (!program->present)
            draw_answer(frame, column, &session->loaded);
        screen_end_panel(frame);
    }
    const Rect all = scroll_begin(frame, SCROLL_PAGE, area, area.h, session->loaded.input_hash);
    draw_refusal(frame, refusal_column(frame, all, session), session);
    scroll_end(frame);
    program_panel_draw_stderr(frame, program, errors, screen);
}
