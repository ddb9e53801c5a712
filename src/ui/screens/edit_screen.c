/* The Edit tab: an editor's panel and stage, with the tools, number fields and buttons. */
#include "ui/screens/screens.h"

#include "render/widgets/modal.h"
#include "ui/screens/screen_layout.h"

#include <inttypes.h>

enum { FIELD_HEIGHT = 32, FIELD_WIDTH = 156, SIGN_WIDTH = 30, LINE_HEIGHT = 21 };
enum { NARROWEST_FULL_BAR = 560, MOST_LINES_IF_SMALL = 12 };

static void add_start_buttons(ControlRow *row, double width)
{
    row_button(row,
               (Button){"Blank", {ACTION_START_OVER, 0}, "Start from nothing", .width = width});
    row_button(
        row,
        (Button){"Random", {ACTION_START_OVER, 1}, "Start from a random input", .width = width});
}

static void add_save_as_button(ControlRow *row, const EditSession *editing)
{
    if (!editing->session->platform->in_browser)
        row_button(row, (Button){"Save as…", {ACTION_SAVE, 1}, .tip = "Write another file"});
}

/* A narrow bar has only Undo, Redo and Save, and the panel has the rest. */
static bool bar_is_full(const Frame *frame)
{
    return canvas_bounds(frame->canvas).w >= NARROWEST_FULL_BAR && !screen_is_short(frame);
}

static void draw_bar(Frame *frame, Rect *area, const EditSession *editing)
{
    const Rect bar = screen_draw_bar(frame, area, screen_bar_height(frame));
    const Document *document = &editing->document;
    const bool in_browser = editing->session->platform->in_browser;
    const bool is_unsaved = edit_session_is_unsaved(editing);
    const double width = screen_is_narrow(bar) ? 0 : button_width(frame, "Save as…");
    ControlRow row = {frame, rect_inset(bar, screen_margin(frame), 0), .gap = CONTROL_GAP,
                      .height = CONTROL_HEIGHT};
    row_button(&row, (Button){"Undo", (Action){ACTION_UNDO, -1}, "Take back a change",
                              .width = width, .disabled = document->done == 0});
    row_button(&row, (Button){"Redo", (Action){ACTION_UNDO, 1}, "Make it again", .width = width,
                              .disabled = document->done == document->count});
    if (!screen_is_narrow(bar))
        rect_cut_left(&row.rest, screen_panel_width(bar.w) - 2 * (width + CONTROL_GAP));
    if (bar_is_full(frame))
        add_start_buttons(&row, width);
    const char *tip = in_browser ? "Download the file" : "Write the file";
    const ButtonLook look = is_unsaved ? BUTTON_DEFAULT : BUTTON_USUAL;
    row.from = FROM_RIGHT;
    row_button(&row,
               (Button){"Save", {ACTION_SAVE, 0}, tip, .look = look, .width = NARROWEST_REPLY});
    row.gap = 0;
    if (bar_is_full(frame))
        add_save_as_button(&row, editing);
    row_take(&row, 2 * CONTROL_GAP);
    row_note(&row, is_unsaved ? "Not saved" : "", "");
}

static void draw_sign(ControlRow *row, const NumberField *field, Action action, bool disabled)
{
    const bool adds = action.value > 0;
    const Phrase label = phrase("%s: one %s", field->label, adds ? "more" : "less");
    row->from = adds ? FROM_RIGHT : FROM_LEFT;
    row_button(row, (Button){label.text, action, .sign = adds ? "+" : "−", .width = SIGN_WIDTH,
                             .disabled = disabled});
}

static void draw_number_field(Frame *frame, Rect row, const NumberField *field, size_t index,
                              int64_t value, const Prompt *prompt)
{
    const Theme *theme = frame->theme;
    const int turn = ACTION_ADJUST_NUMBER + (int)index;
    const Rect box = rect_inset(rect_cut_right(&row, FIELD_WIDTH), 0, 2);
    Hotspot number = {box, ROLE_TEXT_FIELD, .label = phrase("%s", field->label)};
    draw_text(frame, row, ALIGN_LEFT, STYLE_LABEL, theme->text, field->label);
    if (prompt->active && prompt->field == index) {
        text_field_draw(frame, number, prompt->typed.text);
        return;
    }
    canvas_rounded(frame->canvas, box, CORNER_RADIUS, theme->card);
    frame_hotspot(frame, (Hotspot){.rect = box, .wheel = {turn, -1}});
    ControlRow signs = {frame, .rest = box};
    draw_sign(&signs, field, (Action){turn, -1}, value <= field->low);
    draw_sign(&signs, field, (Action){turn, 1}, value >= field->high);
    number.rect = signs.rest;
    number.click = (Action){ACTION_TYPE_NUMBER, (int64_t)index};
    number.tip = "Type a number";
    const bool hovered = frame_hotspot(frame, number);
    draw_text(frame, number.rect, ALIGN_CENTRE, STYLE_STRONG, hovered ? theme->accent : theme->text,
              value < field->low ? "–" : phrase("%" PRId64, value).text);
}

/* The lines around the latest change, which is highlighted. */
static void draw_input_text(Frame *frame, Rect area, const EditSession *editing)
{
    const Text text = editing->editor->text;
    const size_t changed_at = editing->changed_at;
    panel_heading(frame, &area, "TEXT", editing->extracted ? "the input alone" : "");
    const size_t rows =
        screen_is_small(frame) ? MOST_LINES_IF_SMALL : (size_t)(area.h / LINE_HEIGHT);
    size_t first = changed_at != SIZE_MAX ? MIN(changed_at, text.length) : 0;
    size_t below = 0;
    for (Scanner scanner = {.rest = text_from(text, first)};
         below < rows / 2 && scanner_next(&scanner);)
        below++;
    for (size_t above = 0; first > 0; first--)
        if (text.data[first - 1] == '\n' && ++above + below > rows)
            break;
    const Rect list = {area.x, area.y, area.w, (double)rows * LINE_HEIGHT};
    Scanner scanner = {.rest = text_from(text, first)};
    while (scanner.number < rows && scanner_next(&scanner)) {
        const Rect row = rect_cut_top(&area, LINE_HEIGHT);
        const size_t start = (size_t)(scanner.line.data - text.data);
        const bool lit = changed_at >= start && changed_at <= start + scanner.line.length;
        if (lit)
            panel_highlight_row(frame, row, frame->theme->highlight);
        draw_text(frame, row, ALIGN_LEFT, STYLE_CODE,
                  lit ? frame->theme->text : frame->theme->muted,
                  phrase_escaped(scanner.line).text);
    }
    panel_scrollbar(frame, list, first, text.length - first - scanner.rest.length, text.length);
}

/* Where an answer is expected, our own result is not green: it would pass for the answer's. */
static void draw_verdict(Frame *frame, Rect *area, const EditorStatus *status,
                         const Session *session, bool expects_answer)
{
    if (status->missing.text[0])
        panel_banner(frame, area, frame->theme->warning, status->missing.text);
    else if (!session->view && !session->load)
        screen_draw_error(frame, area, &session->loaded.error);
    else if (!status->result.text[0])
        panel_banner(frame, area, frame->theme->muted, "Solving…");
    else if (expects_answer)
        panel_banner(frame, area, frame->theme->muted,
                     phrase("%s%s", status->is_solution ? "Ours: " : "", status->result.text).text);
    else
        panel_success(
            frame, area,
            phrase("%s%s", status->is_solution ? "Solved: " : "", status->result.text).text);
}

/*
 * The number fields come before the verdict, whose height varies, so that they do not move.
 * Returns where the program's stderr is. It leaves the frame with the label's theme.
 */
static Rect draw_panel(Frame *frame, Rect area, EditSession *editing, const Prompt *prompt,
                       const ProgramStatus *program, const StageLabel *label)
{
    const EditorClass *class = edit_session_class(editing);
    const EditorStatus status = class->status(editing->editor);
    panel_stats(frame, &area, &status.stats);
    for (size_t i = 0; class->fields[i].label; i++)
        draw_number_field(frame, rect_cut_top(&area, fmax(FIELD_HEIGHT, least_target(frame) + 4)),
                          &class->fields[i], i, status.fields[i], prompt);
    rect_cut_top(&area, class->fields[0].label ? CONTROL_GAP : 0);
    draw_verdict(frame, &area, &status, editing->session, label->owner != OWNER_UNSAID);
    const Rect errors = program_panel_draw(frame, &area, program, NULL);
    if (!bar_is_full(frame)) {
        ControlRow row = {frame, rect_cut_top(&area, control_height(frame)), .gap = CONTROL_GAP};
        add_start_buttons(&row, 0);
        add_save_as_button(&row, editing);
    }
    frame->theme = stage_label_theme(label, frame->theme);
    if (class->draw_panel)
        class->draw_panel(editing->editor, frame, area);
    else
        draw_input_text(frame, area, editing);
    return errors;
}

/* A hint starts with "Click" for a mouse. */
static Phrase tool_hint(const Frame *frame, const Tool *tool)
{
    const Text click = TEXT("Click");
    return frame->touch && text_starts_with(text_of(tool->hint), click)
               ? phrase("Tap%s", tool->hint + click.length)
               : phrase("%s", tool->hint);
}

static Segments tool_buttons(const EditSession *editing)
{
    const Tool *all = edit_session_class(editing)->tools;
    Segments tools = {.kind = ACTION_DIGIT, .tip = "Pick this tool", .name = "Tool"};
    for (size_t i = 0; all[i].name; i++)
        segments_add(&tools, all[i].name, i + 1, i == editing->editor->tool);
    return tools;
}

void edit_screen_draw(Frame *frame, Rect area, EditSession *editing, const Prompt *prompt,
                      const ProgramStatus *program, const StageLabel *label)
{
    const Rect screen = area;
    const Theme *theme = frame->theme;
    const EditorClass *class = edit_session_class(editing);
    Editor *editor = edit_session_editor(editing);
    const PixelRect whole = frame->canvas->clip;
    const Phrase hint = tool_hint(frame, &class->tools[editor->tool]);

    /* On a short screen the bar and the hint go with the panel, and the stage has all the height.
     */
    const bool is_short = screen_is_short(frame);
    if (!is_short)
        draw_bar(frame, &area, editing);
    Rect panel = screen_cut_panel(frame, &area);
    if (is_short)
        draw_bar(frame, &panel, editing);
    Rect column = screen_begin_panel_at(frame, panel);
    if (is_short)
        panel_paragraph(frame, &column, STYLE_BODY, theme->text, hint.text);
    const Rect errors = draw_panel(frame, column, editing, prompt, program, label);
    screen_end_panel(frame);
    stage_label_draw(frame, &area, label);
    StageLayout stage = screen_begin_stage(frame, area, is_short ? NULL : hint.text);
    const Segments tools = tool_buttons(editing);
    ControlRow row = {frame, .rest = stage.controls};
    const Rect tools_place = row_take(&row, segments_width_within(frame, &tools, row.rest.w));
    stage.controls = row.rest;
    class->draw_stage(editor, frame, stage);
    segments_draw(frame, tools_place, &tools);
    screen_end_stage(frame, stage, editing->session->reply.text, edit_session_camera(editing));
    frame->canvas->clip = whole;
    frame->theme = theme;
    program_panel_draw_stderr(frame, program, errors, screen);
}
