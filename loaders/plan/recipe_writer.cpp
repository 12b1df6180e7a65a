#include "loaders/plan/address.h"
#include "loaders/plan/options.h"
#include "loaders/plan/questions.h"
#include "loaders/plan/recipe.h"
#include "loaders/plan/secrets.h"

#include <QDir>
#include <QRegularExpression>

#include <toml++/toml.h>

#include <sstream>

namespace ingot {
namespace {

QString tomlString(const QString &text)
{
    const toml::value<std::string> value(text.toStdString());
    std::ostringstream stream;
    stream << toml::toml_formatter(value, toml::format_flags::allow_unicode_strings);
    return QString::fromStdString(stream.str());
}

QString tomlKey(const QString &name)
{
    static const QRegularExpression bare("^[a-z0-9_]+$");
    return bare.match(name).hasMatch() ? name : tomlString(name);
}

QString tomlArray(const QStringList &items)
{
    const QString oneLine = u'[' + items.join(", ") + u']';
    return oneLine.size() <= 90 ? oneLine : QLatin1String("[\n    ") + items.join(",\n    ") + QLatin1String(",\n]");
}

/// Keys stay in the order given, which a TOML library's tables would not keep.
class Section
{
public:
    void add(const QString &key, const QString &toml) { m_lines += tomlKey(key) + QLatin1String(" = ") + toml; }
    void addText(const QString &key, const std::optional<QString> &text)
    {
        if (text)
            add(key, tomlString(*text));
    }
    void addFlag(const QString &key, bool set)
    {
        if (set)
            add(key, QStringLiteral("true"));
    }
    void addList(const QString &key, QStringList texts)
    {
        std::ranges::transform(texts, texts.begin(), tomlString);
        if (!texts.isEmpty())
            add(key, tomlArray(texts));
    }

    QString under(const QString &heading) const
    {
        return m_lines.isEmpty() ? QString() : u'\n' + heading + u'\n' + m_lines.join(u'\n') + u'\n';
    }
    QString inlined() const { return QLatin1String("{ ") + m_lines.join(", ") + QLatin1String(" }"); }

private:
    QStringList m_lines;
};

std::optional<QString> ifAny(const QString &text)
{
    return text.isEmpty() ? std::nullopt : std::optional(text);
}

void addSources(Section &section, const TablePlan &plan, const QString &folder)
{
    const QString system = plan.sources.empty() ? QString() : plan.sources.front().system;
    const bool oneSystem =
        std::ranges::all_of(plan.sources, [&](const SourceFile &file) { return file.system == system; });
    QStringList sources;
    for (const SourceFile &file : plan.sources) {
        const QString &named = file.pattern.isEmpty() ? file.path : file.pattern;
        const QString path = isAddress(named) ? storableAddress(named) : QDir(folder).relativeFilePath(named);
        Section source;
        source.addText("path", path);
        source.addText("member", ifAny(file.member));
        source.addText("sheet", ifAny(file.sheet));
        source.addText("part", ifAny(file.part));
        source.addText("system", oneSystem ? std::nullopt : std::optional(file.system));
        sources += oneSystem && file.id() == file.path ? tomlString(path) : source.inlined();
    }
    sources.removeDuplicates();
    section.add("sources", tomlArray(sources));
    section.addText("system", oneSystem ? ifAny(system) : std::nullopt);
}

Section readSection(const TablePlan &plan)
{
    Section section;
    for (const OptionInfo &info : planOptions()) {
        const std::optional<QString> value = info.chosenIn ? info.chosenIn(plan) : std::nullopt;
        if (!value || info.value == OptionInfo::Value::Text)
            section.addText(info.recipeKey(), value);
        else if (info.value == OptionInfo::Value::Lines)
            section.addList(info.recipeKey(), value->split(u'\n'));
        else if (info.value == OptionInfo::Value::Positions)
            section.add(info.recipeKey(), u'[' + (value == u"auto" ? QString() : *value) + u']');
        else
            section.add(info.recipeKey(), *value);
    }
    return section;
}

QString tableText(const TablePlan &plan, const QString &folder)
{
    Section table;
    table.addText("schema", plan.schema);
    table.addText("name", plan.table);
    table.addFlag("name_is_derived", !plan.tableChosen);
    addSources(table, plan, folder);
    if (plan.takesLaterFiles)
        table.add("later_files", *plan.takesLaterFiles ? "true" : "false");
    table.addText("mode", plan.chosenMode ? ifAny(modeName(plan.mode())) : std::nullopt);
    if (plan.mode() == LoadMode::Slice) {
        table.addText("slice", ifAny(plan.sliceColumn));
        table.addText("slice_value", plan.sliceValue);
    }
    if (plan.mode() == LoadMode::Upsert)
        table.addList("key", plan.key);
    table.addFlag("keep_original", plan.keepOriginal);
    table.addFlag("surrogate_id", plan.extras.surrogateId);
    table.addFlag("extracted_at", plan.extras.extractedAt);
    table.addText("source_updated_at", ifAny(plan.extras.sourceUpdatedFrom));
    table.addFlag("partition_by_ingestion_date", plan.extras.partitionByIngestionDate);
    table.addList("indexes", plan.extras.indexed);
    for (const bool required : {false, true}) {
        QStringList rules;
        for (const Check &check : plan.checks)
            rules += check.isRequired == required ? QStringList{check.rule} : QStringList();
        table.addList(required ? "required_checks" : "checks", rules);
    }

    Section columns;
    for (const auto &[key, choice] : plan.columns) {
        Section column;
        if (!choice.included)
            column.add("include", QStringLiteral("false"));
        column.addText("name", choice.name);
        column.addText("type", choice.type);
        column.addText("format", choice.format);
        if (choice != ColumnChoice())
            columns.add(key, column.inlined());
    }
    Section constants;
    for (const Constant &constant : plan.constants)
        constants.addText(constant.column, constant.value);
    Section masks;
    for (const auto &[column, mask] : plan.read.privacy.masks)
        masks.addText(column, maskName(mask));
    Section scope;
    for (const auto &[column, values] : plan.read.privacy.scope)
        scope.addList(column, values);
    return table.under("[[table]]") + readSection(plan).under("[table.read]") + columns.under("[table.columns]") +
           constants.under("[table.constants]") + masks.under("[table.masks]") + scope.under("[table.keep]");
}

} // namespace

QString recipeText(const Plan &plan, const QString &folder)
{
    QString text = QStringLiteral("# An Ingot recipe. Paths are relative to this file.\nformat = 1\n");
    if (const Destination &to = plan.destination; to != Destination())
        text += (to.connection.isEmpty() ? "server = " : "connection = ") + tomlString(to.name()) + u'\n';
    for (const TablePlan &table : plan.tables)
        text += tableText(table.withoutMaskedValues(), folder);
    for (const auto &[system, answers] : plan.interviews) {
        Section section;
        for (const auto &[question, answer] : answers)
            section.addText(question, ifAny(withoutSecrets(answer)));
        text += section.under(QStringLiteral("[systems.%1]").arg(tomlKey(system)));
    }
    return text;
}

} // namespace ingot
