frogstep_tests(replay frogstep::replay frogstep::arena test_heap)
add_subdirectory(bench)

# The reports are what CI publishes.
set(reports ${PROJECT_BINARY_DIR}/reports)
file(MAKE_DIRECTORY ${reports})
add_test(NAME replays.verify WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
         COMMAND frogstep replay verify replays --junit ${reports}/replay-verify.xml)
add_test(NAME replays.check WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
         COMMAND frogstep replay check replays/golden --markdown ${reports}/replay-check.md
                 --junit ${reports}/replay-check.xml)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME replays.released COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/released_files_test.py)
set_tests_properties(replays.released PROPERTIES ENVIRONMENT FROGSTEP=$<TARGET_FILE:frogstep>)
