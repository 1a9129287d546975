# Installs and packages this build in temporary folders, and uses the result as a user would.
find_package(Python3 REQUIRED COMPONENTS Interpreter)

set(environment PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/structure CXX=${CMAKE_CXX_COMPILER} CMAKE=${CMAKE_COMMAND}
                CPACK=${CMAKE_CPACK_COMMAND} CMAKE_GENERATOR=${CMAKE_GENERATOR} FROGSTEP=$<TARGET_FILE:frogstep>
                BUILD=${PROJECT_BINARY_DIR} WITH_CLIENT=$<BOOL:${FROGSTEP_CLIENT}> VERSION=${PROJECT_VERSION})
if(FROGSTEP_SANITIZE)
  list(APPEND environment CXXFLAGS=-fsanitize=${FROGSTEP_SANITIZE})
endif()

foreach(name library programs packages)
  add_test(NAME install.${name} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py)
  # Each writes its list of files into the build folder.
  set_tests_properties(install.${name} PROPERTIES TIMEOUT 300 ENVIRONMENT "${environment}" RESOURCE_LOCK manifest)
endforeach()
