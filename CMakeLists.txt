cmake_minimum_required(VERSION 3.22)
project(gamenight VERSION 0.1.0 LANGUAGES CXX)

option(GAMENIGHT_TESTS "Build the tests" ON)
option(GAMENIGHT_WERROR "Treat the compiler's warnings as errors" OFF)
option(GAMENIGHT_SANITIZE "Build with ASan and UBSan" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(cmake/compiler.cmake)

find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(SDL2 REQUIRED)
find_package(SDL2_image REQUIRED)  # 2.6 or later; Debian's config states no version
find_package(SDL2_ttf REQUIRED)
find_package(Threads REQUIRED)
find_package(tl-expected REQUIRED)
find_path(PCG_INCLUDE_DIR pcg_random.hpp REQUIRED)

# A layer is a folder of src/. It may include only the layers that it links, which scripts/check-layers enforces.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.cpp)
  add_library(gamenight_${name} STATIC ${sources})
  target_include_directories(gamenight_${name} PUBLIC src)
  list(TRANSFORM ARGN PREPEND gamenight_)
  target_link_libraries(gamenight_${name} PUBLIC ${ARGN})
endfunction()

add_layer(core)
add_layer(kilta core)
add_layer(wilds core)
add_layer(text kilta wilds)
add_layer(formats text)
add_layer(bots text)
add_layer(session formats bots)
add_layer(api session)
add_layer(ui core)
add_layer(screens session ui)

target_include_directories(gamenight_core SYSTEM PRIVATE ${PCG_INCLUDE_DIR})
target_link_libraries(gamenight_core PUBLIC tl::expected)
target_link_libraries(gamenight_text PUBLIC fmt::fmt)
target_link_libraries(gamenight_formats PRIVATE nlohmann_json::nlohmann_json)
target_link_libraries(gamenight_bots PRIVATE Threads::Threads)
# Fused multiplication rounds differently, and a seed must give the same game on every machine.
target_compile_options(gamenight_bots PRIVATE -ffp-contract=off)
target_compile_definitions(gamenight_session PRIVATE GAMENIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_include_directories(gamenight_api PUBLIC include)
target_link_libraries(gamenight_ui PUBLIC SDL2::SDL2 SDL2_image::SDL2_image SDL2_ttf::SDL2_ttf Threads::Threads)

file(GLOB commands CONFIGURE_DEPENDS src/cli/*.cpp)
add_executable(gamenight ${commands})
target_link_libraries(gamenight PRIVATE gamenight_screens CLI11::CLI11)
target_compile_definitions(gamenight PRIVATE GAMENIGHT_VERSION="${PROJECT_VERSION}")

add_executable(fit_kilta_weights EXCLUDE_FROM_ALL tools/fit_kilta_weights.cpp)
target_link_libraries(fit_kilta_weights PRIVATE gamenight_session)

add_executable(balance_wilds EXCLUDE_FROM_ALL tools/balance_wilds.cpp)
target_link_libraries(balance_wilds PRIVATE gamenight_session)

if(GAMENIGHT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
