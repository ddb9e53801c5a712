/* Opens a log, plays its events and describes them. */
#include "core/fillit/log/log.h"

#include <stdlib.h>

static bool open_log(Log *base, const LogRequest *request, Diagnostic *error)
{
    FillitLog *log = (FillitLog *)base;
    const FillitStrictness strictness = fillit_rules_of(request->rules)->strictness;
    if (!fillit_parse(request->input, strictness, &log->problem, &(Notes){0}, error))
        return false;
    return (fillit_log_read(log) && fillit_log_check(log, request)) || FAIL_NO_MEMORY(error);
}

static void close_log(Log *log)
{
    free(((FillitLog *)log)->lines);
}

static size_t state_size(const Log *log)
{
    (void)log;
    return sizeof(FillitLogState);
}

/* Until the first @place, the square is the smallest that has enough cells. */
static void start_run(FillitRun *run, const FillitLog *log)
{
    if (!run->problem)
        fillit_run_start(run, NULL, &log->problem);
}

static void play(const Log *base, void *replay, const LogLine *line)
{
    const FillitLog *log = fillit_log(base);
    if (!fillit_log_moves_piece(log, line->number))
        return;
    FillitLogState *state = replay;
    FillitRun *run = &state->run;
    const FillitPlaced *placed = &state->placed;
    const uint32_t piece = log->lines[line->number].piece;
    start_run(run, log);
    state->before = *placed;
    fillit_placed_play(&state->placed, log, line->number);
    run->run.position.step = line->number;
    if (line->word == FILLIT_WORD_PLACE)
        run->side = (uint32_t)CLAMP(placed->size, 1, FILLIT_MAX_SIDE);
    const uint32_t lifted = state->before.drawn & (~placed->drawn | 1U << piece);
    for (uint32_t rest = lifted; rest != 0; rest &= rest - 1) {
        fillit_run_lift(run, (uint32_t)__builtin_ctz(rest));
        run->backtracks++;
    }
    if (placed->drawn >> piece & 1)
        fillit_run_put(run, piece, placed->spots[piece]);
}

FillitRun fillit_log_run(const FillitLog *log, const FillitLogState *state, uint32_t line)
{
    FillitRun run = state->run;
    start_run(&run, log);
    run.run.position.step = line;
    run.run.progress = line == log->log.count ? PROGRESS_FINISHED : PROGRESS_PAUSED;
    if (line == 0 || !fillit_log_moves_piece(log, line))
        return run;
    const uint32_t piece = log->lines[line].piece;
    const bool was_down = state->before.drawn >> piece & 1;
    if (state->placed.drawn >> piece & 1) {
        run.event = (FillitEvent){FILLIT_PLACED, piece, run.spots[piece], FILLIT_NO_PRUNE};
        if (was_down && state->before.size == state->placed.size)
            run.from = state->before.spots[piece];
    } else if (was_down && log->log.words[line - 1] == FILLIT_WORD_LIFT) {
        run.event =
            (FillitEvent){FILLIT_LIFTED, piece, state->before.spots[piece], FILLIT_NO_PRUNE};
    }
    return run;
}

static Phrase describe_place(const FillitLog *log, const FillitLogState *state, const LogLine *line)
{
    const uint32_t piece = log->lines[line->number].piece;
    const FillitPlaced *placed = &state->placed;
    const char letter = fillit_letter(piece);
    if (!(placed->drawn >> piece & 1))
        return phrase("Piece %c is placed where it cannot be drawn: %s.", letter,
                      phrase_name(line->arguments).text);
    const Phrase position = fillit_log_position(log, piece, fillit_log_corner(log, line->number));
    if (placed->size != state->before.size)
        return phrase("A new square starts with piece %c at %s.", letter, position.text);
    const uint32_t lifted = state->before.pieces & ~placed->pieces;
    Phrase sentence =
        phrase("Piece %c %s %s", letter,
               state->before.pieces >> piece & 1 ? "moves to" : "is placed at", position.text);
    if (lifted != 0 && (lifted & (lifted - 1)) == 0)
        phrase_add(&sentence, ", so piece %c was lifted",
                   fillit_letter((uint32_t)__builtin_ctz(lifted)));
    else if (lifted != 0)
        phrase_add(&sentence, ", so %d pieces were lifted", __builtin_popcount(lifted));
    phrase_add(&sentence, ".");
    return sentence;
}

static Phrase describe(const Log *base, const void *replay, const LogLine *line)
{
    const FillitLog *log = fillit_log(base);
    const FillitLogState *state = replay;
    if (line->word == FILLIT_WORD_READING)
        return phrase("The program says how its @place is to be read.");
    if (line->word == FILLIT_WORD_BOARD)
        return phrase("The program prints its board.");
    const uint32_t piece = log->lines[line->number].piece;
    if (piece >= log->problem.piece_count)
        return phrase("There is no piece %c.", fillit_letter(piece));
    if (line->word == FILLIT_WORD_PLACE)
        return describe_place(log, state, line);
    return phrase("Piece %c is %s.", fillit_letter(piece),
                  state->before.pieces >> piece & 1 ? "lifted" : "already off the board");
}

const LogRules fillit_log_rules = {
    .words = fillit_log_words,
    .print = "fprintf(stderr, \"@place %c %d %d %d\\n\", letter, row, col, size);",
    .where = "where a piece that fits is put on the board",
    .size = sizeof(FillitLog),
    .open = open_log,
    .close = close_log,
    .state_size = state_size,
    .play = play,
    .describe = describe,
    .write_ours = fillit_log_write_ours,
};
