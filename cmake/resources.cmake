# Lays the program's resources out in the build folder as they are installed, so that it finds them in one way.

# The program looks for this name above its own folder, so it does not follow CMAKE_INSTALL_DATADIR.
set(resource_dir share/gamenight)
set(built_resources ${PROJECT_BINARY_DIR}/${resource_dir})

file(MAKE_DIRECTORY ${built_resources}/fonts)
foreach(folder data assets)
  file(RELATIVE_PATH original ${built_resources} ${PROJECT_SOURCE_DIR}/${folder})
  file(CREATE_LINK ${original} ${built_resources}/${folder} SYMBOLIC)
endforeach()

# To use fonts that lie elsewhere, give their folder in CMAKE_PREFIX_PATH.
function(copy_font family)
  string(TOLOWER ${family} package)
  set(places share/fonts/truetype/${package} share/fonts/${package} share/fonts/${package}-fonts share/fonts/TTF Library/Fonts)
  foreach(style IN LISTS ARGN)
    find_file(FONT_${family}_${style} ${family}-${style}.ttf PATHS /usr / $ENV{HOME} PATH_SUFFIXES ${places}
      NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    configure_file(${FONT_${family}_${style}} ${built_resources}/fonts/${family}-${style}.ttf COPYONLY)
  endforeach()
  find_file(FONT_${family}_LICENCE NAMES OFL.txt copyright PATHS /usr NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
    PATH_SUFFIXES share/doc/fonts-${package} share/licenses/${package}-fonts share/licenses/ttf-${package})
  if(FONT_${family}_LICENCE)
    configure_file(${FONT_${family}_LICENCE} ${built_resources}/fonts/${family}-licence.txt COPYONLY)
  else()
    message(WARNING "Before passing this build on, set FONT_${family}_LICENCE to the licence of ${family}.")
  endif()
endfunction()

copy_font(Lato Regular Bold Italic)
copy_font(Vollkorn Bold)

add_library(gamenight_fallback STATIC cmake/fallback_folder.cpp)
target_compile_definitions(gamenight_fallback PRIVATE GAMENIGHT_FALLBACK_FOLDER="${built_resources}")
