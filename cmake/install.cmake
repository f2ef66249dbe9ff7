# What `cmake --install` and CPack put where. Nothing installed holds the prefix, so the whole may be moved.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/gamenight)

install(TARGETS gamenight)
install(DIRECTORY data assets ${built_resources}/fonts DESTINATION ${resource_dir})
install(FILES packaging/gamenight.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES assets/app-icon.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME gamenight.svg)
install(FILES packaging/gamenight.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(DIRECTORY docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)

# The library: the public header, and the layers below it, of which none uses SDL.
set(library_layers core text platform json sim play storage api)
list(TRANSFORM library_layers PREPEND gamenight_)
list(TRANSFORM game_targets APPEND _rules OUTPUT_VARIABLE rules_targets)
list(APPEND library_layers ${game_targets} ${rules_targets})
set_target_properties(gamenight_api PROPERTIES EXPORT_NAME gamenight)
install(TARGETS ${library_layers} EXPORT gamenight
  ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/gamenight
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/ TYPE INCLUDE)
install(EXPORT gamenight NAMESPACE gamenight:: FILE gamenight-targets.cmake DESTINATION ${package_dir})
configure_package_config_file(cmake/gamenight-config.cmake.in gamenight-config.cmake
  INSTALL_DESTINATION ${package_dir} PATH_VARS resource_dir)
write_basic_package_version_file(gamenight-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/gamenight-config.cmake ${PROJECT_BINARY_DIR}/gamenight-config-version.cmake
  cmake/fallback_folder.cpp cmake/utf8proc.cmake DESTINATION ${package_dir})

set(CPACK_GENERATOR DEB)
# Debian wants an address, and the project has none.
set(CPACK_PACKAGE_CONTACT "The Game Night developers <no-address@example.org>")
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/debian.cmake)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "two tabletop games on one screen")
set(CPACK_PACKAGE_DESCRIPTION "Kilta is a deck-building race for two to four, and Leviathan Wilds a
co-operative climb up a giant for one to four. Every rule is enforced, bots can
take any seat, and all texts are in English and Finnish.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# The section games is for programs in /usr/games.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS libfmt-dev)
include(CPack)
