# conda-forge's Arrow cannot share a process with Debian's libpq, so Parquet is read by a program that links Arrow alone.
set(INGOT_ARROW_PREFIX ${PROJECT_SOURCE_DIR}/build/arrow CACHE PATH "Where Apache Arrow is installed")
find_library(ARROW_LIBRARY arrow HINTS ${INGOT_ARROW_PREFIX}/lib)
find_library(PARQUET_LIBRARY parquet HINTS ${INGOT_ARROW_PREFIX}/lib)
find_path(PARQUET_INCLUDE_DIR parquet/arrow/reader.h HINTS ${INGOT_ARROW_PREFIX}/include)
if(NOT ARROW_LIBRARY OR NOT PARQUET_LIBRARY OR NOT PARQUET_INCLUDE_DIR)
    message(STATUS "Apache Arrow was not found, so this build will not read Parquet")
    return()
endif()

add_executable(ingot-parquet loaders/formats/tables/parquet_helper/main.cpp
    loaders/formats/tables/parquet_helper/checkpoint.cpp loaders/formats/tables/parquet_helper/writing.cpp
    loaders/formats/tables/parquet_helper/binary_column.cpp loaders/base/host_without_qt.cpp)
ingot_configure(ingot-parquet)
target_include_directories(ingot-parquet PRIVATE ${PROJECT_BINARY_DIR}/include/loaders)
target_include_directories(ingot-parquet SYSTEM PRIVATE ${PARQUET_INCLUDE_DIR})
target_link_libraries(ingot-parquet PRIVATE ${PARQUET_LIBRARY} ${ARROW_LIBRARY})
# Arrow's own C++ runtime is newer than the one that the linker sees.
target_link_options(ingot-parquet PRIVATE LINKER:--allow-shlib-undefined)
set_target_properties(ingot-parquet PROPERTIES INSTALL_RPATH $ORIGIN)
add_dependencies(ingot ingot-parquet)

# Arrow's libraries are installed beside it, since the system has none.
install(TARGETS ingot-parquet RUNTIME_DEPENDENCY_SET arrow DESTINATION lib/ingot COMPONENT parquet)
install(RUNTIME_DEPENDENCY_SET arrow POST_INCLUDE_REGEXES ^${INGOT_ARROW_PREFIX}/ POST_EXCLUDE_REGEXES .
    DESTINATION lib/ingot COMPONENT parquet)
install(CODE "
    if(CMAKE_INSTALL_DO_STRIP)
        file(GLOB libraries \$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/lib/ingot/lib*)
        execute_process(COMMAND ${CMAKE_STRIP} --strip-unneeded \${libraries} COMMAND_ERROR_IS_FATAL ANY)
    endif()" COMPONENT parquet)
