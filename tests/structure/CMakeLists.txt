# Checks on the source itself. Each also shows, on a made-up breach, that it can fail.
find_package(Python3 REQUIRED COMPONENTS Interpreter)
find_program(FROGSTEP_FLATC flatc REQUIRED)

file(GLOB checks CONFIGURE_DEPENDS *_test.py)
foreach(check ${checks})
  get_filename_component(name ${check} NAME_WE)
  string(REGEX REPLACE "_test$" "" name ${name})
  add_test(NAME structure.${name} COMMAND Python3::Interpreter -B ${check})
  set_tests_properties(structure.${name} PROPERTIES TIMEOUT 600 ENVIRONMENT
    "CXX=${CMAKE_CXX_COMPILER};FLATC=${FROGSTEP_FLATC};FROGSTEP=$<TARGET_FILE:frogstep>")
endforeach()
