# Database and statistics files are read by C libraries, in a program of their own, so that a crash in one harms nothing.
find_package(SQLite3 REQUIRED)
pkg_check_modules(Mdb REQUIRED IMPORTED_TARGET libmdb)
find_library(READSTAT_LIBRARY readstat REQUIRED)

file(GLOB library_helper_sources CONFIGURE_DEPENDS loaders/formats/tables/library_helper/*)
add_executable(ingot-tables ${library_helper_sources} loaders/base/host_without_qt.cpp)
ingot_configure(ingot-tables)
# This lets rounding be one instruction instead of a call.
target_compile_options(ingot-tables PRIVATE -fno-math-errno)
target_include_directories(ingot-tables PRIVATE ${PROJECT_BINARY_DIR}/include/loaders)
target_link_libraries(ingot-tables PRIVATE SQLite::SQLite3 PkgConfig::Mdb ${READSTAT_LIBRARY} ICU::uc ZLIB::ZLIB)
add_dependencies(ingot ingot-tables)
install(TARGETS ingot-tables DESTINATION lib/ingot COMPONENT program)
