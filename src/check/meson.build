library_sources += files(
  'report.c',
)
