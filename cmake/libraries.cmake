if(GAMENIGHT_LIBRARIES)
  include(cmake/download.cmake)
else()
  find_package(Boost 1.81 REQUIRED)
  find_package(CLI11 REQUIRED)
  find_package(nlohmann_json 3.11 REQUIRED)
    find_package(SDL2_image REQUIRED)  # 2.6 or later; Debian's config states no version
  find_package(SDL2_ttf REQUIRED)
  find_package(tl-expected REQUIRED)
endif()
find_package(fmt REQUIRED)

find_package(PkgConfig REQUIRED)
find_package(pugixml REQUIRED)
find_package(SDL2 REQUIRED)

find_package(Threads REQUIRED)

find_path(PCG_INCLUDE_DIR pcg_random.hpp REQUIRED)
find_path(RAPIDJSON_INCLUDE_DIR rapidjson/encodedstream.h REQUIRED)
find_library(HPDF_LIBRARY hpdf REQUIRED)
find_library(STEMMER_LIBRARY stemmer REQUIRED)
pkg_check_modules(archives REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(pictures REQUIRED IMPORTED_TARGET pixman-1 stb libexif)
pkg_check_modules(qr_codes REQUIRED IMPORTED_TARGET qrcodegencpp)



include(cmake/utf8proc.cmake)
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
target_include_directories(gamenight::utf8proc INTERFACE ${UTF8PROC_INCLUDE_DIR})
