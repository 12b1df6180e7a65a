#include "models/import/mapping_model.h"

#include "models/import/load_queue.h"
#include "models/paged_model.h"
#include "models/tr.h"

namespace ingot::models {
namespace {

using Change = MappedColumn::Change;

int rowsOf(const AnalysisPointer &analysis)
{
    return analysis && analysis->mapping
               ? static_cast<int>(std::ssize(analysis->mapping->columns) + analysis->mapping->missing.size())
               : 0;
}

QString automatic()
{
    return Tr::tr("automatic");
}

QString originInWords(const MappedColumn &column)
{
    switch (column.origin) {
    case Origin::Constant:
        return Tr::tr("(constant)");
    case Origin::FileName:
    case Origin::ExtractedAt:
        return Tr::tr("(from the file)");
    case Origin::RawPayload:
        return Tr::tr("(whole record)");
    default:
        return column.header.value_or(QString()).isEmpty() ? Tr::tr("(no header)")
                                                           : column.header.value_or(QString()).simplified();
    }
}

Tone toneOfField(const MappedColumn &column, int field)
{
    if (!column.included || field == MappingModel::Samples || field == MappingModel::Empty)
        return Tone::Muted;
    if (field == MappingModel::InTable)
        return column.change == Change::None ? Tone::Good : Tone::Warning;
    return Tone::Plain;
}

} // namespace

MappingModel::MappingModel(ImportSession &session)
    : ListModel({{Tr::tr("Source column")},
                 {Tr::tr("Lands as")},
                 {Tr::tr("Type")},
                 {Tr::tr("Format")},
                 {Tr::tr("Mask")},
                 {Tr::tr("Empty"), true},
                 {Tr::tr("In table")},
                 {Tr::tr("Samples")}}),
      m_session(session), m_analysis(session.analyser.analysis())
{
    connect(&session.analyser, &PlanAnalyser::analysisChanged, this, &MappingModel::follow);
}

void MappingModel::follow()
{
    const AnalysisPointer &latest = m_session.analyser.analysis();
    // Without a reset, the selection and an open editor survive the analysis that each edit brings.
    if (rowCount() > 0 && rowsOf(latest) == rowCount() && latest->plan.sources == m_analysis->plan.sources) {
        m_analysis = latest;
        announceCells();
        return;
    }
    beginResetModel();
    m_analysis = latest;
    endResetModel();
}

size_t MappingModel::size() const
{
    return static_cast<size_t>(rowsOf(m_analysis));
}

QModelIndex MappingModel::indexOf(const QString &key, Column field) const
{
    for (int row = 0; row < rowCount(); ++row) {
        if (const MappedColumn *column = columnAt(row);
            column && column->origin == Origin::Source && column->key == key)
            return index(row, field);
    }
    return {};
}

bool MappingModel::targetExists() const
{
    return m_analysis && m_analysis->mapping && m_analysis->mapping->existing;
}

QString MappingModel::summary() const
{
    if (!m_analysis || !m_analysis->mapping)
        return {};
    if (!m_analysis->complete)
        return Tr::tr("types from the first records, until the scan ends");
    const Mapping &mapping = *m_analysis->mapping;
    if (mapping.existing)
        return mapping.mayAlterTable() ? Tr::tr("the table exists, and follows its source")
                                       : Tr::tr("someone else's table, which is never altered");
    return mapping.scans.size() == 1
               ? Tr::tr("a new table, typed from the whole file")
               : Tr::tr("a new table, typed from all of %Ln file(s)", nullptr, pluralCount(std::ssize(mapping.scans)));
}

const MappedColumn *MappingModel::columnAt(int row) const
{
    const std::vector<MappedColumn> &columns = m_analysis->mapping.value().columns;
    return row < std::ssize(columns) ? &columns[static_cast<size_t>(row)] : nullptr;
}

QString MappingModel::text(const MappedColumn &column, int field) const
{
    switch (field) {
    case Source:
        return originInWords(column);
    case Name:
        return column.name;
    case Type:
        return column.type.name;
    case Format:
        return column.type.kind == SqlType::Kind::Text ? QString()
                                                       : describe(column.readings[m_analysis->mappedSource].format);
    case Masking:
        return column.origin == Origin::Source && m_analysis->mapping.value().maskOf(column) != Mask::None
                   ? maskInWords(m_analysis->mapping.value().maskOf(column))
                   : QString();
    case Empty:
        return column.origin == Origin::Source && m_analysis->complete ? formatCount(column.count(Family::Empty))
                                                                       : QString();
    case InTable:
        if (!column.included)
            return {};
        return column.change == Change::None    ? Tr::tr("matched")
               : column.change == Change::Added ? Tr::tr("new")
                                                : Tr::tr("retyped");
    default:
        return column.samples().join(QStringLiteral("  ·  ")).replace(u'\n', u'␊').left(300);
    }
}

QStringList MappingModel::choices(int field) const
{
    if (field == Type)
        return QStringList{automatic()} + commonTypeNames();
    if (field == Format)
        return QStringList{automatic()} + valueFormatNames();
    if (field == Masking)
        return {maskInWords(Mask::None), maskInWords(Mask::Drop), maskInWords(Mask::Redact), maskInWords(Mask::Hash)};
    return field == Name ? m_analysis->mapping.value().missing : QStringList();
}

QVariant MappingModel::missingData(const QModelIndex &index, int role) const
{
    const Mapping &mapping = m_analysis->mapping.value();
    const QString &name = mapping.missing[index.row() - std::ssize(mapping.columns)];
    if (role == ToneRole)
        return static_cast<int>(index.column() == InTable ? Tone::Warning : Tone::Muted);
    if (role != Qt::DisplayRole)
        return {};
    if (index.column() == Name || index.column() == Type)
        return index.column() == Name ? name : mapping.existing.value().column(name)->type.name;
    return index.column() == InTable ? Tr::tr("missing") : QVariant();
}

QVariant MappingModel::cellData(const QModelIndex &index, int role) const
{
    const MappedColumn *column = columnAt(index.row());
    if (!column)
        return missingData(index, role);
    const int field = index.column();
    switch (role) {
    case Qt::DisplayRole:
        return text(*column, field);
    case Qt::EditRole:
        return field == Format ? choiceFor(m_analysis->plan, *column).format.value_or(automatic())
                               : text(*column, field);
    case Qt::ToolTipRole:
        return field == Type ? (column->typeChosen ? Tr::tr("Chosen by you") : Tr::tr("Click to choose another type"))
                             : plainToolTip(text(*column, field));
    case Qt::CheckStateRole:
        return field == Source && column->origin == Origin::Source
                   ? QVariant(column->included ? Qt::Checked : Qt::Unchecked)
                   : QVariant();
    case ToneRole:
        return static_cast<int>(toneOfField(*column, field));
    case ChoicesRole:
        return flags(index).testFlag(Qt::ItemIsEditable) ? choices(field) : QStringList();
    default:
        return {};
    }
}

Qt::ItemFlags MappingModel::flags(const QModelIndex &index) const
{
    const Qt::ItemFlags shown = QAbstractTableModel::flags(index);
    const MappedColumn *column = index.isValid() ? columnAt(index.row()) : nullptr;
    if (!column || column->origin != Origin::Source)
        return shown;
    if (index.column() == Source)
        return shown | Qt::ItemIsUserCheckable;
    if (index.column() == Masking)
        return shown | Qt::ItemIsEditable;
    const bool editable = index.column() == Name || index.column() == Format ||
                          (index.column() == Type && m_analysis->mapping.value().mayAlterTable());
    return editable && column->included ? shown | Qt::ItemIsEditable : shown;
}

bool MappingModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    const MappedColumn *column = index.isValid() ? columnAt(index.row()) : nullptr;
    const QString given = value.toString().trimmed();
    if (!column || (role == Qt::EditRole && given == data(index, Qt::EditRole).toString()))
        return false;
    if (index.column() == Masking) {
        const qsizetype mask = given.isEmpty() ? 0 : choices(Masking).indexOf(given);
        if (mask == 0)
            m_session.document.edit([&](TablePlan &plan) { plan.liftMask(column->key); });
        else if (mask > 0)
            m_session.document.edit(
                [&](TablePlan &plan) { plan.read.privacy.setMask(column->key, static_cast<Mask>(mask)); });
        return mask >= 0;
    }
    const std::optional<QString> chosen = given.isEmpty() || given == automatic() ? std::nullopt : std::optional(given);
    ValueFormat scratch;
    if (chosen && ((index.column() == Type && !isChoosableType(given)) ||
                   (index.column() == Format && !applyNamedFormat(scratch, given)))) {
        emit editRejected(warning((index.column() == Type ? Tr::tr("%1 is not a type that Ingot can give to a column.")
                                                          : Tr::tr("%1 is neither a format nor a time zone."))
                                      .arg(quotedValue(given))));
        return false;
    }
    m_session.document.edit([&, key = column->key](TablePlan &plan) {
        ColumnChoice &choice = plan.columns[key];
        if (role == Qt::CheckStateRole)
            choice.included = value.toInt() == Qt::Checked;
        else
            (index.column() == Name ? choice.name : index.column() == Type ? choice.type : choice.format) = chosen;
    });
    return true;
}

} // namespace ingot::models
