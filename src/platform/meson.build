library_sources += files('file.c', 'file_writer.c', 'library.c', 'threads.c')

if is_windows
  library_sources += files(
    'windows/file.c',
    'windows/folder.c',
    'windows/fonts.c',
    'windows/libc.c',
    'windows/library.c',
    'windows/locks.c',
    'windows/paths.c',
    'windows/process.c',
    'windows/stream.c',
    'windows/wide.c',
  )
else
  library_sources += files(
    'posix/file.c',
    'posix/folder.c',
    'posix/fonts.c',
    'posix/libc.c',
    'posix/library.c',
    'posix/paths.c',
    'posix/process.c',
    'posix/stream.c',
    'posix/terminal.c',
  )
endif
