library_sources += files(
  'animation_reader.c',
  'assets.c',
  'cells.c',
  'options.c',
  'project_files.c',
  'reader.c',
  'request.c',
  'sheet_reader.c',
)
