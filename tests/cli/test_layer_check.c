/* scripts/check-layers.sh finds each kind of mistake that it is there to find. */
#include "support/testing.h"

/* Adds a line to a file in a copy of the sources, and checks the copy. */
#define ADDING(line, file)                                                                         \
    "d=$(mktemp -d); trap 'rm -r $d' EXIT; cp -R src tests bench scripts $d; cd $d; "              \
    "mkdir -p $(dirname src/" file "); echo '" line "' >> src/" file                               \
    "; sh scripts/check-layers.sh"

static void each_broken_rule_is_named(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {ADDING("#include \"core/base/text.h\"", "ui/model/session/player.c"), 0, "", ""},
        {ADDING("#include \"ui/app/app.h\"", "ui/screens/help.c"), 1, "", "its layer allows"},
        {ADDING("#include \"ui/screens/help.h\"", "ui/model/keys.c"), 1, "", "its layer allows"},
        {ADDING("#include \"render/view.h\"", "render/widgets/panel.c"), 1, "", "its layer allows"},
        {ADDING("#include \"core/fillit/solve/run.h\"", "render/lemin/view.c"), 1, "",
         "its layer allows"},
        {ADDING("#include \"cli/judge/report.h\"", "runner/shrink.c"), 1, "", "its layer allows"},
        {ADDING("perror(x);", "runner/shrink.c"), 1, "", "the runner prints nothing"},
        {ADDING("int x;", "ui/new/x.c"), 1, "", "not in the list of layers"},
        {ADDING("#include <SDL.h>", "ui/app/app.c"), 1, "", "see SDL"},
        {ADDING("typedef int Rect;", "ui/app/app.h"), 1, "", "Rect: src/render/draw/geometry.h"},
        {ADDING("typedef void Sink(void);", "ui/app/app.h"), 1, "", "one type name"},
        {ADDING("app->session.reply = x;", "ui/app/app.c"), 1, "", "a Session's fields"},
        {ADDING("app->mode = x;", "ui/app/app.c"), 1, "", "only app_set_mode"},
        {ADDING("lemin_view;", "ui/app/app.c"), 1, "", "names no puzzle"},
    };
    assert_cases(cases, COUNT_OF(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_broken_rule_is_named)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
