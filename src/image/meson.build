library_dependencies += [dependency('libdeflate')]

library_sources += files(
  'codec.c',
  'codecs/png.c',
  'decode.c',
  'deflate/block.c',
  'deflate/block_header.c',
  'deflate/huffman.c',
  'deflate/match.c',
  'image.c',
  'inflate.c',
  'png/chunk_writer.c',
  'png/chunks.c',
  'png/expand.c',
  'png/filter.c',
  'png/rows.c',
  'png/unfilter.c',
  'png_write.c',
)
