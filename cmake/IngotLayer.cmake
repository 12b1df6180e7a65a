# Warnings and Qt settings for every target of ours.
function(ingot_configure target)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                           $<$<BOOL:${INGOT_WARNINGS_AS_ERRORS}>:-Werror>)
    target_compile_definitions(${target} PRIVATE QT_NO_FOREACH QT_DISABLE_DEPRECATED_BEFORE=0x060400
                               INGOT_VERSION="${PROJECT_VERSION}")
endfunction()

# Makes the current folder a library. Its headers are published through a folder that holds only a link to it, so
# that a target can include "ui/…" only if it links the ui layer: an include against the flow does not compile.
function(ingot_add_layer name)
    set(include_root ${PROJECT_BINARY_DIR}/include/${name})
    file(MAKE_DIRECTORY ${include_root})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${include_root}/${name} SYMBOLIC)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|_helper/")
    add_library(ingot_${name} STATIC ${sources})
    target_include_directories(ingot_${name} PUBLIC ${include_root})
    ingot_configure(ingot_${name})
endfunction()
