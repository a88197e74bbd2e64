foreach name : ['render', 'role']
  install_data(name + '.c', install_dir: get_option('datadir') / 'doc/kineo/examples')
  if get_option('tests').enabled()
    executable('example-' + name, name + '.c', dependencies: kineo_dep)
  endif
endforeach
