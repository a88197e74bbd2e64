library_sources += files(
  'batch.c',
  'file_names.c',
)
