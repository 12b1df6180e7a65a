#pragma once

#include "loaders/formats/dumps/dump_tables.h"

// Statements that hold no rows. They throw Failure.
namespace ingot::dumps {

/// Whether a statement that starts so neither changes rows nor bears on how they are read.
bool isHarmless(const Token &first);

/// Goes on to the end of the statement.
void skipStatement(Lexer &lexer);

/// Does the same for a function, a procedure, a trigger or a rule, whose statements are not the script's own.
void skipRoutine(Lexer &lexer);

/// Reads UPDATE, DELETE, TRUNCATE and their like from their first word on, and gives up the tables that they change.
void readChange(Lexer &lexer, Catalog &catalog);

/// Reads DROP from its first word on.
void readDrop(Lexer &lexer, Catalog &catalog);

} // namespace ingot::dumps
