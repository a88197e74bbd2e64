install_man('kineo.1', 'libkineo.3', 'kineo-scene.5', 'kineo-check.7')
