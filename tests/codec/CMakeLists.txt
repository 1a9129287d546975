frogstep_tests(codec frogstep::codec)
