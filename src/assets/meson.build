library_sources += files(
  'animation.c',
  'texture.c',
)
