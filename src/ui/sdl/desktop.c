/* The Platform of a desktop computer: SDL's clipboard, and the samples beside the program. */
#include "ui/sdl/window.h"

#include <unistd.h>

/* Beside the program, or where it is installed; failing those, the current folder. */
static Path find_asset_folder(void)
{
    static const char *const folders[] = {"", "../share/vivarium/"};
    char *program = SDL_GetBasePath();
    Path found = {""};
    for (size_t i = COUNT_OF(folders); program && i-- > 0;)
        if (access(path_format("%s%sassets/catalogue", program, folders[i]).text, R_OK) == 0)
            found = path_format("%s%s", program, folders[i]);
    SDL_free(program);
    return found;
}

static void wake(void)
{
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

static void read_clipboard(Buffer *text)
{
    char *clipboard = SDL_GetClipboardText();
    buffer_add(text, text_of(clipboard ? clipboard : ""));
    SDL_free(clipboard);
}

Platform desktop_platform(void)
{
    return (Platform){find_asset_folder(),
                      .has_threads = true,
                      .start_job = program_job_start,
                      .wake = wake,
                      .read_clipboard = read_clipboard,
                      .write_web_page = desktop_write_web_page};
}
