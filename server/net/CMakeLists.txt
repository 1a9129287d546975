pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)

frogstep_library(net PUBLIC frogstep::room PRIVATE PkgConfig::sodium)

# Its many small files share the same headers, so it compiles several times faster in a few units.
set_target_properties(frogstep_net PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)
