# Object files, so that the resources register themselves in every program that links them.
add_library(ingot_resources OBJECT)
target_link_libraries(ingot_resources PRIVATE Qt6::Core)
set_target_properties(ingot_resources PROPERTIES UNITY_BUILD OFF)

# Bootstrap Icons (MIT), from the system's package.
find_path(BOOTSTRAP_ICONS table.svg PATHS /usr/share/bootstrap-icons/svg REQUIRED)
set(icons
    arrow-clockwise arrow-counterclockwise arrow-repeat box-arrow-in-down check-circle-fill clipboard clock-history
    database download exclamation-triangle-fill eye file-earmark file-earmark-plus file-earmark-text folder2 folder2-open
    funnel graph-up hdd-network info-circle-fill moon play-fill plus-lg search shield-check shield-lock sliders stars sun
    chevron-down chevron-up compass question-circle table text-left three-dots x-lg x-octagon-fill
    arrow-up bucket cloud globe2 pencil)
list(TRANSFORM icons REPLACE ".+" "${BOOTSTRAP_ICONS}/\\0.svg")
qt_add_resources(ingot_resources icons PREFIX /icons BASE ${BOOTSTRAP_ICONS} FILES ${icons})

# A style sheet cannot tint an image, so these get colours that suit both themes.
foreach(entry chevron-down=8a909b chevron-up=8a909b chevron-right=8a909b check-lg=ffffff)
    string(REPLACE "=" ";" entry ${entry})
    list(GET entry 0 name)
    list(GET entry 1 colour)
    file(READ ${BOOTSTRAP_ICONS}/${name}.svg image)
    string(REPLACE "fill=\"currentColor\"" "fill=\"#${colour}\" stroke=\"#${colour}\"" image "${image}")
    file(CONFIGURE OUTPUT ${name}.svg CONTENT "${image}" @ONLY)
    list(APPEND controls ${CMAKE_CURRENT_BINARY_DIR}/${name}.svg)
endforeach()
qt_add_resources(ingot_resources controls PREFIX /controls BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${controls})

qt_add_resources(ingot_resources own PREFIX / FILES icons/ingot.svg scripts/load_bronze.py themes/ingot.qss)

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*)
qt_add_resources(ingot_resources manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled ${translations} OPTIONS -silent)
qt_add_resources(ingot_resources translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
