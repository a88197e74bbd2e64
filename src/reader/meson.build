library_sources += files(
  'animation_reader.c',
  'assets.c',
  'project_files.c',
  'options.c',
  'reader.c',
  'request.c',
  'sheet_reader.c',
)
