project(
  'kineo',
  'c',
  version: '0.2.0',
  license: 'MIT',
  meson_version: '>=0.61',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=2'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_GNU_SOURCE',
  '-DKN_VERSION="@0@"'.format(meson.project_version()),
  cc.get_supported_arguments(
    # Fused multiply-adds round differently, and output must be the same on every CPU.
    '-ffp-contract=off',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
  ),
  language: 'c',
)
if get_option('b_sanitize') != 'none'
  add_project_arguments('-fno-sanitize-recover=all', language: 'c')
endif

is_windows = host_machine.system() == 'windows'
if is_windows
  add_project_arguments(
    '-DKINEO_EXPORTS',
    ['-include', meson.current_source_dir() / 'src/platform/windows/prelude.h'],
    # gcc spills AVX registers as if Windows aligned the stack for them.
    cc.get_supported_arguments('-Wa,-muse-unaligned-vector-move'),
    language: 'c',
  )
  # The limits on nesting assume this stack.
  add_project_link_arguments('-Wl,--stack,8388608', language: 'c')
endif

public_includes = include_directories('include')
includes = [public_includes, include_directories('src')]

# These are opened at run time (src/platform/library.h), so only their headers take part in the build.
run_time_headers = []
run_time_libraries = {'sdl2': '>=2.0.18', 'SDL2_image': '>=2.0.5', 'SDL2_ttf': '>=2.0.18'}
if not is_windows
  run_time_libraries += {'fontconfig': '>=2.13'}
endif
foreach name, version : run_time_libraries
  found = dependency(name, version: version, include_type: 'system')
  run_time_headers += found.partial_dependency(compile_args: true)
endforeach

library_dependencies = [
  cc.find_library('dl', required: false),
  cc.find_library('m', required: false),
  dependency('threads'),
  run_time_headers,
]
library_sources = []
program_dependencies = []
program_sources = []
subdir('src')

# The program and the tests use what libkineo hides, so all three are built from one archive.
core = static_library(
  'kineo-core',
  library_sources,
  include_directories: includes,
  dependencies: library_dependencies,
  gnu_symbol_visibility: 'hidden',
)
core_dep = declare_dependency(
  link_with: core,
  include_directories: includes,
  dependencies: library_dependencies,
)

libkineo = library(
  'kineo',
  objects: core.extract_objects(api_sources),
  link_with: core,
  dependencies: library_dependencies,
  version: meson.project_version(),
  soversion: is_windows ? '' : '0',
  install: true,
)
kineo_dep = declare_dependency(link_with: libkineo, include_directories: public_includes)
meson.override_dependency('kineo', kineo_dep)

# Each shared library adds about 0.1 ms to a start of under 2 ms, so the program takes the small
# ones from their archives where those are installed.
archives = []
foreach name : get_option('fast_start') ? ['deflate', 'gif', 'utf8proc', 'webpdemux', 'yaml'] : []
  archives += cc.find_library(name, static: true, required: false)
endforeach

kineo = executable(
  'kineo',
  program_sources,
  dependencies: [archives, core_dep, program_dependencies],
  install: true,
)
meson.override_find_program('kineo', kineo)

subdir('include')
subdir('data')
subdir('man')
subdir('examples')
subdir('tests')
