unit_sources += files(
  'one_node.c',
  'test_animation_scene.c',
  'test_ease.c',
  'test_folding.c',
  'test_properties.c',
  'test_stage.c',
)
