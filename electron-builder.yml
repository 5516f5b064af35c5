appId: app.encorevalley.game
productName: Encore Valley
artifactName: encore-valley-${version}-${os}-${arch}.${ext}
icon: assets/icons/icon.png
directories:
  output: dist
  buildResources: assets/icons

# Every package is bundled into out/, so no node_modules are shipped.
files:
  - out/main/**
  - out/preload/**
  - out/renderer/**
  - assets/icons/icon.png
  - '!out/main/cli.cjs'
  - '!**/*.map'
extraResources:
  - from: out/licences.txt
    to: licences.txt
npmRebuild: false
electronLanguages: [en, en-US, de, fr, es, pt-BR, pt_BR, zh-CN, zh_CN]
publish: null
toolsets:
  # This runtime is static. The default one needs libfuse2, which Ubuntu 24.04 does not install.
  appimage: 1.0.3

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Flipping a fuse breaks the signature, and Apple silicon will not run a binary without one.
  resetAdHocDarwinSignature: true

win:
  target: [{ target: nsis, arch: [x64] }]
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
  deleteAppDataOnUninstall: false

mac:
  category: public.app-category.simulation-games
  target: [{ target: dmg, arch: [arm64, x64] }]

linux:
  executableName: encore-valley
  category: Game
  maintainer: The Encore Valley project
  synopsis: Run a music festival, and keep its crowd alive
  target: [AppImage, deb, tar.gz]
