library_sources += files(
  'font.c',
  'sketch.c',
  'typefaces.c',
)
