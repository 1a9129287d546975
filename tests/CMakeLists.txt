find_package(GTest REQUIRED)
include(GoogleTest)

# Makes the current folder's sources the program <name>_tests, linked to the libraries that follow the name.
# Tests compile unoptimised, in half the time, unless the folder computes enough to ask for OPTIMISED.
function(frogstep_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 folder OPTIMISED "" "")
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE frogstep::test_support GTest::gmock GTest::gtest_main
                                              ${folder_UNPARSED_ARGUMENTS})
  target_compile_options(${name}_tests PRIVATE $<IF:$<BOOL:${folder_OPTIMISED}>,-O1,-O0>)
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  gtest_discover_tests(${name}_tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES TIMEOUT 300)
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder ${folders})
  get_filename_component(folder ${folder} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
