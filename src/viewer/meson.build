# The unit tests build these too.
viewer_sources = files(
  'atlas.c',
  'camera.c',
  'files.c',
  'grid.c',
  'keyboard.c',
  'keys.c',
  'layout.c',
  'loaded_job.c',
  'playhead.c',
  'pointer.c',
  'role_control.c',
  'shrink.c',
  'snapshot.c',
  'status.c',
  'theme.c',
  'timebar.c',
  'viewer.c',
  'watch.c',
  'window/atlas_view.c',
  'window/bars.c',
  'window/drawing.c',
  'window/events.c',
  'window/grid_view.c',
  'window/overlays.c',
  'window/panels.c',
  'window/role_overlay.c',
  'window/screen.c',
  'window/sdl.c',
  'window/shapes.c',
  'window/single_view.c',
  'window/timeline.c',
  'window/window.c',
  'window/x11_scale.c',
)
program_sources += viewer_sources + files(
  'terminal/lines.c',
  'terminal/printer.c',
  'terminal/terminal.c',
)

# Opened at run time, like SDL2.
chafa = dependency('chafa', include_type: 'system')
program_dependencies += chafa.partial_dependency(compile_args: true)
