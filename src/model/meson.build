library_sources += files(
  'animation.c',
  'animation_cache.c',
  'frame_cache.c',
  'inference.c',
  'texture.c',
)
