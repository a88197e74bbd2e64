library_sources += files(
  'coverage.c',
  'outline.c',
  'polygon.c',
  'rasteriser.c',
  'span_scalar.c',
)
