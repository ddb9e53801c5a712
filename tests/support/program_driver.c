#include "support/program_driver.h"

#include "support/judging.h"
#include "ui/sdl/window.h"

static Runner runner;

int program_driver_set_up(void **state)
{
    Diagnostic error;
    return judging_set_up(state) != 0 || !runner_open(&runner, &error);
}

int program_driver_tear_down(void **state)
{
    runner_close(&runner);
    return judging_tear_down(state);
}

Phrase folder_write(const char *name, const char *content)
{
    return scratch_write(phrase("%s/", getenv("FOLDER")), name, content);
}

Platform program_driver_platform(void)
{
    Platform platform = desktop_platform();
    platform.runner = &runner;
    return platform;
}

Driver *driver_open_program(const char *input, const char *line, DriverOptions options)
{
    static char words[][16] = {"sh", "-c", "./no-program"};
    static Phrase script;
    static Phrase path;
    static char *const command[] = {words[0], words[1], script.text, NULL};
    static char *const missing[] = {words[2], NULL};
    script = phrase("%s", line ? line : "");
    if (input) {
        path = folder_write("input", input);
        options.path = path.text;
    }
    options.command = line ? command : missing;
    options.at_mistake = true;
    options.timeout = options.timeout > 0 ? options.timeout : 600;
    return driver_open_on(program_driver_platform(), options);
}
