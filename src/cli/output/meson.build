program_sources += files(
  'depfile.c',
  'pattern.c',
  'render.c',
  'sharing.c',
  'unpack.c',
  'unpack_layout.c',
  'writing.c',
)
