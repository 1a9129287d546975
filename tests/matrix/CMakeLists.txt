# `./dev matrix` builds the verifier by itself for each target. This keeps it compiling, and linted, in between.
add_library(matrix_verifier OBJECT verifier.cpp)
target_link_libraries(matrix_verifier PRIVATE frogstep::replay)
target_compile_options(matrix_verifier PRIVATE -O0)
