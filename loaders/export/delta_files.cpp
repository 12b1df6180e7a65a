#include "loaders/export/delta_files.h"

#include "loaders/base/files.h"
#include "loaders/formats/tables/parquet_reader.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace ingot {

namespace {

QJsonObject deltaObjectOf(const QByteArray &json, const QString &path)
{
    QJsonParseError problem;
    const QJsonDocument document = QJsonDocument::fromJson(json, &problem);
    if (!document.isObject())
        throw damaged(path, problem.errorString());
    return document.object();
}

DeltaActions readCheckpointActions(const QString &path, const Job &job)
{
    const auto source = openSource({path}, {}, job, std::numeric_limits<qint64>::max());
    const SourceLayout &layout = source->layout();
    if (layout.format != u"parquet")
        throw damaged(path, Tr::tr("it is not Parquet"));
    const auto reader = source->read(layout.firstRecord);
    DeltaActions actions;
    for (Record record; reader->next(record);) {
        for (size_t column = 0; column < layout.headers.size(); ++column) {
            const std::string_view text = record.field(column).text;
            if (!text.starts_with('{'))
                continue;
            QJsonObject action = deltaObjectOf(QByteArray(text.data(), std::ssize(text)), path);
            // A checkpoint has every field, where a commit leaves out those without a value.
            for (auto field = action.begin(); field != action.end();)
                field = field->isNull() ? action.erase(field) : field + 1;
            actions.push_back({{layout.headers[column].value_or(QString()), action}});
        }
    }
    return actions;
}

QJsonObject withMapsAsPairs(QJsonObject object)
{
    static const QStringList maps{"partitionValues", "tags", "options", "configuration"};
    for (const QString &name : object.keys()) {
        if (!object.value(name).isObject())
            continue;
        const QJsonObject inner = object.value(name).toObject();
        QJsonArray pairs;
        for (const QString &key : inner.keys())
            pairs += QJsonObject{{"key", key}, {"value", inner[key]}};
        object[name] = maps.contains(name) ? QJsonValue(pairs) : withMapsAsPairs(inner);
    }
    return object;
}

} // namespace

DeltaActions readDeltaActions(const QString &path, const Job &job)
{
    job.throwIfCancelled();
    if (path.endsWith(u".parquet"))
        return readCheckpointActions(path, job);
    DeltaActions actions;
    for (const QByteArray &line : readWholeFile(path).split('\n')) {
        if (!line.trimmed().isEmpty())
            actions.push_back(deltaObjectOf(line, path));
    }
    return actions;
}

QByteArray deltaCommitOf(const DeltaActions &actions)
{
    QByteArray text;
    for (const QJsonObject &action : actions)
        text += QJsonDocument(action).toJson(QJsonDocument::Compact) + '\n';
    return text;
}

QByteArray deltaCheckpointOf(const DeltaActions &actions, const QString &path)
{
    DeltaActions rows;
    std::ranges::transform(actions, std::back_inserter(rows), withMapsAsPairs);
    ParquetHelper helper(path, {QStringLiteral("--checkpoint")});
    helper.write(deltaCommitOf(rows));
    helper.closeWriteChannel();
    if (!helper.waitForFinished(-1) || helper.hasFailed())
        throw unwritable(path, helper.complaint());
    return helper.readAllStandardOutput();
}

} // namespace ingot
