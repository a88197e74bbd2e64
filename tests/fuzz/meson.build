# tests/fuzz/run builds these, with clang.
foreach name : ['animated', 'aseprite', 'commands', 'document', 'image', 'load']
  executable(
    name,
    'fuzz_@0@.c'.format(name),
    link_args: '-fsanitize=fuzzer',
    dependencies: core_dep,
    build_by_default: false,
  )
endforeach
