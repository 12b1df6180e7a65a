ingot_add_layer(loaders)
target_link_libraries(ingot_loaders
    PUBLIC Qt6::Core PostgreSQL::PostgreSQL
    PRIVATE ICU::uc ICU::i18n OpenSSL::Crypto PkgConfig::Highway PkgConfig::Zstd tomlplusplus::tomlplusplus
            LibArchive::LibArchive ZLIB::ZLIB EXPAT::EXPAT PkgConfig::Yaml Snappy::snappy PkgConfig::XlsxWriter
            ${Unarr_LIBRARIES} ${LIBXML2_LIBRARIES} ${Remote_LIBRARIES})
target_precompile_headers(ingot_loaders PRIVATE <QtCore> <future> <optional> <span> <stop_token>)

# Highway includes this file once per instruction set.
set_source_files_properties(formats/text/byte_marks.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
set_source_files_properties(formats/workbooks/html_parser.cpp PROPERTIES COMPILE_OPTIONS -isystem${LIBXML2_INCLUDE_DIR}
    SKIP_UNITY_BUILD_INCLUSION ON)
