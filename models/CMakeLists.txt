ingot_add_layer(models)
set_target_properties(ingot_models PROPERTIES AUTOMOC ON)
target_link_libraries(ingot_models PUBLIC ingot_loaders Qt6::Concurrent Qt6::Sql PRIVATE qt6keychain)
target_precompile_headers(ingot_models PRIVATE <QtCore> <QtConcurrent> <QtSql> <thread>)
