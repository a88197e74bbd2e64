#include "platform/windows/wide.h"

#include <io.h>
#include <wchar.h>

const wchar_t *kn_widen_path(const char *path, wchar_t wide[KN_WIDE_PATH])
{
    wchar_t given[PATH_MAX];
    wchar_t full[PATH_MAX];
    wide[0] = 0;
    if (!MultiByteToWideChar(CP_UTF8, 0, *path ? path : ".", -1, given, PATH_MAX))
        return wide;
    DWORD length = GetFullPathNameW(given, PATH_MAX, full, NULL);
    if (!length || length >= PATH_MAX)
        return wide;
    if (full[1] == L':')
        return wcscat(wcscpy(wide, L"\\\\?\\"), full);
    if (full[2] == L'.' || full[2] == L'?')
        return wcscpy(wide, full);
    return wcscat(wcscpy(wide, L"\\\\?\\UNC"), full + 1);
}

bool kn_narrow(const wchar_t *wide, char *text, int size)
{
    return WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL) > 0;
}

HANDLE kn_handle_of(int descriptor)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the C library hands it out as a number. */
    return (HANDLE)_get_osfhandle(descriptor);
}

int kn_last_error(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_INVALID_NAME:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
        return ENOENT;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT:
        return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return EBUSY;
    case ERROR_DIRECTORY:
        return ENOTDIR;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_NOT_ENOUGH_MEMORY:
    case ERROR_OUTOFMEMORY:
        return ENOMEM;
    default:
        return EIO;
    }
}
