/* The log of a student's fillit: the pieces that it places and lifts, and the boards it prints. */
#ifndef VIVARIUM_FILLIT_LOG_LOG_H
#define VIVARIUM_FILLIT_LOG_LOG_H

#include "core/engine/log.h"
#include "core/fillit/judge/judge.h"

extern const LogRules fillit_log_rules;

/* The places in LogRules.words. */
enum { FILLIT_WORD_PLACE, FILLIT_WORD_LIFT, FILLIT_WORD_BOARD, FILLIT_WORD_READING };

/* A reading says what the two numbers of a @place mean. It is a set of these two bits. */
enum { FILLIT_COLUMN_FIRST = 1, FILLIT_FIRST_CELL = 2, FILLIT_READINGS = 4 };

/* A parsed line. Its word says which member is set. */
typedef union FillitLine {
    struct {
        uint8_t piece;      /* of @place and @lift; the input may not have it */
        int16_t numbers[2]; /* these and the size are clamped */
        int16_t size;
    };
    uint32_t board_line; /* of others: where the latest board since those two starts, or 0 */
} FillitLine;

/* What a @place lifts. In every case that is the piece itself, and all placed after it. */
typedef enum FillitLifting {
    FILLIT_LIFTS_IN_ORDER, /* the pieces keep one order, so this holds after its @lift too */
    FILLIT_LIFTS_PRINTED,  /* they do not, but every lift is printed */
    FILLIT_LIFTS_GUESSED,  /* neither, so it also lifts the pieces that it would overlap */
} FillitLifting;

typedef enum FillitFinding {
    FILLIT_FINDS_NOTHING_TO_DRAW,
    FILLIT_FINDS_OUTSIDE,
    FILLIT_FINDS_OVERLAP,
    FILLIT_FINDS_OTHER_BOARD,
    FILLIT_FINDS_PACKING_MISSED,
} FillitFinding;

typedef struct FillitLog {
    Log log;
    FillitProblem problem;
    FillitLine *lines; /* by their numbers */
    uint32_t places;
    uint32_t lifts;
    uint32_t max_side; /* of the squares that are drawn */
    uint32_t reading;
    FillitLifting lifting;
    FillitFinding finding;

    /* After a wrong answer: our packing, and the piece of it that was passed over, or NONE. */
    uint32_t right_side;
    uint32_t right_spots[FILLIT_MAX_PIECES];
    uint32_t missed;
} FillitLog;

/* The pieces that the lines so far have left on the board. It starts as zeros. */
typedef struct FillitPlaced {
    int32_t size;
    uint32_t pieces; /* a bit for each */
    uint32_t drawn;  /* those of them that lie within a FillitBoard, and so have a spot */
    uint8_t spots[FILLIT_MAX_PIECES];
    uint8_t stack[FILLIT_MAX_PIECES]; /* in order of placing; a piece stays here after its @lift */
    uint32_t height;
    FillitBoard covered; /* exact until two pieces overlap */
} FillitPlaced;

/* The top left corner of the box around a piece, which may lie outside any square. */
typedef struct FillitCorner {
    int32_t x;
    int32_t y;
} FillitCorner;

static inline FillitCorner fillit_corner_of(uint32_t spot)
{
    return (FillitCorner){(int32_t)fillit_x(spot), (int32_t)fillit_y(spot)};
}

/* The state of a replay. */
typedef struct FillitLogState {
    FillitPlaced placed;
    FillitPlaced before; /* the latest @place or @lift */
    FillitRun run;       /* the same board, with counters; see fillit_log_run */
} FillitLogState;

static inline const FillitLog *fillit_log(const Log *log)
{
    return (const FillitLog *)log;
}

/* A replay as one of our runs, for drawing. Its event is that of `line`, the latest step. */
FillitRun fillit_log_run(const FillitLog *log, const FillitLogState *state, uint32_t line);

/* read.c */

extern const LogWord fillit_log_words[];

/* Fills in the lines and what is counted of them. False when out of memory. */
bool fillit_log_read(FillitLog *log);

/* The readings that the @reading lines allow, as a bit for each. */
uint32_t fillit_log_allowed_readings(const FillitLog *log);

/* "row-col corner", as @reading takes it. */
Phrase fillit_reading_words(uint32_t reading);

/* The board of a @board, or of plain lines, that starts at a line. A letter of no piece is '#'. */
FillitSquare fillit_log_board(const FillitLog *log, uint32_t line);

/* The pieces whose letters are words of a plain line, as a bit for each. */
uint32_t fillit_log_named_pieces(const FillitLog *log, Text line);

/* placed.c */

/* Whether a line is a @place or a @lift, of a piece that the input has. */
static inline bool fillit_log_moves_piece(const FillitLog *log, uint32_t line)
{
    const int word = log->log.words[line - 1];
    return (word == FILLIT_WORD_PLACE || word == FILLIT_WORD_LIFT) &&
           log->lines[line].piece < log->problem.piece_count;
}

/* Plays such a line. True if it places a piece on another one. */
bool fillit_placed_play(FillitPlaced *placed, const FillitLog *log, uint32_t line);

/* The cells of a piece; none if it has no spot. */
FillitBoard fillit_placed_cells(const FillitPlaced *placed, const FillitLog *log, uint32_t piece);

/* The cells in which a printed board is not as the placed pieces make it. */
FillitBoard fillit_placed_differences(const FillitPlaced *placed, const FillitLog *log,
                                      const FillitSquare *board);

/* Where a @place puts its piece, by the log's reading. */
FillitCorner fillit_log_corner(const FillitLog *log, uint32_t line);
bool fillit_log_lies_within(const FillitLog *log, uint32_t line, int32_t size);

/* "row 0, column 3": the cell that the log's reading has for a piece with that corner. */
Phrase fillit_log_position(const FillitLog *log, uint32_t piece, FillitCorner corner);

/* Whether each square gets its pieces in one order; with `by_letter`, in that of their letters. */
bool fillit_log_keeps_order(const FillitLog *log, bool by_letter);

/* check.c and check_packing.c */

/* Picks the reading, and sets the finding and the remark. False when out of memory. */
bool fillit_log_check(FillitLog *log, const LogRequest *request);

/* For a whole log and a wrong answer: finds where the right packing was missed. */
void fillit_log_check_packing(FillitLog *log, const FillitRules *rules, const FillitSquare *answer);

/* write.c */

bool fillit_log_write_ours(const Log *theirs, const Strategy *strategy, Buffer *out,
                           Diagnostic *error);

#endif
