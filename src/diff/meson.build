library_sources += files(
  'animations.c',
  'cutout.c',
  'diff.c',
  'frames.c',
  'picture.c',
  'version.c',
)
