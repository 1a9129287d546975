# Debian and upstream spell the package's name differently.
find_package(FlatBuffers REQUIRED NAMES FlatBuffers Flatbuffers flatbuffers)

file(GLOB schemas CONFIGURE_DEPENDS *.fbs)
foreach(schema ${schemas})
  get_filename_component(name ${schema} NAME_WE)
  set(header ${CMAKE_CURRENT_BINARY_DIR}/include/schema/${name}_generated.h)
  add_custom_command(
    OUTPUT ${header}
    COMMAND flatbuffers::flatc --cpp --scoped-enums -o ${CMAKE_CURRENT_BINARY_DIR}/include/schema ${schema}
    DEPENDS ${schemas})
  list(APPEND headers ${header})
endforeach()
add_custom_target(frogstep_generated DEPENDS ${headers})

add_library(frogstep_schema INTERFACE)
add_library(frogstep::schema ALIAS frogstep_schema)
add_dependencies(frogstep_schema frogstep_generated)
target_include_directories(frogstep_schema SYSTEM INTERFACE ${CMAKE_CURRENT_BINARY_DIR}/include)
target_link_libraries(frogstep_schema INTERFACE flatbuffers::flatbuffers)
