frogstep_tests(end_to_end frogstep::cli)
add_dependencies(end_to_end_tests frogstep)
