library_sources += files(
  'coverage.c',
  'outline.c',
  'polygon.c',
  'rasteriser.c',
  'span_avx2.c',
  'span_portable.c',
  'span_scalar.c',
)
