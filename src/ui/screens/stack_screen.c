/* The Stack tab's screen: the program's own source, its calls, and where its time goes. */
#include "ui/screens/screens.h"

#include "core/base/source.h"
#include "render/widgets/scroll.h"
#include "ui/screens/screen_layout.h"

enum {
    ROOMY_WIDTH = 700,
    NARROWEST_FOR_ONE_LINE = 480,
    MOST_LINES_IF_SMALL = 9,
    WIDEST_STAGE = 1080,
    ROOMY_HEIGHT = 680,
    GAP = 12,
    CARD_PADDING = 12,
    CARD_HEADER = 32,
    BAR_HEIGHT = 6,
    BAR_ROW = 32,
};

typedef struct StackScreen {
    Frame *frame;
    const CaseRun *run;
    const Stack *stack;
    Colour colour; /* of the place to look at */
    TextStyle code;
    double line_height; /* of the source */
    double call_height;
    bool calls_take_two_lines;
} StackScreen;

/* Returns the place for its contents. */
static Rect draw_card(const StackScreen *screen, Rect card, const char *title, const char *note,
                      Colour note_colour)
{
    Frame *frame = screen->frame;
    const Theme *theme = frame->theme;
    canvas_box(frame->canvas, card, CORNER_RADIUS + 2, theme->panel, 1, theme->border);
    Rect header = rect_inset(rect_cut_top(&card, CARD_HEADER), CARD_PADDING, 0);
    canvas_fill(frame->canvas, (Rect){card.x, card.y - 1, card.w, 1}, theme->border);
    draw_text_and_cut(frame, &header, ALIGN_LEFT, GAP, STYLE_STRONG, theme->text, title);
    if (text_width(frame, STYLE_SMALL, note) <= header.w)
        draw_text(frame, header, ALIGN_RIGHT, STYLE_SMALL, note_colour, note);
    return rect_inset(card, 1, CARD_PADDING / 2.0);
}

static double card_height(double rows, double row_height)
{
    return CARD_HEADER + CARD_PADDING + rows * row_height;
}

static uint32_t rows_in(double height, double row_height)
{
    return (uint32_t)MAX((height - card_height(0, 0)) / row_height, 0.0);
}

/* The spaces that all of these lines start with. */
static size_t shared_indent(const Phrase *lines, uint32_t count)
{
    size_t indent = PHRASE_CAPACITY;
    for (uint32_t i = 0; i < count; i++) {
        const size_t spaces = strspn(lines[i].text, " ");
        indent = lines[i].text[spaces] ? MIN(indent, spaces) : indent;
    }
    return indent;
}

/* On a small screen a long line is broken, and else it is cut. */
static double source_row_height(const StackScreen *screen, double width, const char *line)
{
    const int count = screen_is_small(screen->frame)
                          ? text_line_count(screen->frame, screen->code, width, line)
                          : 1;
    return screen->line_height + (MAX(count, 1) - 1) * text_line_height(screen->code);
}

static void draw_source(const StackScreen *screen, Rect *area, uint32_t shown)
{
    Frame *frame = screen->frame;
    const Theme *theme = frame->theme;
    const StackSource *source = &screen->stack->source;
    const StackFrame *top = stack_top(screen->stack);
    const uint32_t first =
        (uint32_t)panel_first_shown(top->line - source->first, shown, source->count);
    const size_t indent = shared_indent(source->lines + first, shown);
    const double number_width =
        text_width(frame, screen->code, phrase("%u", source->first + source->count).text);
    const double gap = screen_is_small(frame) ? CONTROL_GAP : CARD_PADDING + 2;
    const double width = area->w - 2 * CARD_PADDING - number_width - 2 * gap - 3;
    const char *lines[COUNT_OF(source->lines)];
    double height = card_height(0, 0);
    for (uint32_t i = first; i < first + shown; i++) {
        lines[i] = source->lines[i].text + MIN(indent, strlen(source->lines[i].text));
        height += source_row_height(screen, width, lines[i]);
    }
    Rect rows =
        draw_card(screen, rect_cut_top(area, height), top->file.text,
                  source->is_newer ? "changed since the program was built" : "", theme->warning);
    for (uint32_t i = first; i < first + shown; i++) {
        const bool is_top = source->first + i == top->line;
        const Rect whole = rect_cut_top(&rows, source_row_height(screen, width, lines[i]));
        Rect row = {whole.x, whole.y, whole.w, screen->line_height};
        if (is_top)
            canvas_fill(frame->canvas, whole, theme_tint(theme, screen->colour));
        const Rect margin = rect_cut_left(&row, 2 * CARD_PADDING);
        if (is_top)
            canvas_arrowhead(frame->canvas, point_offset(rect_centre(margin), 5, 0), (Point){1, 0},
                             9, screen->colour);
        draw_text(frame, rect_cut_left(&row, number_width + 1), ALIGN_RIGHT, screen->code,
                  is_top ? screen->colour : theme->muted, phrase("%u", source->first + i).text);
        draw_paragraph(frame, (Rect){row.x + gap, whole.y, width, whole.h}, ALIGN_LEFT,
                       screen->code, theme->text, lines[i]);
    }
}

/* A row of the list of calls. */
typedef enum CallKind { CALL_HEADING, CALL_LIBRARY, CALL_FRAME, CALL_MORE } CallKind;

typedef struct CallRow {
    CallKind kind;
    const StackThread *thread;
    const StackFrame *frame; /* or NULL */
} CallRow;

typedef struct CallRows {
    CallRow rows[STACK_MAX_THREADS * (STACK_MAX_FRAMES + 3)];
    uint32_t count;
} CallRows;

static void list_calls(const Stack *stack, CallRows *list)
{
    for (const StackThread *thread = stack->threads; thread < stack->threads + stack->thread_count;
         thread++) {
        if (stack_thread_name(stack, thread).text[0])
            list->rows[list->count++] = (CallRow){CALL_HEADING, thread, NULL};
        if (thread->library_call.text[0])
            list->rows[list->count++] = (CallRow){CALL_LIBRARY, thread, NULL};
        for (uint32_t i = 0; i < thread->frame_count; i++)
            list->rows[list->count++] = (CallRow){CALL_FRAME, thread, &thread->frames[i]};
        if (thread->is_cut)
            list->rows[list->count++] = (CallRow){CALL_MORE, thread, NULL};
    }
}

static Phrase name_of(const CallRow *row)
{
    if (!row->frame)
        return phrase("%s", row->kind == CALL_LIBRARY ? row->thread->library_call.text : "…");
    if (row->frame->times == 1)
        return row->frame->function;
    return phrase("%s ×%u%s", row->frame->function.text, row->frame->times,
                  row->thread->is_cut ? "+" : "");
}

static Phrase place_of(const CallRow *row)
{
    if (row->frame && row->frame->line > 0)
        return phrase("%s:%u", row->frame->file.text, row->frame->line);
    return phrase("%s", row->kind == CALL_LIBRARY ? "a library" : "");
}

/* A line joins each call to its caller. The place to look at has a full dot. */
static void draw_call_mark(const StackScreen *screen, Rect rect, const CallRow *row,
                           bool has_caller)
{
    Canvas *canvas = screen->frame->canvas;
    const Theme *theme = screen->frame->theme;
    const Point centre = rect_centre(rect);
    if (has_caller)
        canvas_line(canvas, point_offset(centre, 0, 5), point_offset(centre, 0, rect.h - 5), 1.5,
                    theme->line);
    if (row->frame && row->frame == stack_top(screen->stack))
        canvas_disc(canvas, centre, 5, screen->colour);
    else
        canvas_ring(canvas, centre, 3.5, 1.5, row->frame ? theme->muted : theme->line);
}

static void draw_call_in_two_lines(const StackScreen *screen, Rect rect, const CallRow *row)
{
    const Theme *theme = screen->frame->theme;
    const Phrase place = place_of(row);
    rect = rect_inset(rect, 0, 3);
    draw_text(screen->frame, rect_cut_bottom(&rect, place.text[0] ? rect.h / 2 : 0), ALIGN_LEFT,
              screen->code, row->frame ? theme->accent : theme->muted, place.text);
    draw_text(screen->frame, rect, ALIGN_LEFT, screen->code,
              row->frame ? theme->text : theme->muted, name_of(row).text);
}

static void draw_calls(const StackScreen *screen, Rect card, const CallRows *list, uint32_t shown)
{
    enum { NARROWEST_CODE = 120 };
    Frame *frame = screen->frame;
    const Theme *theme = frame->theme;
    const Phrase note = shown < list->count ? phrase("the first %u of %u rows", shown, list->count)
                                            : phrase("the innermost first");
    Rect rows = draw_card(screen, card, "Calls", note.text, theme->muted);
    double name_width = 0;
    double place_width = 0;
    for (const CallRow *row = list->rows; row < list->rows + shown; row++) {
        name_width = MAX(name_width, text_width(frame, screen->code, name_of(row).text));
        place_width = MAX(place_width, text_width(frame, screen->code, place_of(row).text));
    }
    for (const CallRow *row = list->rows; row < list->rows + shown; row++) {
        Rect rect = rect_inset(rect_cut_top(&rows, screen->call_height), CARD_PADDING, 0);
        if (row->kind == CALL_HEADING) {
            draw_paragraph(frame, rect, ALIGN_LEFT, STYLE_STRONG, theme->muted,
                           stack_thread_name(screen->stack, row->thread).text);
            continue;
        }
        draw_call_mark(screen, rect_cut_left(&rect, 10), row,
                       row + 1 < list->rows + shown && row[1].thread == row->thread);
        rect_cut_left(&rect, GAP);
        if (screen->calls_take_two_lines) {
            draw_call_in_two_lines(screen, rect, row);
            continue;
        }
        draw_text(frame, rect_cut_left(&rect, MIN(name_width + 1, rect.w / 2)), ALIGN_LEFT,
                  screen->code, row->frame ? theme->text : theme->muted, name_of(row).text);
        rect_cut_left(&rect, 2 * GAP);
        draw_text(frame, rect_cut_left(&rect, place_width + 1), ALIGN_LEFT, screen->code,
                  row->frame ? theme->accent : theme->muted, place_of(row).text);
        rect_cut_left(&rect, 2 * GAP);
        if (row->frame && rect.w >= NARROWEST_CODE)
            draw_text(frame, rect, ALIGN_LEFT, screen->code, theme->muted, row->frame->code.text);
    }
}

/* The calls get up to half of the room, and the source has the rest. */
static void draw_cards(const StackScreen *screen, Rect area)
{
    CallRows list = {0};
    const uint32_t all = screen->stack->source.count;
    const uint32_t lines = screen_is_small(screen->frame) ? MIN(all, MOST_LINES_IF_SMALL) : all;
    list_calls(screen->stack, &list);
    const double for_source = MIN(card_height(lines, screen->line_height), area.h / 2) + GAP;
    const uint32_t calls =
        MIN(list.count, rows_in(area.h - (lines > 0 ? for_source : 0), screen->call_height));
    const double calls_height = calls > 0 ? card_height(calls, screen->call_height) : 0;
    const uint32_t shown = MIN(lines, rows_in(area.h - calls_height - GAP, screen->line_height));
    if (shown > 0) {
        draw_source(screen, &area, shown);
        rect_cut_top(&area, GAP);
    }
    if (calls > 0)
        draw_calls(screen, rect_cut_top(&area, calls_height), &list, calls);
}

static void draw_stage(StackScreen *screen, Rect area)
{
    Frame *frame = screen->frame;
    const Theme *theme = frame->theme;
    const Stack *stack = screen->stack;
    const bool is_roomy =
        !screen_is_small(frame) && area.h >= ROOMY_HEIGHT && area.w >= ROOMY_WIDTH;
    const Phrase title = program_stack_title(screen->run);
    screen->code = (TextStyle){FACE_MONO, is_roomy ? 14 : 12};
    screen->line_height = is_roomy ? 22 : 18;
    screen->calls_take_two_lines = area.w < NARROWEST_FOR_ONE_LINE;
    screen->call_height = is_roomy ? 27 : 21;
    screen->call_height += screen->calls_take_two_lines ? screen->line_height : 0;
    area = rect_inset(
        area, MAX((area.w - WIDEST_STAGE) / 2, is_roomy ? 2 * SCREEN_MARGIN : screen_margin(frame)),
        is_roomy ? 26 : 14);
    const TextStyle title_style = is_roomy ? STYLE_LARGE : STYLE_TITLE;
    panel_paragraph(frame, &area, title_style, theme->text, title.text);
    const TextStyle style = is_roomy ? STYLE_SENTENCE : STYLE_LABEL;
    panel_paragraph(frame, &area, style, theme->text, stack->summary.text);
    panel_paragraph(frame, &area, style, theme->muted, stack->progress.text);
    rect_cut_top(&area, is_roomy ? GAP : GAP / 3.0);
    draw_cards(screen, area);
}

/* The whole bar is the time with the calls that a function makes, and its strong part is without.
 */
static void draw_slow_functions(Frame *frame, Rect *area, const Stack *stack)
{
    const Theme *theme = frame->theme;
    const uint32_t room = (uint32_t)MAX((area->h - PANEL_HEADING_HEIGHT) / BAR_ROW, 0.0);
    if (stack->function_count == 0 || room == 0)
        return;
    panel_heading(frame, area, "WHERE THE TIME GOES", phrase_count(stack->samples, "sample").text);
    for (uint32_t i = 0; i < MIN(stack->function_count, room); i++) {
        const SlowFunction *function = &stack->functions[i];
        const uint32_t whole = stack_percent(stack, function->samples);
        const uint32_t alone = stack_percent(stack, function->on_top);
        Rect row = rect_cut_top(area, BAR_ROW);
        Rect line = rect_cut_top(&row, 18);
        const Rect bar = rect_cut_top(&row, BAR_HEIGHT);
        draw_text_and_cut(frame, &line, ALIGN_RIGHT, GAP, STYLE_SMALL, theme->muted,
                          phrase("%u%%, alone %u%%", whole, alone).text);
        draw_text(frame, line, ALIGN_LEFT, STYLE_CODE, theme->text, function->name.text);
        const Colour colours[] = {theme->card, colour_mix(theme->card, theme->warning, 0.4),
                                  theme->warning};
        const uint32_t percents[] = {100, whole, alone};
        for (size_t layer = 0; layer < COUNT_OF(colours) && percents[layer] > 0; layer++)
            canvas_rounded(frame->canvas,
                           (Rect){bar.x, bar.y, bar.w * percents[layer] / 100, bar.h},
                           BAR_HEIGHT / 2.0, colours[layer]);
    }
    rect_cut_top(area, GAP / 2.0);
}

/* `slow` picks those that found something, or the others. */
static void draw_timings(Frame *frame, Rect *area, const Timings *timings, bool slow)
{
    for (const TimingAnswer *answer = timings->answers; answer < timings->answers + timings->count;
         answer++)
        if (answer->is_slow == slow &&
            panel_paragraph_height(frame, area->w, STYLE_SMALL, answer->sentence.text) <= area->h)
            panel_paragraph(frame, area, STYLE_SMALL,
                            slow ? frame->theme->warning : frame->theme->muted,
                            answer->sentence.text);
}

static void draw_input(Frame *frame, Rect area, Text input)
{
    enum { ROW_HEIGHT = 18, FEWEST_ROWS = 3 };
    if (area.h < PANEL_HEADING_HEIGHT + FEWEST_ROWS * ROW_HEIGHT)
        return;
    panel_heading(frame, &area, "THE INPUT", input.length > 0 ? "" : "empty");
    for (Scanner scanner = {.rest = input}; area.h >= ROW_HEIGHT && scanner_next(&scanner);) {
        const Rect row = rect_cut_top(&area, ROW_HEIGHT);
        const bool has_more = area.h < ROW_HEIGHT && scanner.rest.length > 0;
        draw_text(frame, row, ALIGN_LEFT, STYLE_CODE, frame->theme->muted,
                  has_more ? "…" : phrase_escaped(scanner.line).text);
    }
}

void stack_screen_draw(Frame *frame, Rect area, const ProgramStatus *program)
{
    const Rect whole = area;
    const CaseRun *run = &program->result->run;
    const Stack *stack = run->stack;
    StackScreen screen = {frame, run, stack,
                          .colour = stack->too_slow ? frame->theme->warning : frame->theme->bad};
    canvas_fill(frame->canvas, area, frame->theme->background);
    Rect column = screen_begin_high_panel(frame, &area);
    ProgramStatus status = *program;
    status.stack_is_shown = true;
    const Rect errors = program_panel_draw(frame, &column, &status, NULL);
    if (stack->advice.text[0])
        panel_banner_whole(frame, &column, frame->theme->accent, stack->advice.text);
    draw_timings(frame, &column, &stack->timings, true);
    draw_slow_functions(frame, &column, stack);
    draw_timings(frame, &column, &stack->timings, false);
    draw_input(frame, column, buffer_text(&run->input));
    screen_end_panel(frame);
    const double height = screen_is_small(frame) ? SCROLL_ENDLESS : area.h;
    draw_stage(&screen,
               scroll_begin(frame, SCROLL_PAGE, area, height, text_hash(buffer_text(&run->input))));
    scroll_end(frame);
    program_panel_draw_stderr(frame, program, errors, whole);
}
