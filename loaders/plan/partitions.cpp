#include "loaders/plan/partitions.h"

#include "loaders/plan/address.h"
#include "loaders/values/names.h"

#include <QRegularExpression>

namespace ingot {
namespace {

/// A `%` that spells no text stays.
QString withoutPercentEscapes(const QString &text)
{
    static const QRegularExpression escapes("(%[0-9A-Fa-f]{2})+");
    QString plain;
    qsizetype end = 0;
    for (const QRegularExpressionMatch &found : escapes.globalMatch(text)) {
        const QByteArray bytes = QByteArray::fromPercentEncoding(found.captured().toLatin1());
        plain += text.mid(end, found.capturedStart() - end);
        plain += bytes.isValidUtf8() && !bytes.contains('\0') ? QString::fromUtf8(bytes) : found.captured();
        end = found.capturedEnd();
    }
    return plain + text.mid(end);
}

QString valueOfPartition(const QString &folder)
{
    const QString spelt = folder.section(u'=', 1);
    if (spelt.isEmpty())
        return QStringLiteral("");
    return spelt == u"__HIVE_DEFAULT_PARTITION__" ? QString() : withoutPercentEscapes(spelt);
}

} // namespace

bool isPartitionFolder(const QString &name)
{
    static const QRegularExpression key(R"(^[\p{L}_%][\p{L}\p{N}_ .%-]*(?<! )=)");
    return name.contains(u'=') && key.match(name).hasMatch();
}

QString datasetFolderOf(QString path)
{
    while (isPartitionFolder(path.section(u'/', -1)))
        path.truncate(path.lastIndexOf(u'/'));
    return path;
}

QString pathInDataset(const SourceFile &file)
{
    const QString dataset = datasetFolderOf(file.pattern);
    return dataset != file.pattern && file.path.startsWith(dataset + u'/') ? file.path.mid(dataset.size() + 1)
                                                                           : leafNameOf(file.path);
}

void takePartitionValues(SourceFile &file)
{
    NameRegistry keys;
    for (const QString &path : {pathInDataset(file), file.member}) {
        for (const QString &folder : path.section(u'/', 0, -2).split(u'/')) {
            if (isPartitionFolder(folder))
                file.patternValues[keys.claim(normalisedName(withoutPercentEscapes(folder.section(u'=', 0, 0))))] =
                    valueOfPartition(folder);
        }
    }
}

} // namespace ingot
