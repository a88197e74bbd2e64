datadir = get_option('datadir')

install_data('scene.schema.json', install_dir: datadir / 'kineo')
install_subdir('scenes', install_dir: datadir / 'kineo')
install_data(
  'demo/hero-animations.plist',
  'demo/hero.plist',
  'demo/hero.png',
  'demo/props.plist',
  'demo/props.png',
  install_dir: datadir / 'kineo/demo',
)

install_data(
  'completions/kineo.bash',
  rename: 'kineo',
  install_dir: datadir / 'bash-completion/completions',
)
install_data('completions/kineo.fish', install_dir: datadir / 'fish/vendor_completions.d')

# Debian's zsh looks in another folder under /usr than under /usr/local.
is_debian_package = get_option('prefix') == '/usr' and import('fs').exists('/etc/debian_version')
install_data(
  'completions/_kineo',
  install_dir: datadir / 'zsh' / (is_debian_package ? 'vendor-completions' : 'site-functions'),
)
