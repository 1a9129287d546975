# CPack reads this once for each kind of package. The tarball is gathered by components, because installing the whole
# would overwrite the install_manifest.txt of a real installation.
if(CPACK_GENERATOR STREQUAL TGZ)
  set(CPACK_ARCHIVE_COMPONENT_INSTALL ON)
  set(CPACK_COMPONENTS_GROUPING ALL_COMPONENTS_IN_ONE)
  set(CPACK_COMPONENT_INCLUDE_TOPLEVEL_DIRECTORY ON)
endif()
