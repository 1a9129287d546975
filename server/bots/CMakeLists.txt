frogstep_library(bots PUBLIC frogstep::sim)
