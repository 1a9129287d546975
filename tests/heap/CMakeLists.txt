# It replaces operator new, so it is linked only where it is wanted.
add_library(test_heap OBJECT meter.cpp)
target_include_directories(test_heap PUBLIC ${PROJECT_SOURCE_DIR}/tests)
