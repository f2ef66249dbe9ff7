find_package(Catch2 REQUIRED)
if(WIN32)
  add_library(rapidcheck INTERFACE)
else()
  find_package(rapidcheck REQUIRED)
endif()

if(NOT TARGET valijson)
  find_package(valijson REQUIRED)
endif()

include(Catch)

# The folders here mirror src/. Whatever tests a screen is apart, so that a change to the rules need not link SDL.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/tests/(third_game/games/|fuzz/fuzzer)")
if(WIN32)
  # The one forks, and the other needs RapidCheck.
  list(FILTER sources EXCLUDE REGEX "/tests/(storage/crashes|play/undo)")
endif()
set(screen_folders "/tests/(ui|shell|.*/screens|.*/lab)/")
set(support_folder "/tests/support/")

function(select_sources variable wanted unwanted)
  set(selected ${sources})
  list(FILTER selected INCLUDE REGEX ${wanted})
  list(FILTER selected EXCLUDE REGEX ${unwanted})
  set(${variable} ${selected} PARENT_SCOPE)
endfunction()

function(compile_as_tests target)
  math(EXPR size "${GAMENIGHT_UNITY_SIZE} * 2")
  group_sources(${target} SIZE ${size})
  # Catch2's macros take long to optimise. The code under test is optimised as usual.
  optimise_lightly(${target})
endfunction()

# One library. A program takes from it only the files that it uses, so one without screens needs none of them.
select_sources(support ${support_folder} ${screen_folders})
select_sources(screen_support "${support_folder}screens/" "^$")
add_library(test_support STATIC ${support} ${screen_support})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} PRIVATE ${SDL2_INCLUDE_DIRS})
target_compile_definitions(test_support PUBLIC GAMENIGHT_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC gamenight_api gamenight_phones Catch2::Catch2)
optimise_lightly(test_support)
group_sources(test_support)

# The game of docs/adding-a-game.md, which only the tests link.
add_game(pig third_game/games/pig)
target_include_directories(gamenight_pig_rules PUBLIC third_game)
target_compile_definitions(gamenight_pig PRIVATE PIG_DATA_DIR="${CMAKE_CURRENT_SOURCE_DIR}/third_game/data")

select_sources(headless "." "${screen_folders}|${support_folder}")
add_executable(test_headless ${headless})
allow_fences(test_headless)
target_link_libraries(test_headless PRIVATE test_support gamenight_pig gamenight_search rapidcheck valijson nlohmann_json::nlohmann_json
  Boost::headers)

select_sources(screens ${screen_folders} ${support_folder})
add_executable(test_screens ${screens})
target_link_libraries(test_screens PRIVATE test_support gamenight_app gamenight_pig_screens PkgConfig::archives)

foreach(program test_headless test_screens)
  compile_as_tests(${program})
  target_link_libraries(${program} PRIVATE Catch2::Catch2WithMain)
  if(NOT CMAKE_CROSSCOMPILING)
    catch_discover_tests(${program} TEST_PREFIX "${program}: ")
  endif()
endforeach()

if(GAMENIGHT_FUZZ)
  add_executable(fuzz fuzz/fuzzer.cpp fuzz/readers.cpp)
  target_link_libraries(fuzz PRIVATE test_support)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()

add_test(NAME layers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers.sh)
add_test(NAME commands COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/app/commands.sh $<TARGET_FILE:gamenight>)
