/* Between our UTF-8 and the system's own calls. */
#ifndef KN_PLATFORM_WINDOWS_WIDE_H
#define KN_PLATFORM_WINDOWS_WIDE_H

#include <errno.h>
#include <stdbool.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

enum { KN_WIDE_PATH = PATH_MAX + 16 };

/* The absolute form that may be longer than MAX_PATH. "" is the current folder. If it fails, the
 * result is "" and so fails whatever call is made with it. */
const wchar_t *kn_widen_path(const char *path, wchar_t wide[KN_WIDE_PATH]);

bool kn_narrow(const wchar_t *wide, char *text, int size);

HANDLE kn_handle_of(int descriptor);

/* GetLastError, as an errno value. */
int kn_last_error(void);

#endif
