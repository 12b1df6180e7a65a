#pragma once

#include "loaders/formats/dumps/dump_tables.h"

// Each starts after the words that name its statement, and may stop before the end of that. They throw Failure.
namespace ingot::dumps {

void readCreateTable(Lexer &lexer, Catalog &catalog);
void readAlterTable(Lexer &lexer, Catalog &catalog);
void readUniqueIndex(Lexer &lexer, Catalog &catalog);

/// Takes `IF EXISTS` or `IF NOT EXISTS`.
bool takeIfExists(Lexer &lexer);

} // namespace ingot::dumps
