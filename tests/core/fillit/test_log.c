/* Logs of correct searches in many styles have no finding, and those of faulty ones name the step.
 */
#include "core/fillit/log/log.h"
#include "support/testing.h"

#define SQUARE "##..\n##..\n....\n....\n"
#define BAR "####\n....\n....\n....\n"
#define TEE ".#..\n###.\n....\n....\n"

enum { SEEDS = 30, MOST_PIECES = 6 };

typedef enum Order { BY_LETTER, BACKWARD, BY_CELL, ORDERS } Order;
typedef enum Board { NO_BOARD, LETTERS, HASHES, BOARDS } Board;
typedef enum Bug { NO_BUG, SKIPS_LAST_COLUMN, TESTS_THREE_CELLS, NEVER_ERASES, BUGS } Bug;

typedef struct Style {
    uint32_t reading;
    Order order;
    Board board;
    bool lifts;
    bool prunes; /* a piece starts after the previous one of its shape */
    int first_size;
    Bug bug;
} Style;

/* A student's search, which knows the line at which its bug first shows. */
typedef struct Search {
    Style style;
    FillitProblem problem;
    int size;
    char cells[FILLIT_CELLS];
    uint32_t spots[FILLIT_MAX_PIECES];
    Buffer log;
    uint32_t lines;
    uint32_t first_overlap;
    uint32_t first_kept; /* the line before the first lift that erased nothing */
} Search;

static const FillitShape *shape_of(const Search *search, uint32_t piece)
{
    return &fillit_shapes[search->problem.shapes[piece]];
}

static bool is_free(const Search *search, uint32_t piece, uint32_t spot, size_t cells)
{
    for (size_t i = 0; i < cells; i++)
        if (search->cells[spot + shape_of(search, piece)->cells[i]] != '.')
            return false;
    return true;
}

static bool fits(const Search *search, uint32_t piece, int x, int y)
{
    const FillitShape *shape = shape_of(search, piece);
    const Bug bug = search->style.bug;
    return x >= 0 && x + shape->width <= search->size - (bug == SKIPS_LAST_COLUMN) &&
           y + shape->height <= search->size &&
           is_free(search, piece, fillit_cell((uint32_t)x, (uint32_t)y),
                   FILLIT_SHAPE_CELLS - (bug == TESTS_THREE_CELLS));
}

static void paint(Search *search, uint32_t piece, char symbol)
{
    for (size_t i = 0; i < FILLIT_SHAPE_CELLS; i++)
        search->cells[search->spots[piece] + shape_of(search, piece)->cells[i]] = symbol;
}

static void print_rows(const Search *search, Board board, char end, Buffer *out)
{
    for (uint32_t y = 0; y < (uint32_t)search->size; y++) {
        for (uint32_t x = 0; x < (uint32_t)search->size; x++) {
            const char c = search->cells[fillit_cell(x, y)];
            buffer_add_char(out, (char)(board == HASHES && c != '.' ? '#' : c));
        }
        buffer_add_char(out, end);
    }
}

static void log_board(Search *search)
{
    if (search->style.board == NO_BOARD)
        return;
    buffer_add(&search->log, TEXT("@board "));
    print_rows(search, search->style.board, ' ', &search->log);
    buffer_add_char(&search->log, '\n');
    search->lines++;
}

static void place(Search *search, uint32_t piece, int x, int y)
{
    const uint32_t reading = search->style.reading;
    search->spots[piece] = fillit_cell((uint32_t)x, (uint32_t)y);
    x += reading & FILLIT_FIRST_CELL ? shape_of(search, piece)->cells[0] : 0;
    buffer_add_format(&search->log, "@place %c %d %d %d\n", fillit_letter(piece),
                      reading & FILLIT_COLUMN_FIRST ? x : y, reading & FILLIT_COLUMN_FIRST ? y : x,
                      search->size);
    search->lines++;
    if (!search->first_overlap && !is_free(search, piece, search->spots[piece], FILLIT_SHAPE_CELLS))
        search->first_overlap = search->lines;
    paint(search, piece, fillit_letter(piece));
    log_board(search);
}

static void lift(Search *search, uint32_t piece)
{
    if (search->style.bug != NEVER_ERASES)
        paint(search, piece, '.');
    else if (!search->first_kept)
        search->first_kept = search->lines;
    if (search->style.lifts)
        buffer_add_format(&search->log, "@lift %c\n", fillit_letter(piece));
    search->lines += search->style.lifts;
    log_board(search);
    search->spots[piece] = NONE;
}

// NOLINTNEXTLINE(misc-no-recursion)
static bool place_in_order(Search *search, uint32_t depth)
{
    const uint32_t count = search->problem.piece_count;
    if (depth == count)
        return true;
    const uint32_t piece = search->style.order == BACKWARD ? count - 1 - depth : depth;
    uint32_t spot = 0;
    for (uint32_t other = 0; search->style.prunes && other < count; other++)
        if (search->spots[other] != NONE && shape_of(search, other) == shape_of(search, piece))
            spot = MAX(spot, search->spots[other]);
    for (; spot < FILLIT_CELLS; spot++) {
        if (!fits(search, piece, (int)fillit_x(spot), (int)fillit_y(spot)))
            continue;
        place(search, piece, (int)fillit_x(spot), (int)fillit_y(spot));
        if (place_in_order(search, depth + 1))
            return true;
        lift(search, piece);
    }
    return false;
}

// NOLINTNEXTLINE(misc-no-recursion)
static bool fill_cell(Search *search, int index, uint32_t left, int holes)
{
    if (left == 0 || holes < 0)
        return left == 0;
    const int x = index % search->size;
    const int y = index / search->size;
    if (search->cells[fillit_cell((uint32_t)x, (uint32_t)y)] != '.')
        return fill_cell(search, index + 1, left, holes);
    for (uint32_t piece = 0; piece < search->problem.piece_count; piece++) {
        const int corner = x - shape_of(search, piece)->cells[0];
        if (search->spots[piece] != NONE || !fits(search, piece, corner, y))
            continue;
        place(search, piece, corner, y);
        if (fill_cell(search, index + 1, left - 1, holes))
            return true;
        lift(search, piece);
    }
    return fill_cell(search, index + 1, left, holes - 1);
}

/* A log, with the texts that it points into. */
typedef struct Opened {
    Buffer input;
    Buffer answer;
    Search search;
    Verdict verdict;
    Log *base;
    const FillitLog *log;
} Opened;

static void open_log(Opened *opened, const char *rules_name)
{
    const RuleSet *rules = NULL;
    for (size_t i = 0; rules_name && !rules; i++)
        if (strcmp(fillit_puzzle.rules[i]->name, rules_name) == 0)
            rules = fillit_puzzle.rules[i];
    const Answer answer = {
        .input = buffer_text(&opened->input), .text = buffer_text(&opened->answer), .rules = rules};
    REQUIRE(judge_check(&fillit_puzzle, &answer, &opened->verdict, IGNORED_ERROR));
    const LogRequest request = {answer.input, buffer_text(&opened->search.log), rules, answer.text,
                                &opened->verdict};
    opened->base = log_open(&fillit_puzzle, &request, IGNORED_ERROR);
    REQUIRE(opened->base);
    opened->log = fillit_log(opened->base);
}

static void close_log(Opened *opened)
{
    log_close(opened->base);
    buffer_free(&opened->input);
    buffer_free(&opened->answer);
    buffer_free(&opened->search.log);
}

static FillitProblem problem_of(uint32_t seed)
{
    return fillit_generate(1 + seed % MOST_PIECES, seed % 5 == 0 ? 2 : FILLIT_SHAPES, seed);
}

static void run_search(Opened *opened, Style style, uint32_t seed, const char *rules)
{
    *opened = (Opened){.search = {style, problem_of(seed), .size = style.first_size - 1}};
    Search *search = &opened->search;
    const uint32_t count = search->problem.piece_count;
    for (bool done = false; !done;) {
        search->size++;
        memset(search->cells, '.', sizeof search->cells);
        memset(search->spots, 0xFF, sizeof search->spots);
        const int holes = search->size * search->size - (int)count * FILLIT_SHAPE_CELLS;
        done =
            style.order == BY_CELL ? fill_cell(search, 0, count, holes) : place_in_order(search, 0);
    }
    fillit_print_problem(&search->problem, &opened->input);
    print_rows(search, LETTERS, '\n', &opened->answer);
    open_log(opened, rules);
}

static void open_texts(Opened *opened, const char *input, const char *answer, const char *log)
{
    *opened = (Opened){0};
    buffer_add(&opened->input, text_of(input));
    buffer_add(&opened->answer, text_of(answer));
    buffer_add(&opened->search.log, text_of(log));
    open_log(opened, NULL);
}

/* Returns the last step. */
static FillitRun replay(const Opened *opened)
{
    Run *run = log_replay_start(opened->base);
    REQUIRE(run);
    while (run->progress == PROGRESS_PAUSED) {
        run->strategy->advance(run, AT_STEP(run->position.step + 1));
        if (run->position.step < 20)
            assert_true(run->strategy->describe(run).sentence.text[0]);
    }
    const FillitRun end = fillit_log_run(opened->log, log_replay_state(run), opened->base->count);
    run_destroy(run);
    return end;
}

/* By 42's rules the answer of a search in another order is wrong, but none of its steps is. */
static void correct_searches_have_no_finding(void **state)
{
    (void)state;
    for (uint32_t kind = 0; kind < 2U * ORDERS * BOARDS * FILLIT_READINGS; kind++) {
        for (uint32_t seed = kind; seed < kind + SEEDS; seed++) {
            const Style style = {kind % FILLIT_READINGS,
                                 (Order)(kind / FILLIT_READINGS % ORDERS),
                                 (Board)(kind / FILLIT_READINGS / ORDERS % BOARDS),
                                 .lifts = kind >= FILLIT_READINGS * ORDERS * BOARDS,
                                 .prunes = seed % 7 < 3,
                                 .first_size = seed % 4 == 0 ? 1 : 2 * (1 + (seed % 6 > 1))};
            Opened opened;
            run_search(&opened, style, seed, seed % 11 < 5 ? "01edu" : "42");
            if (opened.base->finding_line > 0)
                fail_msg("kind %u, seed %u: %s", kind, seed, opened.base->finding.text);
            if (style.lifts || style.order != BY_CELL) {
                const FillitRun end = replay(&opened);
                assert_memory_equal(end.spots, opened.search.spots, sizeof end.spots);
            }
            close_log(&opened);
        }
    }
}

static void an_overlap_and_a_forgotten_lift_are_found_at_their_lines(void **state)
{
    (void)state;
    uint32_t overlaps = 0;
    uint32_t kept = 0;
    for (uint32_t seed = 0; seed < SEEDS * 4; seed++) {
        Style style = {seed / MOST_PIECES % FILLIT_READINGS, .lifts = true, .first_size = 2,
                       .bug = TESTS_THREE_CELLS};
        Opened opened;
        run_search(&opened, style, seed, NULL);
        assert_int_equal(opened.base->finding_line, opened.search.first_overlap);
        overlaps += opened.log->finding == FILLIT_FINDS_OVERLAP;
        close_log(&opened);

        style.bug = NEVER_ERASES;
        style.board = seed % 5 < 2 ? LETTERS : HASHES;
        run_search(&opened, style, seed, NULL);
        const uint32_t before = opened.search.first_kept;
        if (opened.log->finding == FILLIT_FINDS_OTHER_BOARD) {
            assert_int_equal(opened.base->finding_line, before + 2);
            assert_contains(opened.base->finding.text, "in 4 cells");
            kept++;
        } else {
            assert_int_equal(before, 0);
        }
        close_log(&opened);
    }
    assert_true(overlaps > SEEDS && kept > SEEDS);
}

/* Such a search misses the first piece that the right packing has in the last column. */
static void a_short_loop_misses_the_right_packing(void **state)
{
    (void)state;
    uint32_t found = 0;
    for (uint32_t seed = 0; seed < SEEDS * 4; seed++) {
        Opened opened;
        run_search(&opened,
                   (Style){seed / MOST_PIECES % FILLIT_READINGS, .lifts = seed % 5 < 2,
                           .first_size = 2, .bug = SKIPS_LAST_COLUMN},
                   seed, NULL);
        const FillitLog *log = opened.log;
        if (log->finding == FILLIT_FINDS_PACKING_MISSED && log->missed != NONE) {
            uint32_t piece = 0;
            while (fillit_x(log->right_spots[piece]) + shape_of(&opened.search, piece)->width <
                   log->right_side)
                piece++;
            assert_int_equal(log->missed, piece);
            found++;
        }
        assert_int_equal(log_has_mistake(opened.base), opened.verdict.grade != GRADE_RIGHT);
        close_log(&opened);
    }
    assert_true(found > SEEDS);
}

static void findings_name_the_line_and_the_cause(void **state)
{
    (void)state;
    static const char two[] = SQUARE "\n" BAR;
    static const char right[] = "AA..\nAA..\nBBBB\n....\n";
    static const char lower[] = "AA..\nAA..\n....\nBBBB\n";
    static const char larger[] = "AA...\nAA...\nBBBB.\n.....\n.....\n";
    static const struct {
        const char *answer;
        const char *log;
        uint32_t line;
        const char *words; /* of the finding, or else of the remark */
    } cases[] = {
        {lower, "@place A 0 0 4\n@place B 3 0 4\n", 2,
         "B passes over row 2, column 0 as @place counts (first cell, from 1: row 3, column 1)"},
        {larger, "@place A 0 0 4\n@place A 0 1 4\n@place A 0 0 5\n@place B 2 0 5\n", 2,
         "without placing B at row 2, column 0"},
        {larger, "@place A 0 0 4\n@place B 2 0 4\n@lift B\n@place A 0 0 5\n@place B 2 0 5\n", 3,
         "which was complete"},
        {larger, "@place A 0 0 3\n@place A 0 0 5\n@place B 2 0 5\n", 2, "4×4, was never tried"},
        {larger, "@place A 0 0 4\n@place B 2 0 4\n@lift B\n", 0, "how the answer is stored"},
        {"AA..\nAA..\nBBBB\nB...\n", "@place A 0 0 4\n@place B 3 0 4\n@place B 2 0 4\n", 0,
         "extra cells of B where that piece was placed before"},
        {"AA..\nAA..\nBBBB\nB...\n", "@place A 0 0 4\n@place B 2 0 4\n", 0,
         "how a piece is lifted"},
        {right, "@place A 0 0 4\n@place B 1 0 4\n@place B 2 0 4\n", 2, "overlaps A in 2 cells"},
        {right, "@place A 0 0 4\n@place B 4 0 4\n", 2, "puts B outside"},
        {right, "@place A -1 0 4\n", 1, "outside"},
        {right, "@place A 0 99999999999999999999999 4\n", 1, "outside"},
        {right, "@place A 0 0 -7\n", 1, "outside"},
        {right, "@place A 0 0 4\n@lift Z\n", 2, "no piece Z"},
        {right, "@place a 0 0 4\n@board aa.. a... .... ....\n", 2, "written or erased over it"},
        {right, "@place A 40 40 99999999999\n@place A 0 0 4\n", 0, "Only 16×16"},
        /* A board may come just before the line of its move. */
        {right, "@board xx.. xx.. .... ....\n@place A 0 0 4\n", 0, "row-col corner"},
        /* The skipped line may have placed or lifted anything. */
        {lower, "@place A 0 0 4\n@place B 2\n@place B 3 0 4\n", 0, ""},
        {right, "@place A 0 0 4\n@lift\n@place B 0 0 4\n", 0, ""},
        /* The program died, and might yet have tried the right size. */
        {"", "@place A 0 0 5\n@place B 2 0 5\n", 0, ""},
        {right, "@place A 0 0 4\n@place B 0 2 4\n", 0, "(@reading col-row corner)"},
        {right, "@reading row-col\n@place A 0 0 4\n@place B 0 2 4\n", 3, "puts B outside"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Opened opened;
        open_texts(&opened, two, cases[i].answer, cases[i].log);
        const Log *log = opened.base;
        assert_contains(cases[i].line > 0 ? log->finding.text : log->remark.text, cases[i].words);
        assert_int_equal(log->finding_line, cases[i].line);
        assert_int_equal(log_has_mistake(log), cases[i].line > 0 && cases[i].answer != right);
        replay(&opened);
        close_log(&opened);
    }
}

/* Read as a corner, the second line passes over the right spot; as a first cell, it is that spot.
 */
static void readings_that_fit_equally_well_must_agree(void **state)
{
    (void)state;
    static const char log[] = "@place A 0 0 4\n@place B 1 1 4\n";
    Opened opened;
    open_texts(&opened, BAR "\n" TEE, "AAAA\nAAAA\nAAAA\nAAAA\n", log);
    assert_int_equal(opened.base->finding_line, 0);
    assert_contains(opened.base->remark.text, "Another reading fits as well");
    close_log(&opened);
    open_texts(&opened, BAR "\n" TEE, "AAAA\nAAAA\nAAAA\nAAAA\n",
               phrase("%s@reading row-col corner\n", log).text);
    assert_int_equal(opened.base->finding_line, 2);
    close_log(&opened);
}

static void plain_lines_name_pieces_and_make_boards(void **state)
{
    (void)state;
    Opened opened;
    open_texts(&opened, SQUARE "\n" BAR, "",
               "try B\nAA.\nAA.\n...\nA A .\nA A . \n. . #\n\nAB\n@lift A\nend\n");
    const uint32_t starts[] = {0, 2, 2, 2, 5, 5, 5, 5, 5};
    for (uint32_t line = 1; line <= COUNT_OF(starts); line++)
        assert_int_equal(opened.log->lines[line].board_line, starts[line - 1]);
    assert_int_equal(opened.log->lines[11].board_line, 0);
    const FillitSquare board = fillit_log_board(opened.log, 5);
    assert_true(board.side == 3 && board.cells[fillit_cell(1, 1)] == 'A' &&
                board.cells[fillit_cell(2, 2)] == '#');
    assert_int_equal(fillit_log_named_pieces(opened.log, TEXT("a piece='B', Bad C x=1")), 2);
    close_log(&opened);
}

static void our_own_logs_have_no_finding_and_end_with_the_answer(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < SEEDS * 4; seed++) {
        const Strategy *strategy = fillit_puzzle.strategies[seed % 3];
        const FillitProblem problem = fillit_generate(
            1 + seed / 4 % (strategy == &fillit_fast ? 14 : MOST_PIECES), FILLIT_SHAPES, seed);
        Run *run = strategy_solve(&fillit_fast, &problem);
        REQUIRE(run);
        Opened ours = {0};
        fillit_print_problem(&problem, &ours.input);
        const FillitLog theirs = {.problem = problem, .lifts = seed / 2 % 2};
        REQUIRE(fillit_log_write_ours(&theirs.log, strategy, &ours.search.log, IGNORED_ERROR));
        open_log(&ours, NULL);
        assert_int_equal(ours.base->finding_line + ours.base->torn + ours.log->reading, 0);
        const FillitRun end = replay(&ours);
        assert_memory_equal(end.spots, fillit_run(run)->spots, sizeof end.spots);
        run_destroy(run);
        close_log(&ours);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(correct_searches_have_no_finding),
        cmocka_unit_test(an_overlap_and_a_forgotten_lift_are_found_at_their_lines),
        cmocka_unit_test(a_short_loop_misses_the_right_packing),
        cmocka_unit_test(findings_name_the_line_and_the_cause),
        cmocka_unit_test(readings_that_fit_equally_well_must_agree),
        cmocka_unit_test(plain_lines_name_pieces_and_make_boards),
        cmocka_unit_test(our_own_logs_have_no_finding_and_end_with_the_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
