# The unit tests use these.
library_sources += files(
  'layout/boxes.c',
  'layout/search.c',
  'layout/skyline.c',
  'scale.c',
)

# The viewer saves through these, so its unit tests build them too.
packing_sources = files(
  'cells.c',
  'fit_animations.c',
  'fit_frames.c',
  'fit_names.c',
  'gather.c',
  'keep.c',
  'mod_advice.c',
  'packing.c',
  'paint.c',
  'pages.c',
  'pieces.c',
  'repaint.c',
  'save.c',
  'sheet.c',
  'targets.c',
  'timing.c',
  'writers/aseprite.c',
  'writers/beat.c',
  'writers/cocos_animations.c',
  'writers/cocos_sheet.c',
  'writers/godot.c',
  'writers/libgdx.c',
  'writers/phaser.c',
  'writers/sparrow.c',
  'writers/texturepacker.c',
)
program_sources += packing_sources
