cmake_minimum_required(VERSION 3.22)
project(gamenight VERSION 0.1.0 LANGUAGES CXX)

option(GAMENIGHT_TESTS "Build the tests" ON)
option(GAMENIGHT_WERROR "Treat the compiler's warnings as errors" OFF)
option(CMAKE_UNITY_BUILD "Compile sources in groups, which parses the library headers once a group" ON)
option(GAMENIGHT_FUZZ "Build for libFuzzer, which needs clang" OFF)
set(GAMENIGHT_SANITIZE "" CACHE STRING "Sanitisers to build with, such as address,undefined or thread")
set(GAMENIGHT_UNITY_SIZE 7 CACHE STRING "In a unity build, how many sources of screens or tests are compiled as one")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(cmake/compiler.cmake)
include(cmake/libraries.cmake)
include(cmake/layers.cmake)
include(cmake/resources.cmake)

# A layer is a folder of src/. It may include only the layers that it names, which scripts/check-layers enforces.
add_layer(core)
add_layer(text core)
add_layer(platform core)
add_layer(json text platform)
add_layer(sim json)
add_layer(play sim)
add_layer(storage play)
add_layer(phones storage)
add_layer(search text)
add_layer(ui text platform)
add_layer(shell phones search ui)

target_include_directories(gamenight_core SYSTEM PRIVATE ${PCG_INCLUDE_DIR})
target_link_libraries(gamenight_core PUBLIC $<BUILD_INTERFACE:tl::expected>)
target_link_libraries(gamenight_text PUBLIC fmt::fmt PRIVATE gamenight::utf8proc)
target_link_libraries(gamenight_platform PRIVATE $<BUILD_INTERFACE:gamenight_fallback>)
target_include_directories(gamenight_json SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIR})
target_link_libraries(gamenight_json PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
target_link_libraries(gamenight_sim PRIVATE Threads::Threads)
target_link_libraries(gamenight_phones PRIVATE Boost::headers Threads::Threads)
# Beast takes long to compile, so its files stay apart from the rest of the layer.
set_source_files_properties(src/phones/server.cpp src/phones/client.cpp PROPERTIES UNITY_GROUP sockets)
allow_fences(gamenight_phones)
target_link_libraries(gamenight_search PRIVATE ${STEMMER_LIBRARY})
target_link_libraries(gamenight_shell PRIVATE PkgConfig::qr_codes PkgConfig::archives ${HPDF_LIBRARY})
target_link_libraries(gamenight_ui
  PUBLIC SDL2::SDL2 SDL2_image::SDL2_image SDL2_ttf::SDL2_ttf Threads::Threads
  PRIVATE PkgConfig::pictures pugixml::pugixml)

file(GLOB games CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src/games src/games/*)
foreach(game IN LISTS games)
  add_game(${game} src/games/${game})
endforeach()
list(TRANSFORM games PREPEND gamenight_ OUTPUT_VARIABLE game_targets)
list(TRANSFORM game_targets APPEND _screens OUTPUT_VARIABLE screen_targets)

# The library for other programs, which links no SDL.
add_part(api src/app/api.cpp src/app/games.cpp)
target_link_libraries(gamenight_api PUBLIC ${game_targets})
target_include_directories(gamenight_api PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(gamenight_api INTERFACE cxx_std_17)
compile_as_headless(gamenight_api)

file(GLOB commands CONFIGURE_DEPENDS src/app/commands/*.cpp)
add_part(app src/app/screens.cpp ${commands})
target_link_libraries(gamenight_app PUBLIC gamenight_api ${screen_targets})
compile_as_screens(gamenight_app)

add_library(gamenight_main OBJECT src/app/main.cpp)
target_link_libraries(gamenight_main PUBLIC gamenight_app CLI11::CLI11)
target_compile_definitions(gamenight_main PRIVATE GAMENIGHT_VERSION="${PROJECT_VERSION}")
# CLI11 takes long to optimise, and runs once.
target_compile_options(gamenight_main PRIVATE -O0)

# The linker keeps the first copy of each template that it meets, so the fully optimised code must come first.
set(optimised json text play storage ui ${games})
list(TRANSFORM optimised REPLACE ".+" "$<TARGET_OBJECTS:gamenight_\\0>")
add_executable(gamenight ${optimised})
target_link_libraries(gamenight PRIVATE gamenight_main)

foreach(tool fit_kilta_weights fit_kilta_network balance_wilds)
  add_executable(${tool} EXCLUDE_FROM_ALL tools/${tool}.cpp)
  target_link_libraries(${tool} PRIVATE gamenight_api)
endforeach()

include(cmake/install.cmake)

if(GAMENIGHT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
