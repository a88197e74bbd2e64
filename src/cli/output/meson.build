program_sources += files(
  'pattern.c',
  'render.c',
  'unpack.c',
  'unpack_layout.c',
  'writing.c',
)
