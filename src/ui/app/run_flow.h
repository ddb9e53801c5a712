/* From a program that the user picks in the window to its suite. None is run without a yes. */
#ifndef VIVARIUM_UI_APP_RUN_FLOW_H
#define VIVARIUM_UI_APP_RUN_FLOW_H

#include "ui/app/app.h"

/* Opens the file dialog, to pick a program. */
void run_flow_start(App *app);

/* Asks whether to run the destination's file, and ACTION_RUN may follow; or says why it cannot. */
void run_flow_ask(App *app, Destination to);

/* The same if the file is a program. If not, it is false and does nothing. */
bool run_flow_offer(App *app, Destination to);

/* Runs the program that the settings remember. */
void run_flow_repeat(App *app);

/* Once a picked program's puzzle is known: remembers it, opens its suite, and is true. */
bool run_flow_follow(App *app);

/* If the input that was refused is a program or a part of one, says that instead. */
void run_flow_explain_refusal(App *app);

#endif
