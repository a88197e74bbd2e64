library_sources += files(
  'elsewhere.c',
  'folder_index.c',
  'locate.c',
  'root.c',
  'variants.c',
  'walk.c',
)
