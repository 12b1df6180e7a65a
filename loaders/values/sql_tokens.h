#pragma once

#include <QStringList>

#include <span>
#include <vector>

namespace ingot {

/// A piece of a condition that a user has typed. Only these pieces go into SQL, and never the text as it was typed.
struct SqlToken {
    enum class Kind { Column, Word, Literal, Sign, Forbidden };

    Kind kind = Kind::Sign;
    QString sql;
    QString name;        ///< Of a column or a word, and the content of a text, without quotes.
    qsizetype place = 0; ///< Where it starts, from 0.
};

/// A comment, a semicolon or a quote that is left open is Forbidden.
std::vector<SqlToken> sqlTokensOf(const QString &text, const QStringList &columns);

/// With one space between the tokens.
QString sqlOf(std::span<const SqlToken> tokens);

} // namespace ingot
