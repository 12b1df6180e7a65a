#include "support/table_files.h"

#include "loaders/base/utf8.h"
#include "loaders/formats/recognition.h"
#include "loaders/formats/tables/table_file.h"

#include <QRandomGenerator>

namespace ingot::test {

QString tablesIn(const QString &path)
{
    QStringList texts;
    for (const RecordPlace &table : contentOf({path}).tables->tables(Job()))
        texts += table.path + u' ' + QString::number(table.records);
    return texts.join(", ");
}

QString recordsIn(const QString &path, size_t table)
{
    QStringList records;
    const QString failure = failureOf([&] {
        const Job job;
        const Content content = contentOf({path});
        if (!content.tables || table >= content.tables->tables(job).size())
            throw Failure(QStringLiteral("no such table"));
        RowWriter rows(content.name, job, std::numeric_limits<qint64>::max());
        content.tables->read(table, rows);
        const auto source = rows.finish();
        const auto reader = source->read({});
        for (Record record; reader->next(record);) {
            QStringList values;
            for (const Field &field : record.fields)
                values += field.isNull() ? QStringLiteral("∅") : toQString(field.text);
            records += values.join(u'|');
        }
    });
    return failure.isEmpty() ? records.join(u'/') : "failed: " + failure;
}

QString faultsUnderDamage(const Files &folder, const QString &suffix, const QByteArray &whole, int blockBytes)
{
    QRandomGenerator random(20);
    const QString all = recordsIn(folder.write("whole." + suffix, whole));
    QStringList faults = all.startsWith(u"failed") ? QStringList{all} : QStringList();
    for (quint32 round = 0; round < sequenceCount(8); ++round) {
        const QString name = QStringLiteral("%1.%2").arg(round).arg(suffix);
        qsizetype size = random.bounded(whole.size());
        size -= round % 2 == 0 ? size % blockBytes : 0;
        if (const QString cut = recordsIn(folder.write("cut" + name, whole.left(size)));
            !cut.startsWith(u"failed") && cut != all)
            faults += QStringLiteral("a part of %1 bytes was read").arg(size);
        QByteArray changed = whole;
        for (qsizetype count = 0; count <= whole.size() / 4000; ++count)
            changed[random.bounded(whole.size())] = static_cast<char>(random.bounded(256));
        if (recordsIn(folder.write("changed" + name, changed)).contains(u"did not come to an end"))
            faults += name + " hung";
    }
    return faults.join(", ");
}

} // namespace ingot::test
