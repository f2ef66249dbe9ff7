# The installed package finds it this way too. A program that links our library needs no header of it, so the library
# that the program runs with will do.
find_library(UTF8PROC_LIBRARY NAMES utf8proc libutf8proc.so.3 libutf8proc.so.2 REQUIRED)
add_library(gamenight::utf8proc UNKNOWN IMPORTED)
set_target_properties(gamenight::utf8proc PROPERTIES IMPORTED_LOCATION ${UTF8PROC_LIBRARY})
