find_package(Catch2 REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(valijson REQUIRED)

# One program for each folder of tests, so that a change to the rules need not link SDL.
function(add_suite name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_executable(test_${name} ${sources})
  target_include_directories(test_${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_definitions(test_${name} PRIVATE GAMENIGHT_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(test_${name} PRIVATE Catch2::Catch2WithMain ${ARGN})
  # Catch2's macros take long to optimise. The code under test is optimised as usual.
  target_compile_options(test_${name} PRIVATE $<$<CONFIG:Release>:-Og>)
  add_test(NAME ${name} COMMAND test_${name})
endfunction()

add_suite(rules gamenight_api rapidcheck valijson nlohmann_json::nlohmann_json)
add_suite(bots gamenight_session)
add_suite(storage gamenight_session)
target_sources(test_storage PRIVATE rules/support.cpp fuzz/readers.cpp)
# The calls that tests/storage/faulty_disk.cpp can make fail.
foreach(call fopen fwrite fflush fsync fclose link rename flock)
  target_link_options(test_storage PRIVATE LINKER:--wrap=${call})
endforeach()
add_suite(screens gamenight_screens)
target_sources(test_screens PRIVATE rules/support.cpp)

if(GAMENIGHT_FUZZ)
  # No input reaches the bots, so they need only link.
  target_compile_options(gamenight_bots PRIVATE -O0 -fno-sanitize=all)
  add_executable(fuzz fuzz/fuzzer.cpp fuzz/readers.cpp)
  target_include_directories(fuzz PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_definitions(fuzz PRIVATE GAMENIGHT_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(fuzz PRIVATE gamenight_session)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()

add_test(NAME layers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers.sh)
add_test(NAME cli COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cli.sh $<TARGET_FILE:gamenight>)
