#include "app/output.h"

#include "app/tr.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cstdio>

namespace ingot::app {
namespace {

void writeLine(std::FILE *stream, QString line)
{
    // Names come from files, and must not be able to steer the terminal.
    std::ranges::replace_if(
        line, [](QChar character) { return character.category() == QChar::Other_Control && character != u'\n'; }, u' ');
    const QByteArray bytes = line.toUtf8() + '\n';
    std::fwrite(bytes.constData(), 1, static_cast<size_t>(bytes.size()), stream);
    std::fflush(stream);
}

} // namespace

void print(const QString &line)
{
    writeLine(stdout, line);
}

void printBytes(std::string_view bytes)
{
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size())
        throw Failure(Tr::tr("The output could not be written: %1.").arg(qt_error_string()));
}

void printJson(const QJsonObject &object)
{
    const QByteArray text = QJsonDocument(object).toJson();
    std::fwrite(text.constData(), 1, static_cast<size_t>(text.size()), stdout);
    std::fflush(stdout);
}

QStringList alignedLines(const std::vector<QStringList> &rows, const std::vector<int> &rightAligned)
{
    QList<qsizetype> widths;
    for (const QStringList &row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (int column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    QStringList lines;
    for (const QStringList &row : rows) {
        QString line;
        for (int column = 0; column < row.size(); ++column) {
            const bool right = std::ranges::find(rightAligned, column) != rightAligned.end();
            line += (right ? row[column].rightJustified(widths[column]) : row[column].leftJustified(widths[column])) +
                    QLatin1String("  ");
        }
        while (line.endsWith(u' '))
            line.chop(1);
        lines += line;
    }
    return lines;
}

void printMessage(const Message &message, const QString &indent)
{
    const std::array labels{Tr::tr("note: "), Tr::tr("warning: "), Tr::tr("error: ")};
    const QString state =
        message.sqlState.isEmpty() ? QString() : QStringLiteral(" (SQLSTATE %1)").arg(message.sqlState);
    writeLine(stderr, indent + labels.at(static_cast<size_t>(message.level)) + message.withOptions() + state);
}

void printFailure(const QString &text, bool json)
{
    printMessage(error(text));
    if (json)
        printJson({{"messages", QJsonArray{text}}, {"loads", QJsonArray()}, {"sources", QJsonArray()}});
}

} // namespace ingot::app
