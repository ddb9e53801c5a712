#include "render/draw/font_files.h"

#include <stdio.h>
#include <unistd.h>

static bool use(FontFile *file, const char *path, long index)
{
    file->index = index;
    return snprintf(file->path, sizeof file->path, "%s", path) < FONT_PATH_CAPACITY &&
           access(path, R_OK) == 0;
}

#ifdef HAVE_FONTCONFIG
#include <fontconfig/fontconfig.h>

/* `name` is in fontconfig's own syntax. */
static bool match(FontFile *file, const char *name)
{
    FcPattern *pattern = FcNameParse((const FcChar8 *)name);
    if (!pattern)
        return false;
    FcConfigSubstitute(NULL, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcResult result = FcResultNoMatch;
    FcPattern *font = FcFontMatch(NULL, pattern, &result);
    FcPatternDestroy(pattern);
    if (!font)
        return false;
    FcChar8 *path = NULL;
    int index = 0;
    FcPatternGetInteger(font, FC_INDEX, 0, &index);
    const bool found = FcPatternGetString(font, FC_FILE, 0, &path) == FcResultMatch &&
                       use(file, (const char *)path, index);
    FcPatternDestroy(font);
    return found;
}

void font_files_free(void)
{
    FcFini();
}
#else
static bool match(FontFile *file, const char *name)
{
    (void)file;
    (void)name;
    return false;
}

void font_files_free(void)
{
}
#endif

/* `root` stands for "/". */
static bool search_usual_places(FontFile *file, Face face, const char *root)
{
    static const char *const folders[] = {
        "/usr/share/fonts/opentype/inter",
        "/usr/share/fonts/truetype/jetbrains-mono",
        "/usr/share/fonts/truetype/dejavu",
        "/usr/share/fonts/dejavu-sans-fonts",
        "/usr/share/fonts/dejavu-sans-mono-fonts",
        "/usr/share/fonts/TTF",
        "/System/Library/Fonts",
        "/System/Library/Fonts/Supplemental",
    };
    static const char *const names[FACE_COUNT][3] = {
        [FACE_REGULAR] = {"Inter-Regular.otf", "DejaVuSans.ttf", "Arial.ttf"},
        [FACE_MEDIUM] = {"Inter-Medium.otf", "DejaVuSans.ttf", "Arial.ttf"},
        [FACE_BOLD] = {"Inter-SemiBold.otf", "DejaVuSans-Bold.ttf", "Arial Bold.ttf"},
        [FACE_MONO] = {"JetBrainsMono-Regular.ttf", "DejaVuSansMono.ttf", "Menlo.ttc"},
    };
    for (size_t name = 0; name < COUNT_OF(names[face]); name++)
        for (size_t folder = 0; folder < COUNT_OF(folders); folder++)
            if (use(file, phrase("%s%s/%s", root, folders[folder], names[face][name]).text, 0))
                return true;
    return false;
}

bool font_file_for_face(FontFile *file, Face face)
{
    static const char *const names[FACE_COUNT] = {
        [FACE_REGULAR] = "Inter,sans\\-serif:regular",
        [FACE_MEDIUM] = "Inter,sans\\-serif:medium",
        [FACE_BOLD] = "Inter,sans\\-serif:demibold",
        [FACE_MONO] = "JetBrains Mono,monospace:regular",
    };
#ifdef UNPACKED_ROOT
    if (search_usual_places(file, face, UNPACKED_ROOT))
        return true;
#endif
    return match(file, names[face]) || search_usual_places(file, face, "");
}

bool font_file_for_character(FontFile *file, uint32_t character)
{
    return match(file, phrase("sans\\-serif:color=false:charset=%x", character).text);
}
