/* However an editor or a shell has saved a file, the commands and the window make the same of it.
 */
#include "core/base/files/save.h"
#include "support/driver.h"

#include <ctype.h>

/* In the samples, only keywords are in lower case, and Q is always a name. */
#define MAP "3\n##start\nS 0 0\nQ 5 0\n##end\nE 10 0\nS-Q\nQ-E\n"
#define MOVES "\nL1-Q\nL1-E L2-Q\nL2-E L3-Q\nL3-E\n"

typedef struct Sample {
    const char *text;
    const char *gap;     /* after which an empty line may be added */
    const char *command; /* or NULL */
    const char *answer;  /* how its output ends */
    const char *title;   /* of the window, at the end of the run */
} Sample;

static const Sample samples[] = {
    {MAP, "\n", "lem-in", MOVES, "lem-in - turn 4/4"},
    {MAP MOVES, "\n", "judge lem-in", "4 turns; the optimum is 4\n", "lem-in - turn 4/4"},
    {"##..\n##..\n....\n....\n\n....\n####\n....\n....\n", "\n\n", "fillit",
     "AA..\nAA..\nBBBB\n....\n", "fillit - step 13/13"},
    {"init 7 5\nchange_cost 3 2 9 3\ntoggle_air_route 1 2 5 2\ntravel_cost 0 2 6 2\n", "\n",
     "movhex", "OK\nOK\nOK\n9\n", "movhex - command 4/4"},
    {"2 1\ntop 1 2\nbottom 3 4\nleft 5\nright 7\nB 2 7 4 6\nQ 1 6 3 5\n", "\n", "puzzle 2",
     "Q B \n", "jigsaw - event"},
    {"vivarium lesson 1\n\ninput: Q\n|3\n|##start\n|S 0 0\n|##end\n|E 10 0\n|S-E\n\n"
     "page: ONE\nshow: Q\nstrategy: greedy\nrules: epitech\nlayout: lanes\nto: row 1\n"
     "count: ants\n\npage: {step} AND {turn@1}\nview: search\nto: end\n",
     "\n\n", NULL, NULL, "lem-in - page 2/2"},
};

typedef enum Twist { PLAIN, UTF16_LE, UTF16_BE, UNENDED, SPACED_OUT, UPPER_CASE, RENAMED } Twist;

typedef struct Form {
    const char *name;
    const char *start;
    const char *newline;
    const char *space;
    Twist twist;
} Form;

static const Form forms[] = {
    {"clean", "", "\n", " ", PLAIN},
    {"CRLF", "", "\r\n", " ", PLAIN},
    {"CR", "", "\r", " ", PLAIN},
    {"a byte-order mark", "\uFEFF", "\n", " ", PLAIN},
    {"UTF-16 from PowerShell", "\uFEFF", "\r\n", " ", UTF16_LE},
    {"big-endian UTF-16", "\uFEFF", "\n", " ", UTF16_BE},
    {"no final newline", "", "\n", " ", UNENDED},
    {"empty lines", "\n\n", "\n", " ", SPACED_OUT},
    {"lines of blanks", " \t\r\n", " \r\n", " ", SPACED_OUT},
    {"spaces at both ends", "  ", " \n  ", " ", PLAIN},
    {"tabs", "\t", "\t\n", "\t", PLAIN},
    {"several spaces", "", "\n", "   ", PLAIN},
    {"no-break spaces", "", "\u00A0\n", "\u00A0\u202F", PLAIN},
    {"upper case", "", "\n", " ", UPPER_CASE},
    {"names in other scripts", "", "\n", " ", RENAMED},
};

static Buffer respell(const char *text, const char *gap, const Form *form)
{
    Buffer out = {0};
    buffer_add(&out, text_of(form->start));
    for (const char *c = text; *c; c++) {
        if (form->twist == SPACED_OUT && (!c[1] || text_starts_with(text_of(c), text_of(gap))))
            buffer_add(&out, text_of(form->newline));
        if (*c == ' ' || *c == '\n')
            buffer_add(&out, text_of(*c == ' ' ? form->space : form->newline));
        else if (*c == 'Q' && form->twist == RENAMED)
            buffer_add(&out, TEXT("à房غЖ🐜"));
        else
            buffer_add_char(&out, (char)(form->twist == UPPER_CASE ? toupper(*c) : *c));
    }
    out.length -= form->twist == UNENDED;
    return out;
}

static void save_as(const char *path, const Sample *sample, const Form *form)
{
    Buffer text = respell(sample->text, sample->gap, form);
    Buffer wide = {0};
    const bool is_wide = form->twist == UTF16_LE || form->twist == UTF16_BE;
    for (Text rest = buffer_text(&text); is_wide && rest.length > 0;) {
        const uint32_t unit = text_next_character(&rest);
        buffer_add_char(&wide, (char)(form->twist == UTF16_BE ? unit >> 8 : unit));
        buffer_add_char(&wide, (char)(form->twist == UTF16_BE ? unit : unit >> 8));
    }
    REQUIRE(save_file(path, buffer_text(is_wide ? &wide : &text), &(Diagnostic){0}));
    buffer_free(&wide);
    buffer_free(&text);
}

static void check_command(const char *path, const Sample *sample, const Form *form)
{
    Buffer answer = respell(sample->answer, "", form->twist == RENAMED ? form : &forms[0]);
    ShellResult result = shell_with(phrase("%s \"$1\"", sample->command).text, path);
    const Text out = buffer_text(&result.out);
    const Text end = text_from(out, out.length - MIN(out.length, answer.length));
    if (result.status != 0 || !text_equal(end, buffer_text(&answer)))
        fail_msg("%s, %s: %s%s", sample->command, form->name, result.out.data, result.err.data);
    shell_result_free(&result);
    buffer_free(&answer);
}

/* The title and the counters, at the end of the run. */
static Phrase show(Driver *driver, const char *path)
{
    driver_send(driver, driver_drop_event(path));
    const Session *session = &driver->app.session;
    if (!session->view)
        return session->loaded.error.message;
    while (session_choices(session).threads > 1)
        driver_type(driver, "<");
    driver_press(driver, SDLK_END);
    Phrase shown = app_title(&driver->app);
    const Stats stats = session_stats(session);
    for (size_t i = 0; i < MAX_STATS; i++)
        phrase_add(&shown, ", %s", stats.items[i].value.text);
    return shown;
}

static void every_form_gives_the_answer_of_the_clean_file(void **state)
{
    (void)state;
    const Phrase folder = scratch_create();
    const Phrase path = phrase("%sfile", folder.text);
    Driver *driver = driver_open((DriverOptions){.width = 400, .height = 300});
    for (const Sample *sample = samples; sample < samples + COUNT_OF(samples); sample++) {
        save_as(path.text, sample, &forms[0]);
        const Phrase clean = show(driver, path.text);
        assert_contains(clean.text, sample->title);
        for (const Form *form = forms; form < forms + COUNT_OF(forms); form++) {
            save_as(path.text, sample, form);
            if (sample->command)
                check_command(path.text, sample, form);
            const Phrase shown = show(driver, path.text);
            if (strcmp(shown.text, clean.text) != 0)
                fail_msg("%s: \"%s\", not \"%s\"", form->name, shown.text, clean.text);
        }
    }
    driver_close(driver);
    scratch_remove(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_gives_the_answer_of_the_clean_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
