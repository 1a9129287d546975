frogstep_tests(api Frogstep::Frogstep)
add_dependencies(api_tests frogstep)
