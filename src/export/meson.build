library_sources += files(
  'batch.c',
  'change.c',
  'contact_sheet.c',
  'export.c',
  'file_names.c',
  'pipeline.c',
  'stream.c',
  'timing.c',
)

# Only the program writes animated files, so the library does not depend on cgif.
program_dependencies += [dependency('cgif'), dependency('libwebp')]
program_sources += files(
  'film.c',
  'films/apng.c',
  'films/gif.c',
  'films/webp.c',
)
