find_package(rapidcheck REQUIRED)

frogstep_tests(laws OPTIMISED rapidcheck)
