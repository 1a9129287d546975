find_package(CLI11 REQUIRED)

frogstep_library(cli PUBLIC frogstep::host PRIVATE CLI11::CLI11)
target_compile_definitions(frogstep_cli PRIVATE FROGSTEP_VERSION="${PROJECT_VERSION}")

add_executable(frogstep main.cpp)
target_link_libraries(frogstep PRIVATE frogstep::cli)
