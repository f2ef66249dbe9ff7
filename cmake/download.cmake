# A build for a download, which carries its libraries. scripts/build-libraries has put them in GAMENIGHT_LIBRARIES.
list(PREPEND CMAKE_PREFIX_PATH ${GAMENIGHT_LIBRARIES})
list(PREPEND CMAKE_FIND_ROOT_PATH ${GAMENIGHT_LIBRARIES})
set(ENV{PKG_CONFIG_LIBDIR} ${GAMENIGHT_LIBRARIES}/lib/pkgconfig)
include_directories(SYSTEM ${GAMENIGHT_LIBRARIES}/include)
add_compile_definitions(UTF8PROC_STATIC ZIP_STATIC)

# Their own packages would name /usr/include, which a cross-compiler must not see.
foreach(headers Boost::headers CLI11::CLI11 nlohmann_json::nlohmann_json tl::expected valijson)
  add_library(${headers} INTERFACE IMPORTED)
endforeach()

# These three do not say rightly what their static forms need.
set(lib ${GAMENIGHT_LIBRARIES}/lib)
add_library(SDL2_image::SDL2_image INTERFACE IMPORTED)
target_link_libraries(SDL2_image::SDL2_image INTERFACE ${lib}/libSDL2_image.a SDL2::SDL2)
add_library(SDL2_ttf::SDL2_ttf INTERFACE IMPORTED)
target_link_libraries(SDL2_ttf::SDL2_ttf INTERFACE ${lib}/libSDL2_ttf.a ${lib}/libfreetype.a ${lib}/libz.a SDL2::SDL2)
set(HPDF_LIBRARY ${lib}/libhpdfs.a ${lib}/libz.a)

add_link_options(-static-libgcc -static-libstdc++ -Wl,--gc-sections)
if(WIN32)
  add_link_options(-static)
endif()
