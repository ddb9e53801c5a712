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

FillitProgress fillit_progress(const FillitRun *run)
{
    if (run->run.strategy == &fillit_backtrack) {
        const double share = fillit_backtrack_progress(run);
        return (FillitProgress){
            share, phrase("Roughly %s of its arrangements are done.", percent(share).text)};
    }
    const uint32_t fixed = fillit_fast_run(&run->run)->fixed;
    const uint32_t count = run->problem->piece_count;
    return (FillitProgress){(double)fixed / count,
                            phrase("%u of %u pieces are fixed.", fixed, count)};
}
