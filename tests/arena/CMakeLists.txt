find_package(ZLIB REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

frogstep_tests(arena frogstep::arena ZLIB::ZLIB PkgConfig::sodium PkgConfig::zstd)
