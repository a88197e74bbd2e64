unit_sources += files(
  'test_containers.c',
  'test_map.c',
  'test_names.c',
  'test_numbers.c',
  'test_paths.c',
  'test_text.c',
)
