/* What the headers of WASI's C library leave out. The build puts this before every file. */
#ifndef VIVARIUM_UI_WEB_POSIX_MISSING_H
#define VIVARIUM_UI_WEB_POSIX_MISSING_H

char *realpath(const char *path, char *resolved);

#endif
