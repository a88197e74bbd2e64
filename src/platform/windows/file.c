#include "platform/file.h"

#include "platform/compiler.h"
#include "platform/paths.h"
#include "platform/system.h"
#include "platform/windows/wide.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <string.h>

/* An editor may save over a file while we have it open. */
static HANDLE open_handle(const char *path, DWORD access, DWORD disposition)
{
    wchar_t wide[KN_WIDE_PATH];
    return CreateFileW(kn_widen_path(path, wide), access,
                       FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, disposition,
                       FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

static uint64_t joined(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

static kn_file_status status_from(HANDLE handle)
{
    BY_HANDLE_FILE_INFORMATION file;
    if (GetFileType(handle) != FILE_TYPE_DISK || !GetFileInformationByHandle(handle, &file))
        return (kn_file_status){.kind = KN_SPECIAL_FILE};
    uint64_t index = joined(file.nFileIndexHigh, file.nFileIndexLow);
    kn_file_status status = {
        .kind = file.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? KN_FOLDER : KN_REGULAR_FILE,
        .size = joined(file.nFileSizeHigh, file.nFileSizeLow)};
    status.id = kn_file_id_of(file.dwVolumeSerialNumber, index);
    const uint64_t facts[] = {
        index, status.size,
        joined(file.ftLastWriteTime.dwHighDateTime, file.ftLastWriteTime.dwLowDateTime)};
    for (size_t i = 0; i < KN_COUNT(facts); i++)
        status.stamp = (status.stamp ^ facts[i]) * 0x9E3779B97F4A7C15U + 1;
    return status;
}

kn_file_status kn_file_status_of(const char *path)
{
    HANDLE handle = open_handle(path, 0, OPEN_EXISTING);
    if (handle == INVALID_HANDLE_VALUE)
        return (kn_file_status){0};
    kn_file_status status = status_from(handle);
    CloseHandle(handle);
    return status;
}

bool kn_is_link_loop(const char *path)
{
    return kn_file_status_of(path).kind == KN_NO_FILE &&
           GetLastError() == ERROR_CANT_RESOLVE_FILENAME;
}

bool kn_real_path(const char *path, char real[PATH_MAX])
{
    wchar_t wide[KN_WIDE_PATH];
    HANDLE handle = open_handle(path, 0, OPEN_EXISTING);
    if (handle == INVALID_HANDLE_VALUE)
        return false;
    /* Some virtual drives cannot name their files. */
    DWORD length = GetFinalPathNameByHandleW(handle, wide, KN_WIDE_PATH, 0);
    CloseHandle(handle);
    if (!length || length >= KN_WIDE_PATH)
        kn_widen_path(path, wide);
    if (!kn_narrow(wide, real, PATH_MAX))
        return false;
    kn_accept_path(real);
    return true;
}

static int adopt(HANDLE handle, int *descriptor)
{
    *descriptor = -1;
    if (handle == INVALID_HANDLE_VALUE)
        return kn_last_error();
    *descriptor = _open_osfhandle((intptr_t)handle, _O_BINARY);
    if (*descriptor >= 0)
        return 0;
    CloseHandle(handle);
    return EMFILE;
}

int kn_open_to_read(const char *path, int *descriptor, kn_file_status *status)
{
    *descriptor = -1;
    if (!*path)
        return ENOENT;
    HANDLE handle = open_handle(path, GENERIC_READ, OPEN_EXISTING);
    int error = adopt(handle, descriptor);
    if (!error)
        *status = status_from(handle);
    return error;
}

int kn_open_to_write(const char *path, bool is_new, int *descriptor)
{
    return adopt(open_handle(path, GENERIC_WRITE, is_new ? CREATE_NEW : OPEN_EXISTING), descriptor);
}

bool kn_is_device(const char *path)
{
    wchar_t wide[KN_WIDE_PATH];
    return wcsncmp(kn_widen_path(path, wide), L"\\\\.\\", 4) == 0;
}

int kn_make_folder(const char *path)
{
    wchar_t wide[KN_WIDE_PATH];
    return CreateDirectoryW(kn_widen_path(path, wide), NULL) ? 0 : kn_last_error();
}

int kn_replace_file(const char *from, const char *to)
{
    enum { TRIES = 5, MILLISECONDS_BETWEEN = 20 };
    wchar_t wide_from[KN_WIDE_PATH];
    wchar_t wide_to[KN_WIDE_PATH];
    kn_widen_path(from, wide_from);
    kn_widen_path(to, wide_to);
    /* A virus scanner holds a new file for a moment. */
    for (int tries = 1; !MoveFileExW(wide_from, wide_to, MOVEFILE_REPLACE_EXISTING); tries++) {
        int error = kn_last_error();
        if (tries == TRIES || (error != EACCES && error != EBUSY))
            return kn_is_folder(to) ? EISDIR : error;
        Sleep(MILLISECONDS_BETWEEN * (DWORD)tries);
    }
    return 0;
}

void kn_remove_file(const char *path)
{
    wchar_t wide[KN_WIDE_PATH];
    DeleteFileW(kn_widen_path(path, wide));
}

void kn_set_file_time(const char *path, bool now)
{
    /* Ninja counts from the year 2000, and FAT from 1980. */
    static const SYSTEMTIME long_ago = {.wYear = 2002, .wMonth = 1, .wDay = 1};
    FILETIME time;
    if (now)
        GetSystemTimeAsFileTime(&time);
    else
        SystemTimeToFileTime(&long_ago, &time);
    HANDLE handle = open_handle(path, FILE_WRITE_ATTRIBUTES, OPEN_EXISTING);
    if (handle == INVALID_HANDLE_VALUE)
        return;
    SetFileTime(handle, NULL, NULL, &time);
    CloseHandle(handle);
}

int kn_follow_links(char path[PATH_MAX])
{
    wchar_t wide[KN_WIDE_PATH];
    char real[PATH_MAX];
    DWORD attributes = GetFileAttributesW(kn_widen_path(path, wide));
    if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_REPARSE_POINT) &&
        kn_real_path(path, real))
        memcpy(path, real, PATH_MAX);
    return 0;
}
