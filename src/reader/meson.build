library_sources += files(
  'animation_reader.c',
  'assets.c',
  'project_files.c',
  'reader.c',
  'sheet_reader.c',
)
