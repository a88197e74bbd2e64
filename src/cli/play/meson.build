program_sources += files(
  'play.c',
)
