ingot_add_layer(ui)
set_target_properties(ingot_ui PROPERTIES AUTOMOC ON)
target_link_libraries(ingot_ui PUBLIC ingot_models Qt6::Widgets Qt6::DBus PRIVATE Qt6::Charts Qt6::Svg)
target_precompile_headers(ingot_ui PRIVATE <QtWidgets> <QtConcurrent> <QSqlQuery> <thread>)
