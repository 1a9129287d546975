find_package(CLI11 REQUIRED)

frogstep_library(cli PUBLIC frogstep::codec PRIVATE CLI11::CLI11)
foreach(layer arena replay bots room net host)
  target_link_libraries(frogstep_cli PUBLIC $<TARGET_NAME_IF_EXISTS:frogstep::${layer}>)
endforeach()
target_compile_definitions(frogstep_cli PRIVATE FROGSTEP_VERSION="${PROJECT_VERSION}")

add_executable(frogstep main.cpp)
target_link_libraries(frogstep PRIVATE "$<LINK_LIBRARY:WHOLE_ARCHIVE,frogstep_cli>")
