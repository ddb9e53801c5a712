#include "support/testing.h"
#include "ui/model/settings.h"

#include <sys/stat.h>

static Settings settings;

static Phrase load_from(const char *content)
{
    const Phrase folder = scratch_create();
    REQUIRE(setenv("XDG_CONFIG_HOME", folder.text, 1) == 0);
    if (content) {
        REQUIRE(mkdir(phrase("%svivarium", folder.text).text, 0700) == 0);
        scratch_write(folder, "vivarium/settings", content);
    }
    settings_load(&settings);
    return folder;
}

static void version_one_reads_and_writes_back_the_same(void **state)
{
    (void)state;
    Buffer file = read_file("tests/stored/settings-1");
    const Phrase folder = load_from(file.data);
    assert_ptr_equal(settings.theme, &theme_light);
    assert_int_equal(settings.height, 720);
    assert_string_equal(settings.recent[0].text, "/a b/é.map");
    scratch_write(folder, "vivarium/settings", "");
    settings_save(&settings);
    Buffer saved = read_file(settings.file.text);
    assert_string_equal(saved.data, file.data);
    buffer_free(&saved);
    buffer_free(&file);
    scratch_remove(folder);
}

static void recent_files_come_latest_first_and_once(void **state)
{
    (void)state;
    const Phrase folder = load_from(NULL);
    for (int i = 0; i < 2 * MAX_RECENT; i++)
        assert_true(settings_add_recent(&settings, phrase("/none/%d", i).text));
    assert_true(settings_add_recent(&settings, "/none/13"));
    assert_false(settings_add_recent(&settings, "/none/a\ntheme light"));
    settings_save(&settings);
    settings_load(&settings);
    assert_int_equal(settings.recent_count, MAX_RECENT);
    assert_string_equal(settings.recent[0].text, "/none/13");
    assert_string_equal(settings.recent[3].text, "/none/12");
    scratch_remove(folder);
}

static void a_damaged_file_gives_what_it_can(void **state)
{
    (void)state;
    const Phrase folder =
        load_from("\xFF\xFE\x01\ntheme mauve\nsize 1x99999\nrecent\nrecent /kept");
    assert_null(settings.theme);
    assert_int_equal(settings.width, 0);
    assert_int_equal(settings.recent_count, 1);
    scratch_remove(folder);
}

static void a_file_from_a_later_version_is_left_alone(void **state)
{
    (void)state;
    const Phrase folder = load_from("vivarium settings 2\ntheme light\n");
    settings.theme = &theme_dark;
    settings_save(&settings);
    Buffer kept = read_file(phrase("%svivarium/settings", folder.text).text);
    assert_string_equal(kept.data, "vivarium settings 2\ntheme light\n");
    buffer_free(&kept);
    scratch_remove(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_one_reads_and_writes_back_the_same),
        cmocka_unit_test(recent_files_come_latest_first_and_once),
        cmocka_unit_test(a_damaged_file_gives_what_it_can),
        cmocka_unit_test(a_file_from_a_later_version_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
