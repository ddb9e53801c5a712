/*
 * Which files a sandbox has. A rule hides or shows a path with all that is below it, and the rule
 * for a longer path wins. So a home is hidden, a toolchain in it shown, and a class in that hidden.
 */
#include "cli/class/sandbox/sandbox.h"

#include "core/base/array.h"
#include "core/base/files/input.h"

#include <stdlib.h>
#include <sys/stat.h>

/* Of two rules for one path, the later kind wins. */
typedef enum RuleKind { RULE_HIDE_HOME, RULE_SHOW, RULE_LINK, RULE_HIDE } RuleKind;

typedef struct Rule {
    RuleKind kind;
    const char *path;   /* with no link in it, but for the last part of a RULE_LINK */
    const char *target; /* of a RULE_LINK */
} Rule;

typedef struct Mounts {
    Rule *rules;
    uint32_t count;
    uint32_t capacity;
    Path tmp; /* the real path of /tmp */
    StringList *arguments;
} Mounts;

static void add_rule(Mounts *mounts, RuleKind kind, const char *path, const char *target)
{
    Arena *arena = &mounts->arguments->arena;
    const Rule rule = {kind, arena_copy_string(arena, text_of(path)),
                       arena_copy_string(arena, text_of(target))};
    Rule *rules = array_grow(mounts->rules, &mounts->capacity, mounts->count + 1, sizeof *rules);
    mounts->rules = rules ? rules : mounts->rules;
    arena->failed |= !rules;
    if (rules && rule.path && rule.target)
        mounts->rules[mounts->count++] = rule;
}

static void add_hidden(Mounts *mounts, RuleKind kind, const char *path)
{
    struct stat status;
    if (stat(path, &status) == 0)
        add_rule(mounts, kind, path_absolute(path).text, "");
}

static bool is_within(const char *path, const char *folder)
{
    return strcmp(path, folder) == 0 || path_below(path, folder);
}

static bool is_private(const Mounts *mounts, const char *path)
{
    for (uint32_t i = 0; i < mounts->count; i++)
        if (mounts->rules[i].kind == RULE_HIDE && is_within(path, mounts->rules[i].path))
            return true;
    return false;
}

/* A path that goes through a link in a hidden folder needs that link again. */
static void add_readable(Mounts *mounts, const StringList *homes, const char *path)
{
    const Path real = path_absolute(path);
    if (is_private(mounts, real.text))
        return;
    add_rule(mounts, RULE_SHOW, real.text, "");
    Path link = path_format("%s", path_below(path, "/run") ? path : real.text);
    for (uint32_t i = 0; i < homes->count; i++) {
        const char *rest = path_below(path, homes->items[i]);
        if (rest)
            link = path_format("%s/%s", path_absolute(homes->items[i]).text, rest);
    }
    if (strcmp(link.text, real.text) != 0)
        add_rule(mounts, RULE_LINK, link.text, real.text);
}

/* A socket works on a read-only mount too, and one such as X11's or ssh-agent's leads outside. */
static void add_sockets(Mounts *mounts)
{
    Buffer table = {0};
    Diagnostic error;
    input_read_path("/proc/net/unix", &table, &error);
    for (Scanner scanner = {.rest = buffer_text(&table)}; scanner_next(&scanner);) {
        const size_t start = text_search(scanner.line, TEXT(" /"));
        if (start == scanner.line.length)
            continue;
        const Text name = text_from(scanner.line, start + 1);
        const Path path = path_format("%.*s", (int)name.length, name.data);
        struct stat status;
        if (stat(path.text, &status) == 0 && S_ISSOCK(status.st_mode))
            add_hidden(mounts, RULE_HIDE, path.text);
    }
    buffer_free(&table);
}

static int compare_rules(const void *first, const void *second)
{
    const Rule *a = first;
    const Rule *b = second;
    const int by_length = COMPARE(strlen(a->path), strlen(b->path));
    return by_length != 0 ? by_length : COMPARE(a->kind, b->kind);
}

static bool shows(const Rule *rule)
{
    return rule->kind == RULE_SHOW || rule->kind == RULE_LINK;
}

/* Whether earlier rules leave the path of this one visible. /run and /dev are the sandbox's. */
static bool is_visible_before(const Mounts *mounts, uint32_t index)
{
    const char *path = mounts->rules[index].path;
    while (index-- > 0)
        if (is_within(path, mounts->rules[index].path))
            return shows(&mounts->rules[index]);
    return !path_below(path, "/run") && !path_below(path, "/dev");
}

static Path path_in_sandbox(const Mounts *mounts, const char *path)
{
    return is_within(path, mounts->tmp.text)
               ? path_format(SYSTEM_TMP "%s", path + strlen(mounts->tmp.text))
               : path_format("%s", path);
}

static void add_mount(const Mounts *mounts, const char *option, const char *source,
                      const char *path)
{
    string_list_add(mounts->arguments, option);
    string_list_add(mounts->arguments, source);
    string_list_add(mounts->arguments, path_in_sandbox(mounts, path).text);
}

/* A mode is much quicker to set than a read-only mount, and nothing in the folder is kept. */
static void add_empty_folder(const Mounts *mounts, const char *path)
{
    string_list_add_parts(mounts->arguments, "--perms 0555 --tmpfs", " ");
    string_list_add(mounts->arguments, path_in_sandbox(mounts, path).text);
}

static void apply_rule(const Mounts *mounts, const Rule *rule)
{
    struct stat status;
    if (rule->kind == RULE_SHOW)
        add_mount(mounts, "--ro-bind", rule->path, rule->path);
    else if (rule->kind == RULE_LINK)
        add_mount(mounts, "--symlink", rule->target, rule->path);
    else if (stat(rule->path, &status) == 0 && S_ISDIR(status.st_mode))
        add_empty_folder(mounts, rule->path);
    else
        add_mount(mounts, "--ro-bind", "/dev/null", rule->path);
}

static void collect_rules(Mounts *mounts, const Sandbox *sandbox)
{
    const Environment *environment = sandbox->environment;
    for (uint32_t i = 0; i < sandbox->private->count; i++)
        add_hidden(mounts, RULE_HIDE, sandbox->private->items[i]);
    for (uint32_t i = 0; i < environment->homes.count; i++)
        add_hidden(mounts, RULE_HIDE_HOME, environment->homes.items[i]);
    for (uint32_t i = 0; i < environment->readable.count; i++)
        add_readable(mounts, &environment->homes, environment->readable.items[i]);
    add_sockets(mounts);
    if (mounts->count > 0)
        qsort(mounts->rules, mounts->count, sizeof *mounts->rules, compare_rules);
}

void sandbox_add_mounts(const Sandbox *sandbox, StringList *arguments)
{
    Mounts mounts = {.tmp = path_absolute("/tmp"), .arguments = arguments};
    collect_rules(&mounts, sandbox);
    string_list_add_parts(arguments, "--ro-bind / / --dev /dev --proc /proc", " ");
    add_empty_folder(&mounts, "/run");
    add_mount(&mounts, "--ro-bind", mounts.tmp.text, mounts.tmp.text);
    string_list_add(arguments, "--tmpfs");
    string_list_add(arguments, mounts.tmp.text);
    for (uint32_t i = 0; i < mounts.count; i++)
        if (shows(&mounts.rules[i]) != is_visible_before(&mounts, i))
            apply_rule(&mounts, &mounts.rules[i]);
    const PrivateFolders *folders = sandbox->folders;
    add_mount(&mounts, "--bind", folders->own.text, folders->own.text);
    add_mount(&mounts, "--bind", folders->input.text, folders->input.text);
    free(mounts.rules);
}
