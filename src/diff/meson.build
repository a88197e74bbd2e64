library_sources += files(
  'animations.c',
  'cutout.c',
  'diff.c',
  'frames.c',
  'keyframes.c',
  'numbered.c',
  'picture.c',
  'version.c',
)
