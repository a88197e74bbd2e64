library_sources += files(
  'file.c',
  'file_writer.c',
  'folder.c',
  'libc.c',
  'library.c',
  'process.c',
  'stream.c',
  'terminal.c',
  'threads.c',
)
