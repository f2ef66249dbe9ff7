# The program's icon, version and manifest. It opens no console.
enable_language(RC)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)

foreach(size 16 32 48 256)
  add_custom_command(OUTPUT icon-${size}.png DEPENDS assets/app-icon.svg
    COMMAND ${RSVG_CONVERT} -w ${size} -h ${size} -o icon-${size}.png ${PROJECT_SOURCE_DIR}/assets/app-icon.svg)
  list(APPEND icons ${PROJECT_BINARY_DIR}/icon-${size}.png)
endforeach()
add_custom_command(OUTPUT gamenight.ico DEPENDS ${icons} COMMAND ${ICOTOOL} --create -o gamenight.ico ${icons})

configure_file(packaging/gamenight.rc.in gamenight.rc @ONLY)
add_library(gamenight_resources OBJECT ${PROJECT_BINARY_DIR}/gamenight.rc)
set_source_files_properties(${PROJECT_BINARY_DIR}/gamenight.rc PROPERTIES
  OBJECT_DEPENDS "${PROJECT_BINARY_DIR}/gamenight.ico;${PROJECT_SOURCE_DIR}/packaging/gamenight.manifest")
# The resource compiler takes none of the C++ compiler's options.
set_target_properties(gamenight_resources PROPERTIES COMPILE_OPTIONS "")
target_link_libraries(gamenight PRIVATE gamenight_resources)
set_target_properties(gamenight PROPERTIES WIN32_EXECUTABLE ON)
