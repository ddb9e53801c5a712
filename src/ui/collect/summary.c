/* What --collect prints: the files that do not count, and what most students got wrong. */
#include "ui/collect/collect.h"

#include "core/base/array.h"

#include <stdlib.h>

enum { MOST_LISTED = 10 };

/* A question or a step, and how many students got it wrong. */
typedef struct Tally {
    uint32_t page;
    const WrongStep *example; /* NULL for a question */
    uint32_t wrong;
    uint32_t order;
} Tally;

typedef struct Tallies {
    Tally *items;
    uint32_t count;
    uint32_t capacity;
    bool failed;
} Tallies;

static void count_wrong(Tallies *tallies, uint32_t page, const WrongStep *step)
{
    for (uint32_t i = 0; i < tallies->count; i++) {
        Tally *tally = &tallies->items[i];
        if (tally->page == page && (!step || (tally->example->step == step->step &&
                                              strcmp(tally->example->kind, step->kind) == 0))) {
            tally->wrong++;
            return;
        }
    }
    Tally *items =
        array_grow(tallies->items, &tallies->capacity, tallies->count + 1, sizeof *items);
    tallies->failed |= !items;
    if (!items)
        return;
    tallies->items = items;
    items[tallies->count] = (Tally){page, step, 1, tallies->count};
    tallies->count++;
}

static void count_file(Tallies *tallies, const Lesson *lesson, const CollectedFile *file)
{
    for (uint32_t page = 0; page < lesson->page_count; page++) {
        const size_t answer = file->pages[page].answer;
        if (answer > 0 && right_answer(lesson, page) > 0 && answer != right_answer(lesson, page))
            count_wrong(tallies, page, NULL);
    }
    for (uint32_t i = 0; i < file->wrong_count; i++)
        count_wrong(tallies, file->wrong_steps[i].page, &file->wrong_steps[i]);
}

static int compare_tallies(const void *first, const void *second)
{
    const Tally *a = first;
    const Tally *b = second;
    if (a->wrong != b->wrong)
        return a->wrong > b->wrong ? -1 : 1;
    if (a->page != b->page)
        return a->page < b->page ? -1 : 1;
    return (a->order > b->order) - (a->order < b->order);
}

/* "2 of the 5 students" */
static Phrase share_of(uint32_t part, uint32_t all)
{
    if (part < all)
        return phrase("%s of the %s students", phrase_number(part).text, phrase_number(all).text);
    if (all <= 2)
        return phrase(all == 1 ? "the one student" : "both students");
    return phrase("all %s students", phrase_number(all).text);
}

static void add_tally(const Collection *collection, const Tally *tally, Buffer *output)
{
    const Lesson *lesson = collection->lesson;
    const WrongStep *example = tally->example;
    uint32_t tried = 0;
    uint32_t chosen[MAX_OPTIONS + 1] = {0};
    size_t likeliest = 0;
    for (const CollectedFile *file = collection->files;
         file < collection->files + collection->count; file++) {
        if (file->status != FILE_COUNTS)
            continue;
        const PageWork *work = &file->pages[tally->page];
        tried += example ? work->steps.length > 0 : work->answer > 0;
        if (work->answer > 0 && work->answer != right_answer(lesson, tally->page) &&
            ++chosen[work->answer] > chosen[likeliest])
            likeliest = work->answer;
    }
    const Phrase what = !example            ? phrase("the question")
                        : example->step > 0 ? phrase("step %u", example->step)
                                            : phrase("a \"%s\" step", example->kind);
    buffer_add_format(output, "  Page %u (%s), %s: %s who %s\n", tally->page + 1,
                      phrase_name(text_of(lesson->pages[tally->page].title.text.text)).text,
                      what.text, share_of(tally->wrong, tried).text,
                      example ? "tried the task" : "answered");
    if (example)
        buffer_add_format(output, "    For example: %s\n", example->reason.text);
    else
        buffer_add_format(output, "    %s chose %zu; the right choice is %zu.\n",
                          phrase_count(chosen[likeliest], "student").text, likeliest,
                          right_answer(lesson, tally->page));
}

void collect_add_summary(const Collection *collection, Buffer *output)
{
    Tallies tallies = {0};
    uint32_t students = 0;
    uint32_t variants = 0;
    const CollectedFile *variant = NULL;
    for (const CollectedFile *file = collection->files;
         file < collection->files + collection->count; file++) {
        if (file->note.text[0])
            buffer_add_format(output, "%s: %s\n", phrase_escaped(text_of(file->name)).text,
                              file->note.text);
        if (file->status != FILE_COUNTS)
            continue;
        students++;
        if (file->is_for_variant && variants++ == 0)
            variant = file;
        count_file(&tallies, collection->lesson, file);
    }
    const uint32_t others = collection->count - students;
    buffer_add_format(output, "Collected the work of %s", phrase_count(students, "student").text);
    if (others > 0)
        buffer_add_format(output, "; %s %s not count", phrase_count(others, "file").text,
                          others == 1 ? "does" : "do");
    buffer_add(output, TEXT(".\n"));
    if (variant)
        buffer_add_format(output,
                          "Counted %s made when this lesson had another name or first title, such "
                          "as %s, for %s.\n",
                          phrase_count(variants, "file").text,
                          phrase_escaped(text_of(variant->name)).text, variant->lesson_name.text);
    if (tallies.count > 0) {
        buffer_add(output, TEXT("\nMost often wrong:\n"));
        qsort(tallies.items, tallies.count, sizeof *tallies.items, compare_tallies);
    }
    for (uint32_t i = 0; i < MIN(tallies.count, (uint32_t)MOST_LISTED); i++)
        add_tally(collection, &tallies.items[i], output);
    output->failed |= tallies.failed;
    free(tallies.items);
}
