function(ingot_install file folder)
    install(FILES ${file} DESTINATION ${CMAKE_INSTALL_DATADIR}/${folder} COMPONENT program ${ARGN})
endfunction()

# Writes the text, gzipped, to that name in the build folder.
function(ingot_compress name text)
    file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/${name} "${text}")
    execute_process(COMMAND gzip -9nf ${CMAKE_CURRENT_BINARY_DIR}/${name} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

set(CPACK_PACKAGE_CONTACT "Ingot maintainers <maintainers@ingot.example>" CACHE STRING "The package's maintainer")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ingot.1 copyright)
file(READ ingot.1 manual)
ingot_compress(ingot.1 "${manual}")
set(ENV{LC_ALL} C)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
ingot_compress(changelog
    "ingot (${PROJECT_VERSION}) bookworm; urgency=medium\n\n  * See CHANGELOG.md.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")

ingot_install(ingot.desktop applications)
ingot_install(app.ingot.Ingot.metainfo.xml metainfo)
ingot_install(mime.xml mime/packages RENAME ingot.xml)
ingot_install(ingot.bash bash-completion/completions RENAME ingot)
ingot_install(${PROJECT_SOURCE_DIR}/resources/icons/ingot.svg icons/hicolor/scalable/apps)
ingot_install(${CMAKE_CURRENT_BINARY_DIR}/ingot.1.gz man/man1)
foreach(file copyright ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz ../README.md ../CHANGELOG.md)
    ingot_install(${file} doc/ingot)
endforeach()
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/ingot COMPONENT program)

if(TARGET ingot-parquet)
    file(READ copyright notices)
    string(APPEND notices "\nThe libraries in lib/ingot are from these conda-forge packages, each under its own licence:\n\n")
    file(GLOB records ${INGOT_ARROW_PREFIX}/conda-meta/*.json)
    foreach(record ${records})
        file(READ ${record} facts)
        string(JSON licence ERROR_VARIABLE missing GET "${facts}" license)
        cmake_path(GET record STEM LAST_ONLY package)
        string(APPEND notices "  ${package}: ${licence}\n")
    endforeach()
    file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/copyright "${notices}")
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz
        DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/ingot-parquet COMPONENT parquet)
    install(FILES parquet.lintian-overrides DESTINATION ${CMAKE_INSTALL_DATADIR}/lintian/overrides RENAME ingot-parquet
        COMPONENT parquet)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION database)
set(CPACK_DEBIAN_PACKAGE_SOURCE ingot)
set(CPACK_DEBIAN_COMPRESSION_TYPE gzip)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench that lands source files in PostgreSQL")

set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME ingot)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS
    "postgresql (>= 13), libqt6sql6-psql, qt6-qpa-plugins, fonts-inter, fonts-jetbrains-mono")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_RECOMMENDS "ingot-parquet, qt6-translations-l10n, qt6-wayland, cron, openssh-client, ca-certificates")
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION "Ingot previews CSV, JSON, XML, workbooks, databases and more, types their
columns, and lands them in bronze tables with every record accounted for. It
brings its own database, and charts what landed.")

set(CPACK_DEBIAN_PARQUET_PACKAGE_NAME ingot-parquet)
set(CPACK_DEBIAN_PARQUET_PACKAGE_DEPENDS "ingot (= ${PROJECT_VERSION}), libc6 (>= 2.36)")
set(CPACK_DEBIAN_PARQUET_DESCRIPTION "This package lets Ingot read Parquet and Arrow files, and write Delta tables.
It holds its own copy of Apache Arrow.")
include(CPack)
