# Designated initialisers leave out members on purpose, hence the one exception.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-missing-field-initializers)

# Fused multiplication rounds differently, and a seed must give the same game on every machine.
add_compile_options(-ffp-contract=off)

# -O3 doubles the build's time, and gains little outside the rules.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

if(WIN32)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN SDL_MAIN_HANDLED _WIN32_WINNT=0x0A00)
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
endif()

if(GAMENIGHT_WERROR)
  add_compile_options(-Werror)
endif()

if(GAMENIGHT_SANITIZE)
  add_compile_options(-fsanitize=${GAMENIGHT_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${GAMENIGHT_SANITIZE})
endif()

if(GAMENIGHT_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # Without this leave, ccache passes over whatever uses a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE_PROGRAM})
endif()

# For a target that includes Asio, whose fences GCC warns that the thread sanitiser does not see.
function(allow_fences target)
  if(GAMENIGHT_SANITIZE STREQUAL thread)
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-tsan>)
  endif()
endfunction()
