#include "platform/folder.h"

#include "platform/windows/wide.h"

#include <stdio.h>
#include <wchar.h>

static kn_file_kind kind_of(const char *folder, const char *name, DWORD attributes)
{
    if (!(attributes & FILE_ATTRIBUTE_REPARSE_POINT))
        return attributes & FILE_ATTRIBUTE_DIRECTORY ? KN_FOLDER : KN_REGULAR_FILE;
    char path[PATH_MAX];
    int length = snprintf(path, sizeof path, "%s/%s", *folder ? folder : ".", name);
    return length < PATH_MAX ? kn_file_status_of(path).kind : KN_NO_FILE;
}

int kn_folder_visit(const char *path,
                    void (*visit)(void *context, const char *name, kn_file_kind kind),
                    void *context)
{
    wchar_t pattern[KN_WIDE_PATH];
    size_t length = wcslen(kn_widen_path(path, pattern));
    if (!length)
        return ENAMETOOLONG;
    wcscat(pattern, pattern[length - 1] == L'\\' ? L"*" : L"\\*");

    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileExW(pattern, FindExInfoBasic, &entry, FindExSearchNameMatch, NULL,
                                     FIND_FIRST_EX_LARGE_FETCH);
    if (search == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_FILE_NOT_FOUND ? 0 : kn_last_error();
    do {
        char name[MAX_PATH * 3];
        if (kn_narrow(entry.cFileName, name, sizeof name) && strcmp(name, ".") != 0 &&
            strcmp(name, "..") != 0)
            visit(context, name, kind_of(path, name, entry.dwFileAttributes));
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return 0;
}
