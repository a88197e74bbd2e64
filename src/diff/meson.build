library_sources += files(
  'animations.c',
  'cutout.c',
  'diff.c',
  'frames.c',
  'keyframes.c',
  'left_out.c',
  'numbered.c',
  'picture.c',
  'version.c',
)
