library_sources += files(
  'animation_reader.c',
  'assets.c',
  'reader.c',
  'sheet_reader.c',
)
