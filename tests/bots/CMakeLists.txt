frogstep_tests(bots OPTIMISED frogstep::bots frogstep::arena)

add_executable(bots_tournament tournament/main.cpp match.cpp)
target_include_directories(bots_tournament PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(bots_tournament PRIVATE frogstep::bots frogstep::arena)
set_target_properties(bots_tournament PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
