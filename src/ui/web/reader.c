/* Tells reader.js what is on the screen. */
#include "ui/web/web.h"

#include "core/base/json.h"
#include "ui/app/access/spoken.h"

#include <inttypes.h>

/* A field in which nothing is typed yet is the button that starts the typing. */
static const char *role_name(const App *app, const Hotspot *control)
{
    static const char *const names[] = {
        [ROLE_BUTTON] = "button",  [ROLE_CHOICE] = "choice",    [ROLE_SLIDER] = "slider",
        [ROLE_LIST_ITEM] = "item", [ROLE_TEXT_FIELD] = "field", [ROLE_STAGE] = "picture",
        [ROLE_HANDLE] = "picture",
    };
    if (!control)
        return "text";
    const bool waits = control->role == ROLE_TEXT_FIELD &&
                       (!app_is_typing(app) || control->click.kind == ACTION_TYPE_NUMBER);
    return names[waits ? ROLE_BUTTON : control->role];
}

/* What is scrolled out of view is a line at the edge of its window. */
static void write_box(Json *json, const App *app, const ScreenItem *item)
{
    const Rect window =
        item->scroll ? app->frame.scrolls[item->scroll].window : canvas_bounds(&app->canvas);
    const double top = CLAMP(item->rect.y, window.y, rect_bottom(window) - 1);
    const double bottom = CLAMP(rect_bottom(item->rect), top + 1, rect_bottom(window));
    const double lengths[] = {item->rect.x, top, item->rect.w, bottom - top};
    json_begin_array(json, "box");
    for (size_t i = 0; i < COUNT_OF(lengths); i++)
        json_literal(json, NULL, "%ld", lround(lengths[i] * app->canvas.scale / app->density));
    json_end(json);
}

static void write_slider(Json *json, const App *app, const Hotspot *slider)
{
    const Session *session = app->comparison.leader ? app->comparison.leader : &app->session;
    const bool is_inner = slider->click.kind == ACTION_SCRUB_INNER;
    const Player *player = is_inner ? &session->inner.player : session_player(session);
    const uint64_t step = player_position(player).step;
    Phrase text = phrase("%s %s", is_inner ? "step" : view_tab(session->view)->unit,
                         phrase_number(step).text);
    if (player_knows_end(player))
        phrase_add(&text, " of %s", phrase_number(player_extent(player)).text);
    json_begin_object(json, "value");
    json_literal(json, "step", "%" PRIu64, step);
    json_literal(json, "steps", "%" PRIu64, MAX(player_extent(player), 1));
    json_string(json, "text", text.text);
    json_end(json);
}

static void write_item(Json *json, const App *app, const ScreenItem *item)
{
    const Hotspot *control = item->control;
    json_begin_object(json, NULL);
    json_string(json, "role", role_name(app, control));
    json_literal(json, "id", "%" PRIu32, item->id);
    json_string(json, "text", item->text);
    write_box(json, app, item);
    if (item->continues)
        json_literal(json, "continues", "true");
    if (control && control->chosen)
        json_literal(json, "chosen", "true");
    if (control && control->in_picture)
        json_literal(json, "inPicture", "true");
    if (control && control->disabled)
        json_literal(json, "disabled", "true");
    if (control && control->role == ROLE_SLIDER && app->session.view)
        write_slider(json, app, control);
    json_end(json);
}

char *web_describe_screen(void)
{
    const App *app = web_app();
    if (app->needs_redraw)
        return NULL;
    Buffer out = {0};
    Buffer spoken = {0};
    Json json = {&out, .compact = true};
    ReadingOrder order = reading_order_make(&app->frame);
    spoken_write(app, &spoken);
    json_begin_object(&json, NULL);
    json_begin_array(&json, "items");
    for (size_t i = 0; i < order.count; i++)
        write_item(&json, app, &order.items[i]);
    json_end(&json);
    json_string(&json, "dialog", order.dialog ? order.dialog->label.text : NULL);
    json_text(&json, "spoken", buffer_text(&spoken));
    json_end(&json);
    buffer_add_char(&out, '\0');
    reading_order_free(&order);
    buffer_free(&spoken);
    if (out.failed)
        buffer_free(&out);
    return out.data;
}
