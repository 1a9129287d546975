# The targets find the header from their own file's path, which would mislead them where /lib is a link to /usr/lib.
get_filename_component(_frogstep_targets "${CMAKE_CURRENT_LIST_DIR}/FrogstepTargets.cmake" REALPATH)
include("${_frogstep_targets}")
unset(_frogstep_targets)
