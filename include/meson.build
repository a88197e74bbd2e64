install_headers('kineo/kineo.h', subdir: 'kineo')

# Given the library itself, meson would make every user install our dependencies' headers too.
is_shared = get_option('default_library') == 'shared'
import('pkgconfig').generate(
  name: 'kineo',
  description: 'Load, play and draw sprite sheets, animations and scenes',
  libraries: is_shared ? ['-L${libdir}', '-lkineo'] : libkineo,
)
