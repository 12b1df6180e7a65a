ingot_add_layer(app)
target_link_libraries(ingot_app PUBLIC ingot_ui PRIVATE CLI11::CLI11)
target_precompile_headers(ingot_app PRIVATE <QtCore>)

add_executable(ingot main.cpp)
ingot_configure(ingot)
target_link_libraries(ingot PRIVATE ingot_app ingot_resources)
install(TARGETS ingot COMPONENT program)
