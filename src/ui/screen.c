#include "ui/screen.h"

#include "render/controls.h"
#include "render/panel.h"
#include "ui/keys.h"

enum {
    TOP_BAR_HEIGHT = 48,
    TRANSPORT_HEIGHT = 60,
    SENTENCE_HEIGHT = 52,
    MARGIN = 20,
    CONTROL_GAP = 10,
    NARROWEST_PANEL = 272,
    WIDEST_PANEL = 380,
    WIDEST_PROMPT = 260,
};

static Rect control_row(Rect strip)
{
    return rect_around(rect_centre(strip), strip.w, CONTROL_HEIGHT);
}

static void draw_tabs(Frame *frame, Rect row, const View *view)
{
    Segments tabs = {.kind = ACTION_TAB, .tip = "Next view"};
    for (size_t i = 0; view->class->tabs[i].name; i++)
        segments_add(&tabs, view->class->tabs[i].name, i, i == view->tab);
    if (tabs.count > 1)
        segments_draw(frame, rect_cut_left(&row, segments_width(frame, &tabs)), &tabs);
}

static void draw_top_bar(App *app, Rect bar, double panel_width)
{
    static const struct {
        const char *label;
        int kind;
        const char *tip;
    } buttons[] = {
        {"Help  ?", ACTION_HELP, "All the keys"},
        {"Full screen", ACTION_FULLSCREEN, "Full screen"},
        {"Theme", ACTION_THEME, "Dark or light"},
    };
    Frame *frame = &app->frame;
    const Theme *theme = frame->theme;
    canvas_fill(frame->canvas, bar, theme->panel);
    canvas_fill(frame->canvas, (Rect){bar.x, rect_bottom(bar) - 1, bar.w, 1}, theme->border);
    Rect row = control_row(rect_inset(bar, MARGIN, 0));
    Rect name = rect_cut_left(&row, panel_width);
    rect_cut_left(&name,
                  type_line(frame, name, ALIGN_LEFT, STYLE_TITLE, theme->text, "Vivarium") + 18);
    rect_cut_right(&name, CONTROL_GAP);
    Phrase trail = app->view ? phrase("%s  /  ", app->view->class->puzzle->name) : (Phrase){""};
    phrase_add(&trail, "%s", app_is_piped(app) ? "standard input" : app_input_name(app).text);
    type_line(frame, name, ALIGN_LEFT, STYLE_BODY, theme->muted, trail.text);
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        const Rect rect = rect_cut_right(&row, button_width(frame, buttons[i].label));
        button_draw(frame, (Hotspot){rect, {buttons[i].kind, 0}, NO_ACTION, buttons[i].tip},
                    buttons[i].label, true);
    }
    if (app->view)
        draw_tabs(frame, row, app->view);
}

static void draw_prompt(Frame *frame, Rect rect, const Prompt *prompt, const char *invitation)
{
    const Theme *theme = frame->theme;
    const bool hovered = frame_hotspot(
        frame, (Hotspot){.rect = rect, .click = {ACTION_PROMPT, 0}, .tip = invitation});
    canvas_rounded(frame->canvas, rect, CORNER_RADIUS + 1, theme->card);
    Rect line = rect_inset(rect, 12, 0);
    if (!prompt->active) {
        Phrase label = phrase("/  %s", invitation);
        if (type_width(frame, STYLE_LABEL, label.text) > line.w)
            label = phrase("/  %.*s", (int)strcspn(invitation, " "), invitation);
        type_line(frame, line, ALIGN_LEFT, STYLE_LABEL, hovered ? theme->text : theme->muted,
                  label.text);
        return;
    }
    canvas_outline(frame->canvas, rect, CORNER_RADIUS + 1, 1.5, theme->accent);
    Text visible = text_of(prompt->typed.text);
    while (visible.length > 0 && type_width(frame, STYLE_LABEL, visible.data) > line.w - 2)
        text_next_character(&visible);
    const double width = type_line(frame, line, ALIGN_LEFT, STYLE_LABEL, theme->text, visible.data);
    canvas_fill(frame->canvas, (Rect){line.x + width + 1, rect.y + 7, 1.5, rect.h - 14},
                theme->accent);
}

static void draw_reply(Frame *frame, Rect row, const char *reply)
{
    const Rect rect = {row.x, rect_bottom(row) + 6, MIN(button_width(frame, reply), row.w), 26};
    canvas_rounded(frame->canvas, rect, CORNER_RADIUS,
                   colour_mix(frame->theme->background, frame->theme->warning, 0.16));
    type_line(frame, rect_inset(rect, 8, 0), ALIGN_CENTRE, STYLE_CONTROL, frame->theme->warning,
              reply);
}

static void draw_choices(Frame *frame, Rect *row, const Segments *choices)
{
    if (choices->count < 2)
        return;
    segments_draw(frame, rect_cut_right(row, segments_width(frame, choices)), choices);
    rect_cut_right(row, CONTROL_GAP);
}

static void draw_stage_controls(App *app, Rect stage)
{
    Frame *frame = &app->frame;
    const View *view = app->view;
    const Offer offer = view->class->offer(view);
    Segments layouts = {.kind = ACTION_LAYOUT,
                        .tip =
                            view->class->layouts_only_recolour ? "Next colouring" : "Next layout"};
    for (size_t i = 0; view->class->layouts[i]; i++)
        if (offer.layouts & 1U << i)
            segments_add(&layouts, view->class->layouts[i], i, i == view_layout(view));
    Segments strategies = {.kind = ACTION_STRATEGY, .tip = "Next strategy"};
    const Strategy *const *all = view->class->puzzle->strategies;
    for (size_t i = 0; offer.strategies && all[i]; i++)
        segments_add(&strategies, all[i]->name, i, all[i] == view->options.strategy);

    const Rect whole_row = {stage.x + MARGIN, stage.y + 16, stage.w - 2 * MARGIN, CONTROL_HEIGHT};
    Rect row = whole_row;
    const double prompt_width = MIN(WIDEST_PROMPT, row.w);
    /* In a narrow window, a prompt that is in use takes the place of the rest. */
    if (!app->prompt.active || row.w > prompt_width + segments_width(frame, &layouts) +
                                           segments_width(frame, &strategies)) {
        draw_choices(frame, &row, &layouts);
        draw_choices(frame, &row, &strategies);
    }
    if (view->class->prompt)
        draw_prompt(frame, rect_cut_left(&row, prompt_width), &app->prompt, view->class->prompt);
    if (app->prompt.reply.text[0])
        draw_reply(frame, whole_row, app->prompt.reply.text);
    const Hotspot fit = {stage_fit_button(stage), {ACTION_FIT, 0}, NO_ACTION, "Show it all"};
    if (!camera_is_fitted(&view->camera))
        button_draw(frame, fit, "Fit", false);
}

static Phrase sentence_for(App *app, const Scene *scene)
{
    if (app->loader.running)
        return phrase("Working…");
    if (app_player(app)->out_of_memory || app->inside.player.out_of_memory)
        return phrase("There is not enough memory to go any further.");
    if (scene->seeking)
        return phrase("Running ahead: %s so far. Space stops here.",
                      phrase_count(scene->run->position.step, view_tab(app->view)->unit).text);
    const Run *run = inside_has_steps(&app->inside) ? scene->inner : scene->run;
    if (run == scene->inner && !scene->inside && run->progress == PROGRESS_PAUSED)
        return phrase("Working out this %s. Space stops inside it.", view_tab(app->view)->unit);
    return run->strategy->describe(run).sentence;
}

static void draw_sentence(Frame *frame, Rect strip, const char *sentence)
{
    const Rect rect = rect_inset(strip, MARGIN, 2);
    const bool fits = type_width(frame, STYLE_SENTENCE, sentence) <= rect.w;
    canvas_fill(frame->canvas, strip, frame->theme->background);
    type_paragraph(frame, rect, ALIGN_CENTRE, fits ? STYLE_SENTENCE : STYLE_BODY,
                   frame->theme->text, sentence);
}

static void draw_view(App *app, Rect area, double panel_width)
{
    Frame *frame = &app->frame;
    View *view = app->view;
    const Scene scene = app_scene(app);
    transport_draw(frame, rect_cut_bottom(&area, TRANSPORT_HEIGHT), panel_width, view,
                   app_player(app), &app->inside);

    const Rect panel = rect_cut_left(&area, panel_width);
    const Box whole = canvas_clip(frame->canvas, panel);
    canvas_fill(frame->canvas, panel, frame->theme->panel);
    canvas_fill(frame->canvas, (Rect){rect_right(panel) - 1, panel.y, 1, panel.h},
                frame->theme->border);
    const double top = area.h > 600 ? 26 : 14;
    Rect column = {panel.x + MARGIN, panel.y + top, panel.w - 2 * MARGIN, panel.h - top - 12};
    const Figures figures = view->class->figures(view, &scene);
    panel_figures(frame, &column, &figures);
    view->class->draw_panel(view, frame, &scene, column);
    frame->canvas->clip = whole;

    draw_sentence(frame, rect_cut_bottom(&area, SENTENCE_HEIGHT), sentence_for(app, &scene).text);
    frame_hotspot(frame, (Hotspot){area, {ACTION_PICK, 0}, {ACTION_ZOOM, -1}, NULL});
    canvas_clip(frame->canvas, area);
    view->class->draw_stage(view, frame, &scene, area);
    draw_stage_controls(app, area);
    frame->canvas->clip = whole;
}

static void draw_tip(Frame *frame, const Hotspot *hotspot)
{
    const Theme *theme = frame->theme;
    const Rect screen = rect_inset(canvas_bounds(frame->canvas), 6, 6);
    const char *key = keys_name(hotspot->click);
    const double key_width = key ? type_width(frame, STYLE_HEADING, key) + CONTROL_GAP : 0;
    const double width =
        MIN(type_width(frame, STYLE_SMALL, hotspot->tip) + key_width + 2 * CONTROL_GAP, screen.w);
    Rect rect = {rect_centre(hotspot->rect).x - width / 2, rect_bottom(hotspot->rect) + 6, width,
                 26};
    if (rect_bottom(rect) > rect_bottom(screen))
        rect.y = hotspot->rect.y - 6 - rect.h;
    rect = rect_keep_within(rect, screen);
    canvas_rounded(frame->canvas, rect, CORNER_RADIUS, theme->card);
    canvas_outline(frame->canvas, rect, CORNER_RADIUS, 1, theme->line);
    Rect line = rect_inset(rect, CONTROL_GAP, 0);
    type_line(frame, rect_cut_right(&line, key_width), ALIGN_RIGHT, STYLE_HEADING, theme->accent,
              key ? key : "");
    type_line(frame, line, ALIGN_LEFT, STYLE_SMALL, theme->text, hotspot->tip);
}

void screen_draw(App *app)
{
    Frame *frame = &app->frame;
    Rect area = canvas_bounds(frame->canvas);
    const double panel_width = round(CLAMP(area.w * 0.236, NARROWEST_PANEL, WIDEST_PANEL));
    frame->hotspot_count = 0;
    frame->pointer = app->help || app->press.dragged ? POINTER_AWAY : app->pointer;
    draw_top_bar(app, rect_cut_top(&area, TOP_BAR_HEIGHT), panel_width);
    if (app->view)
        draw_view(app, area, panel_width);
    else
        notice_draw(frame, area, app);
    const Hotspot *hovered = frame_hotspot_at(frame, frame->pointer, false);
    if (hovered && hovered->tip && !app->prompt.active)
        draw_tip(frame, hovered);
    if (app->help)
        help_draw(frame, app->view);
}
