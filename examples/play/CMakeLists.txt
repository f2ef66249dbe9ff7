cmake_minimum_required(VERSION 3.22)
project(play LANGUAGES CXX)

find_package(gamenight 0.1 REQUIRED)

add_executable(play play.cpp)
target_link_libraries(play PRIVATE gamenight::gamenight)
