/* Sharing a web page, from a stand-in for the built one. tests/web/ opens real pages. */
#include "support/driver.h"
#include "ui/sdl/window.h"

#include <glib.h>
#include <unistd.h>

#define MAP(ants) #ants "\n##start\ns 0 0\n##end\ne 1 1\ns-e\n"
#define BUILT "before<!-- vivarium share: files go here -->after"

static Driver *open_in(Phrase root, const char *path)
{
    Platform platform = desktop_platform();
    platform.asset_folder = path_format("%s", root.text);
    return driver_open_on(platform, (DriverOptions){.path = path, .tab = "edit"});
}

static void export_to(Driver *driver, Phrase root, const char *name)
{
    driver_command(driver, SDLK_e);
    driver_type(driver, phrase("%s%s", root.text, name).text);
    driver_click_on(driver, "HTML");
    assert_false(driver_shows(driver, "as shown"));
    driver_press(driver, SDLK_RETURN);
}

static void assert_carries(const Buffer *page, const char *escaped_path, const char *content)
{
    char *data = g_base64_encode((const guchar *)content, strlen(content));
    assert_contains(page->data, phrase("data-path=\"%s\">%s</script>", escaped_path, data).text);
    g_free(data);
}

static void export_writes_the_edited_input_and_its_place(void **state)
{
    (void)state;
    const Phrase root = scratch_create();
    scratch_write(root, "vivarium.html", BUILT);
    Driver *driver = open_in(root, scratch_write(root, "<a&b>", MAP(1)).text);
    driver_click_on(driver, "+");
    driver_press(driver, SDLK_TAB);
    export_to(driver, root, "out.png");
    assert_true(driver_shows(driver, "Saved out.html"));
    Buffer page = read_file(phrase("%sout.html", root.text).text);
    assert_contains(page.data, "before<script");
    assert_contains(page.data, "</script>\nafter");
    assert_carries(&page, "shared/&lt;a&amp;b&gt;", MAP(2));
    assert_carries(&page, "attached/bookmark",
                   "vivarium share 2\nopen: shared/<a&b>\n"
                   "view: moves\nlayout: map\nat: 0\n");
    buffer_free(&page);
    driver_close(driver);
    scratch_remove(root);
}

static void without_the_built_page_it_says_how_to_build_it(void **state)
{
    (void)state;
    const Phrase root = scratch_create();
    Driver *driver = open_in(root, "maps/diamond");
    export_to(driver, root, "out");
    assert_true(driver_shows(driver, "run 'make web'"));
    assert_int_not_equal(access(phrase("%sout.html", root.text).text, F_OK), 0);
    driver_close(driver);
    scratch_remove(root);
}

static void the_built_page_is_never_replaced(void **state)
{
    (void)state;
    const Phrase root = scratch_create();
    const Phrase built = scratch_write(root, "vivarium.html", BUILT);
    Driver *driver = open_in(root, "maps/diamond");
    export_to(driver, root, "vivarium");
    driver_click_on(driver, "Replace");
    assert_true(driver_shows(driver, "name another file"));
    Buffer page = read_file(built.text);
    assert_text_equal(buffer_text(&page), BUILT);
    buffer_free(&page);
    driver_close(driver);
    scratch_remove(root);
}

#define COMMENTED_MAP                                                                              \
    "#secret\r\n2\t# secret\r\n##start #secret\r\ns#1 0 0 #secret\r\n##secret\r\n##end\r\n"        \
    "e 1 1\r\n##end is secret\r\n#tunnels\r\ns#1-e\r\n"
#define EMPTIED_MAP "#\n2 #\n##start #\ns#1 0 0 #\n#\n##end\ne 1 1\n#\n#tunnels\ns#1-e\n"

#define LESSON_START "vivarium lesson 2\n"
#define QUOTED(comment) "input: a\n| init 2 2\n| #" comment "\n| travel_cost 0 0 1 0\n"
#define PAGES(file, note) "page: One\nshow: " file "\n" note "page: Two\nshow: a\n"
#define NOTE "Note : secret\n"

/* The page has a built-in lesson too, which is compressed there. */
static Buffer share_lesson(bool with_notes, SDL_Keycode key)
{
    const Phrase root = scratch_create();
    scratch_write(root, "vivarium.html",
                  "<script type=\"application/octet-stream\" data-path=\"own.lesson\" data-gzip>"
                  "packed</script>\n" BUILT);
    scratch_write(root, "own.lesson", LESSON_START PAGES("a", NOTE));
    scratch_write(root, "map", COMMENTED_MAP);
    const Phrase path = scratch_write(
        root, "class",
        LESSON_START "# secret\n" QUOTED(" secret") "input: unused\n| secret\n" PAGES("map", NOTE));
    Platform platform = desktop_platform();
    platform.asset_folder = path_format("%s", root.text);
    Driver *driver =
        driver_open_on(platform, (DriverOptions){.path = path.text, .with_notes = with_notes});
    driver_press(driver, key);
    export_to(driver, root, "out");
    const Buffer page = read_file(phrase("%sout.html", root.text).text);
    driver_close(driver);
    scratch_remove(root);
    return page;
}

static void a_shared_lesson_has_no_notes_and_no_comments(void **state)
{
    (void)state;
    Buffer page = share_lesson(false, SDLK_n);
    assert_carries(&page, "shared/class", LESSON_START QUOTED("") PAGES("/attached/3/map", ""));
    assert_carries(&page, "attached/3/map", EMPTIED_MAP);
    assert_carries(&page, "own.lesson", LESSON_START PAGES("a", ""));
    assert_null(strstr(page.data, "packed"));
    buffer_free(&page);

    page = share_lesson(false, SDLK_t);
    assert_carries(&page, "shared/map", EMPTIED_MAP);
    buffer_free(&page);
}

static void the_notes_are_kept_when_that_is_asked_for(void **state)
{
    (void)state;
    Buffer page = share_lesson(true, SDLK_r);
    assert_carries(&page, "shared/class", LESSON_START QUOTED("") PAGES("/attached/3/map", NOTE));
    assert_contains(page.data, "packed");
    buffer_free(&page);
}

static void an_input_by_itself_is_carried_whole(void **state)
{
    (void)state;
    const Phrase root = scratch_create();
    scratch_write(root, "vivarium.html", BUILT);
    Driver *driver = open_in(root, scratch_write(root, "map", COMMENTED_MAP).text);
    export_to(driver, root, "out");
    Buffer page = read_file(phrase("%sout.html", root.text).text);
    assert_carries(&page, "shared/map", COMMENTED_MAP);
    buffer_free(&page);
    driver_close(driver);
    scratch_remove(root);
}

#define IN_SCRATCH "d=$(mktemp -d); trap 'rm -r $d' EXIT; "

static void the_option_refuses_what_it_cannot_share(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {IN_SCRATCH "visualizer --no-stdin --share $d/x.html", 2, "", "name a file"},
        {IN_SCRATCH "visualizer --demo --share $d/x.html", 2, "", "one input or one lesson"},
        {IN_SCRATCH "visualizer maps/diamond --share $d/x.pdf", 2, "", "end the name in .html"},
        {IN_SCRATCH "echo '<p>' >$d/x.html; visualizer maps/diamond --share $d/x.html", 2, "",
         "would replace"},
        {IN_SCRATCH "echo 3 | visualizer --share $d/x.html; s=$?; ls $d; exit $s", 1, "", "stdin"},
        {IN_SCRATCH "{ cat maps/diamond; yes \"#$(seq -s x 300)\" | head -n 32000; } | "
                    "visualizer --share $d/x.html",
         1, "", "limit of 32 MiB"},
    };
    assert_cases(cases, COUNT_OF(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(export_writes_the_edited_input_and_its_place),
        cmocka_unit_test(without_the_built_page_it_says_how_to_build_it),
        cmocka_unit_test(the_built_page_is_never_replaced),
        cmocka_unit_test(a_shared_lesson_has_no_notes_and_no_comments),
        cmocka_unit_test(the_notes_are_kept_when_that_is_asked_for),
        cmocka_unit_test(an_input_by_itself_is_carried_whole),
        cmocka_unit_test(the_option_refuses_what_it_cannot_share),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
