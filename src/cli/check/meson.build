program_sources += files(
  'check.c',
)
