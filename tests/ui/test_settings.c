#include "core/base/parallel.h"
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
    settings_change(&settings, (SettingsChange){.theme = &theme_dark});
    settings_change(&settings, (SettingsChange){.theme = &theme_light});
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
        settings_change(&settings, (SettingsChange){.recent = phrase("/none/%d", i).text});
    settings_change(&settings, (SettingsChange){.recent = "/none/13"});
    settings_change(&settings, (SettingsChange){.recent = "/none/a\ntheme light"});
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
    settings_change(&settings, (SettingsChange){.theme = &theme_dark});
    Buffer kept = read_file(phrase("%svivarium/settings", folder.text).text);
    assert_string_equal(kept.data, "vivarium settings 2\ntheme light\n");
    buffer_free(&kept);
    scratch_remove(folder);
}

static void the_program_has_a_file_of_its_own(void **state)
{
    (void)state;
    Buffer stored = read_file("tests/stored/program-1");
    const Phrase folder = load_from("vivarium settings 1\ntheme light\n");
    const Phrase file = scratch_write(folder, "vivarium/program", stored.data);
    settings_load(&settings);
    const SavedProgram program = settings.program;
    assert_string_equal(program.path.text, "/a b/{}\nrules 42\n-é");
    assert_string_equal(program.puzzle.text, "lem-in");
    assert_string_equal(program.rules.text, "01edu");
    const char *const before[] = {"\xFF\npuzzle\npath x",
                                  "vivarium program 2\npuzzle x\npath /y\n"};
    const char *const after[] = {stored.data, before[1]};
    for (size_t i = 0; i < COUNT_OF(before); i++) {
        scratch_write(folder, "vivarium/program", before[i]);
        settings_load(&settings);
        assert_string_equal(settings.program.path.text, "");
        settings_change(&settings, (SettingsChange){.program = &program});
        Buffer saved = read_file(file.text);
        assert_string_equal(saved.data, after[i]);
        buffer_free(&saved);
    }
    Buffer others = read_file(settings.file.text);
    assert_string_equal(others.data, "vivarium settings 1\ntheme light\n");
    buffer_free(&others);
    buffer_free(&stored);
    scratch_remove(folder);
}

static void change_as_window(void *windows, uint32_t number)
{
    const Phrase file = phrase("/none/%u", number);
    const SettingsChange changes[] = {
        {.theme = &theme_light}, {.width = 640, .height = 480}, {.recent = file.text}};
    settings_change((Settings *)windows + number, changes[MIN(number, 2)]);
}

static void windows_that_are_open_together_keep_each_others_changes(void **state)
{
    (void)state;
    static Settings windows[6];
    const Phrase folder = load_from("vivarium settings 1\ntheme dark\nrecent /none/old\n");
    for (size_t i = 0; i < COUNT_OF(windows); i++)
        settings_load(&windows[i]);
    parallel_run((Threads){.count = COUNT_OF(windows)}, true, change_as_window, windows);
    settings_load(&settings);
    assert_ptr_equal(settings.theme, &theme_light);
    assert_int_equal(settings.width, 640);
    assert_int_equal(settings.recent_count, 5);
    assert_string_equal(settings.recent[4].text, "/none/old");
    scratch_remove(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_one_reads_and_writes_back_the_same),
        cmocka_unit_test(recent_files_come_latest_first_and_once),
        cmocka_unit_test(a_damaged_file_gives_what_it_can),
        cmocka_unit_test(a_file_from_a_later_version_is_left_alone),
        cmocka_unit_test(the_program_has_a_file_of_its_own),
        cmocka_unit_test(windows_that_are_open_together_keep_each_others_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
