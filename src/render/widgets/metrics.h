/* The sizes that all screens share, in layout units. */
#ifndef VIVARIUM_RENDER_WIDGETS_METRICS_H
#define VIVARIUM_RENDER_WIDGETS_METRICS_H

#define SCREEN_MARGIN 20.0 /* from the side of a bar, a panel or a stage to its contents */
#define CONTROL_HEIGHT 30.0
#define CONTROL_GAP 8.0 /* between two buttons */
#define GROUP_GAP 10.0  /* between controls of different kinds */
#define CORNER_RADIUS 7.0

#endif
