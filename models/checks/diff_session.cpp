#include "models/checks/diff_session.h"

#include "loaders/export/difference_export.h"
#include "models/tr.h"

namespace ingot::models {
namespace {

Comparand comparandNamed(const QString &name, const QString &schema, const std::vector<TablePlan> &open)
{
    for (TablePlan plan : open) {
        std::erase_if(plan.sources, [&](const SourceFile &file) { return file.id() != name; });
        if (!plan.sources.empty())
            return {.title = name, .files = plan, .schema = schema};
    }
    return Comparand::named(name.startsWith(u"load:") ? name.section(u' ', 0, 0) : name, schema);
}

} // namespace

QString sideNameOf(const LoadReport &load)
{
    return QStringLiteral("load:%1 (%2, %3)")
        .arg(QString::number(load.loadId), load.source, formatMoment(load.startedAt));
}

QStringList DiffSession::openFiles() const
{
    QStringList names;
    for (const TablePlan &table : m_workbench.imports.document.plan().tables)
        names += textsOf(table.sources, &SourceFile::id);
    return names;
}

void DiffSession::compare(const std::array<QString, 2> &sides, const QStringList &key)
{
    m_compare = [sides, key, schema = m_schema, open = m_workbench.imports.document.plan().tables,
                 database = m_workbench.connections.database()](Job &job, const DifferenceTaker &take) {
        return diff({comparandNamed(sides[0], schema, open), comparandNamed(sides[1], schema, open)}, key, database,
                    job, take);
    };
    m_result.reset();
    m_task.start([compare = m_compare](Job &job) { return compare(job, {}); },
                 [this](Result<Comparison> result) {
                     m_result = std::move(result);
                     emit changed();
                 });
    emit changed();
}

void DiffSession::saveDifferences(const QString &path)
{
    m_task.start(
        [compare = m_compare, path](Job &job) {
            return ingot::saveDifferences(path, job, [&](const DifferenceTaker &take) { return compare(job, take); });
        },
        [this, path](Result<Comparison> result) {
            if (const auto *problem = std::get_if<Message>(&result)) {
                m_workbench.notices.post(*problem);
            } else {
                m_workbench.notices.post(note(Tr::tr("Saved %1.").arg(path)));
                m_result = std::move(result);
            }
            emit changed();
        });
    emit changed();
}

void DiffSession::cancel()
{
    m_task.cancel();
    emit changed();
}

} // namespace ingot::models
