find_package(Qt6 REQUIRED COMPONENTS Test)
include_directories(${CMAKE_CURRENT_SOURCE_DIR})

# One program holds every test class. CTest runs each file's class as a test of its own.
file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp)
file(GLOB_RECURSE support_sources CONFIGURE_DEPENDS support/*)
add_executable(ingot_tests ${test_sources} ${support_sources})
ingot_configure(ingot_tests)
set_target_properties(ingot_tests PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
target_link_libraries(ingot_tests PRIVATE ingot_ui ingot_resources Qt6::Test LibArchive::LibArchive SQLite::SQLite3
                      ${READSTAT_LIBRARY})
target_compile_options(ingot_tests PRIVATE -O0)
target_compile_definitions(ingot_tests PRIVATE INGOT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_precompile_headers(ingot_tests PRIVATE <QtTest> <QtWidgets> <future> <thread>)
add_dependencies(ingot_tests ingot)

foreach(source ${test_sources})
    cmake_path(GET source STEM name)
    add_test(NAME ${name} COMMAND ingot_tests ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600
        ENVIRONMENT ASAN_OPTIONS=detect_leaks=0:suppressions=${CMAKE_CURRENT_SOURCE_DIR}/sanitizer_suppressions.txt)
endforeach()
# The longest starts first.
set_tests_properties(tour_test PROPERTIES COST 1000)

file(GLOB bench_sources CONFIGURE_DEPENDS bench/*)
add_executable(ingot_bench EXCLUDE_FROM_ALL ${bench_sources}
               support/files.cpp support/servers/mariadb_server.cpp support/packing.cpp support/slow_link.cpp support/servers/ssh_server.cpp)
ingot_configure(ingot_bench)
target_link_libraries(ingot_bench PRIVATE ingot_ui ingot_resources Qt6::Charts Qt6::Test LibArchive::LibArchive)
target_compile_options(ingot_bench PRIVATE -O1)
target_compile_definitions(ingot_bench PRIVATE INGOT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_precompile_headers(ingot_bench PRIVATE <QtTest> <future> <thread>)

file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz/*.cpp)
add_library(ingot_fuzz_target OBJECT EXCLUDE_FROM_ALL ${fuzz_sources} support/packing.cpp)
target_compile_definitions(ingot_fuzz_target PRIVATE INGOT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
ingot_configure(ingot_fuzz_target)
target_link_libraries(ingot_fuzz_target PUBLIC ingot_loaders LibArchive::LibArchive)
if(INGOT_FUZZ)
    add_executable(ingot_fuzz)
    target_link_libraries(ingot_fuzz PRIVATE ingot_fuzz_target)
    target_link_options(ingot_fuzz PRIVATE -fsanitize=fuzzer)
endif()

