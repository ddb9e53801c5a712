/* Says how far a long search has got. */
#include "core/fillit/fillit.h"
#include "core/fillit/solve/fast.h"

enum { MAX_DECIMALS = 15 };

/* With two significant digits, however small the share is: "12%", "0.00034%". */
static Phrase percent(double share)
{
    int decimals = 0;
    double digits = share * 100;
    for (; digits > 0 && digits < 10 && decimals < MAX_DECIMALS; decimals++)
        digits *= 10;
    return phrase("%.*f%%", decimals, share * 100);
}

/* How much of the current square is searched, 0 to 1, if a piece's spots take equally long. */
static double backtrack_share(const FillitRun *run)
{
    FillitBoard free_cells = fillit_board_rectangle(run->side, run->side);
    double done = 0;
    double share = 1;
    for (uint32_t piece = 0; piece < run->depth; piece++) {
        const uint32_t shape = run->problem->shapes[piece];
        const FillitFreeCells shifted = fillit_free_cells(free_cells);
        FillitBoard fits = fillit_shape_fits(&shifted, shape, fillit_shape_spots(shape, run->side));
        share /= fillit_board_count(fits);
        for (uint32_t spot; fillit_board_next(&fits, &spot) && spot < run->spots[piece];)
            done += share;
        free_cells = fillit_board_without(free_cells, fillit_shape_at(shape, run->spots[piece]));
    }
    return done;
}

FillitProgress fillit_progress(const FillitRun *run)
{
    if (run->run.strategy != &fillit_fast) {
        const double share = backtrack_share(run);
        return (FillitProgress){
            share, phrase("Roughly %s of its arrangements are done.", percent(share).text)};
    }
    const uint32_t fixed = fillit_fast_run(&run->run)->fixed;
    const uint32_t count = run->problem->piece_count;
    return (FillitProgress){(double)fixed / count,
                            phrase("%u of %u pieces are fixed.", fixed, count)};
}
