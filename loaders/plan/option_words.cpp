#include "loaders/plan/option_words.h"

#include "loaders/base/lists.h"

#include <QLatin1Char>
#include <QRegularExpression>

#include <array>
#include <span>

namespace ingot {
namespace {

// The first three are also how they are written.
constexpr std::array<std::pair<const char *, char>, 11> characterWords{{{"none", Dialect::none},
                                                                        {"tab", '\t'},
                                                                        {"space", ' '},
                                                                        {"", Dialect::none},
                                                                        {"\\t", '\t'},
                                                                        {"comma", ','},
                                                                        {"semicolon", ';'},
                                                                        {"pipe", '|'},
                                                                        {"hash", '#'},
                                                                        {"double", '"'},
                                                                        {"single", '\''}}};

} // namespace

QString characterWord(char character)
{
    for (const auto &[word, named] : std::span(characterWords).first(3)) {
        if (character == named)
            return word;
    }
    return {QLatin1Char(character)};
}

QString delimiterWord(char first, const std::string &tail)
{
    return tail.empty() ? characterWord(first) : QString::fromStdString(first + tail);
}

std::optional<char> characterFromWord(const QString &word)
{
    for (const auto &[known, character] : characterWords) {
        if (word.toLower() == known)
            return character;
    }
    const bool usable = word.size() == 1 && word[0].unicode() < 0x80 && word != u'\n' && word != u'\r';
    return usable ? std::optional(word[0].toLatin1()) : std::nullopt;
}

QString escapeWord(Escape escape)
{
    return std::array{"doubled", "backslash", "dump"}.at(static_cast<size_t>(escape));
}

std::optional<Escape> escapeFromWord(const QString &word)
{
    if (word == u"backslash" || word == u'\\')
        return Escape::Backslash;
    if (word == u"dump")
        return Escape::Dump;
    const bool doubled = word == u"doubled" || word == u"double" || word == u'"' || word == u'\'' || word == u"none";
    return doubled ? std::optional(Escape::Doubled) : std::nullopt;
}

QString breaksWord(const std::vector<int> &breaks)
{
    const QStringList places = textsOf(breaks, [](const int place) { return QString::number(place); });
    return breaks.empty() ? QStringLiteral("auto") : places.join(", ");
}

std::optional<std::vector<int>> breaksFromWord(const QString &word)
{
    std::vector<int> breaks;
    for (const QString &place : word == u"auto" ? QStringList() : word.split(u',')) {
        if (place.toInt() <= (breaks.empty() ? 0 : breaks.back()))
            return std::nullopt;
        breaks.push_back(place.toInt());
    }
    return breaks;
}

QString columnLetters(size_t column)
{
    QString letters;
    for (++column; column > 0; column = (column - 1) / 26)
        letters.prepend(QLatin1Char(static_cast<char>('A' + (column - 1) % 26)));
    return letters;
}

QString columnsWord(const std::pair<size_t, size_t> &columns)
{
    return columnLetters(columns.first) + u':' + columnLetters(columns.second);
}

std::optional<std::pair<size_t, size_t>> columnsFromWord(const QString &word)
{
    static const QRegularExpression range("^([A-Z]{1,3}):([A-Z]{1,3})$");
    const QRegularExpressionMatch found = range.match(word.toUpper());
    const auto columnOf = [&](int group) {
        size_t number = 0;
        for (const QChar letter : found.captured(group))
            number = number * 26 + letter.unicode() - 'A' + 1;
        return number - 1;
    };
    return found.hasMatch() && columnOf(1) <= columnOf(2) ? std::optional(std::pair(columnOf(1), columnOf(2)))
                                                          : std::nullopt;
}

QString dateOrderWord(DateOrder order)
{
    return order == DateOrder::DayFirst ? QStringLiteral("dmy") : QStringLiteral("mdy");
}

std::optional<DateOrder> dateOrderFromWord(const QString &word)
{
    for (const DateOrder order : {DateOrder::DayFirst, DateOrder::MonthFirst}) {
        if (word.toLower() == dateOrderWord(order))
            return order;
    }
    return std::nullopt;
}

std::optional<char> decimalMarkFromWord(const QString &word)
{
    return word == u'.' || word == u',' ? std::optional(word[0].toLatin1()) : std::nullopt;
}

std::pair<QString, QString> splitTableName(const QString &text, const QString &defaultSchema)
{
    static const QRegularExpression parts(R"re(^(?:("(?:[^"]|"")+"|[^."]+)\.)?(.+)$)re",
                                          QRegularExpression::DotMatchesEverythingOption);
    const auto unquoted = [](const QString &name) {
        const bool quoted = name.size() > 2 && name.startsWith(u'"') && name.endsWith(u'"');
        return quoted ? name.mid(1, name.size() - 2).replace(QLatin1String("\"\""), QLatin1String("\"")) : name;
    };
    const QRegularExpressionMatch found = parts.match(text);
    return {found.captured(1).isEmpty() ? defaultSchema : unquoted(found.captured(1)), unquoted(found.captured(2))};
}

QStringList splitNames(const QString &text)
{
    QStringList names = textsOf(text.split(u','), [](const QString &name) { return name.trimmed(); });
    names.removeAll(QString());
    return names;
}

QString constantLines(const std::vector<Constant> &constants)
{
    return textsOf(constants, [](const Constant &pair) { return pair.column + u'=' + pair.value; }).join(u'\n');
}

std::vector<Constant> constantsFromLines(const QString &text)
{
    std::vector<Constant> constants;
    for (const QString &line : text.split(u'\n')) {
        if (!line.trimmed().isEmpty())
            constants.push_back({line.section(u'=', 0, 0).trimmed(), line.section(u'=', 1).trimmed()});
    }
    return constants;
}

std::optional<bool> allTextFromWord(const QString &word)
{
    return word == u"auto" || word == u"text" ? std::optional(word == u"text") : std::nullopt;
}

QString scopeLines(const Privacy &privacy)
{
    std::vector<Constant> pairs;
    for (const auto &[column, values] : privacy.scope) {
        for (const QString &value : values)
            pairs.push_back({column, value});
    }
    return constantLines(pairs);
}

std::map<QString, QStringList> scopeFromLines(const QString &text)
{
    std::map<QString, QStringList> scope;
    for (const Constant &pair : constantsFromLines(text))
        scope[pair.column] += pair.value;
    return scope;
}

} // namespace ingot
