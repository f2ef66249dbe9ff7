find_package(Catch2 REQUIRED)

# One program for each folder of tests, so that a change to the rules need not link SDL.
function(add_suite name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_executable(test_${name} ${sources})
  target_include_directories(test_${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_definitions(test_${name} PRIVATE GAMENIGHT_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(test_${name} PRIVATE Catch2::Catch2WithMain ${ARGN})
  add_test(NAME ${name} COMMAND test_${name})
endfunction()

add_suite(bots gamenight_session)
