#pragma once

#include "loaders/sources/content.h"
#include "models/import/import_session.h"
#include "models/list_model.h"

namespace ingot::models {

/// A row for each column that would land, then one for each column of the table that nothing fills. Edits go to the
/// plan.
class MappingModel : public ListModel
{
    Q_OBJECT

public:
    enum Column { Source, Name, Type, Format, Masking, Empty, InTable, Samples };

    explicit MappingModel(ImportSession &session);

    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

    /// The cell of the source column that has this key; invalid if there is none.
    QModelIndex indexOf(const QString &key, Column field) const;
    bool targetExists() const;
    /// Whether the table is new, and what the types rest on.
    QString summary() const;

signals:
    void editRejected(const ingot::Message &why);

private:
    size_t size() const override;
    QVariant cellData(const QModelIndex &index, int role) const override;
    void follow();
    const MappedColumn *columnAt(int row) const;
    QString text(const MappedColumn &column, int field) const;
    QStringList choices(int field) const;
    QVariant missingData(const QModelIndex &index, int role) const;

    ImportSession &m_session;
    AnalysisPointer m_analysis;
};

} // namespace ingot::models
