#include "loaders/base/message.h"
#include "loaders/base/tr.h"
#include "loaders/plan/address.h"
#include "loaders/plan/option_words.h"
#include "loaders/plan/options.h"
#include "loaders/plan/questions.h"
#include "loaders/plan/recipe.h"
#include "loaders/values/names.h"
#include "loaders/values/sql_type.h"

#include <toml++/toml.h>

namespace ingot {
namespace {

constexpr int recipeFormat = 1;

Failure mistakeAt(const toml::source_region &place, const QString &what)
{
    return Failure(
        Tr::tr("%1, line %2: %3")
            .arg(QString::fromStdString(place.path ? *place.path : ""), QString::number(place.begin.line), what));
}

/// Reads one TOML table. A key that nothing asked for is a mistake, since a misspelt option must not be ignored.
class Fields
{
public:
    Fields(const toml::node &node, const char *what) : m_table(node.as_table())
    {
        if (!m_table)
            throw mistakeAt(node.source(), Tr::tr("%1 must be a table of keys and values.").arg(what));
    }

    const toml::node *node(const char *key)
    {
        if (!m_known.contains(key))
            m_known += key;
        return m_table->get(key);
    }

    template<typename Value>
    std::optional<Value> value(const char *key, const QString &expected)
    {
        const toml::node *found = node(key);
        if (found && !found->is<Value>())
            throw wrong(key, expected);
        return found ? found->value<Value>() : std::nullopt;
    }

    std::optional<QString> text(const char *key)
    {
        const auto found = value<std::string>(key, Tr::tr("text in quotes"));
        return found ? std::optional(QString::fromStdString(*found)) : std::nullopt;
    }

    bool flag(const char *key, bool otherwise = false)
    {
        return value<bool>(key, Tr::tr("true or false")).value_or(otherwise);
    }

    std::optional<int> count(const char *key)
    {
        const auto found = value<int64_t>(key, Tr::tr("a whole number"));
        if (found && (*found < 0 || *found > std::numeric_limits<int>::max()))
            throw wrong(key, Tr::tr("a whole number"));
        return found ? std::optional(static_cast<int>(*found)) : std::nullopt;
    }

    /// Text that `parse` turns into an optional value.
    template<typename Parse>
    auto word(const char *key, Parse parse, const QString &expected)
    {
        const std::optional<QString> given = text(key);
        auto parsed = given ? parse(*given) : std::nullopt;
        if (given && !parsed)
            throw wrong(key, expected);
        return parsed;
    }

    const toml::array &list(const char *key)
    {
        static const toml::array none;
        const toml::node *found = node(key);
        if (found && !found->is_array())
            throw wrong(key, ingot::Tr::tr("a list in brackets"));
        return found ? *found->as_array() : none;
    }

    QStringList texts(const char *key)
    {
        QStringList result;
        for (const toml::node &item : list(key)) {
            if (!item.is_string())
                throw wrong(key, Tr::tr("a list of texts in quotes"));
            result += QString::fromStdString(item.as_string()->get());
        }
        return result;
    }

    Failure wrong(const char *key, const QString &expected) const
    {
        const toml::node *found = m_table->get(key);
        return mistakeAt(found ? found->source() : m_table->source(), Tr::tr("%1 must be %2.").arg(key, expected));
    }

    void rejectUnknownKeys() const
    {
        for (const auto &[key, item] : *m_table) {
            const QString name = QString::fromStdString(std::string(key.str()));
            if (!m_known.contains(name)) {
                throw mistakeAt(key.source(), Tr::tr("%1 is not a setting. Those that may stand here are: %2.")
                                                  .arg(quotedValue(name), m_known.join(", ")));
            }
        }
    }

    const toml::table &entries() const { return *m_table; }

private:
    const toml::table *m_table;
    QStringList m_known;
};

/// The value as the commands would spell it; absent if the recipe does not choose the option.
std::optional<QString> optionValue(Fields &fields, const OptionInfo &info, const char *key)
{
    switch (info.value) {
    case OptionInfo::Value::Flag:
        return fields.flag(key) ? std::optional(QString()) : std::nullopt;
    case OptionInfo::Value::Count:
        return fields.count(key) ? std::optional(QString::number(fields.count(key).value_or(0))) : std::nullopt;
    case OptionInfo::Value::Text:
        return fields.text(key);
    case OptionInfo::Value::Lines:
        return fields.texts(key).isEmpty() ? std::nullopt : std::optional(fields.texts(key).join(u'\n'));
    case OptionInfo::Value::Positions:
        break;
    }
    std::vector<int> places;
    for (const toml::node &item : fields.list(key))
        places.push_back(item.value_or(0));
    return fields.entries().contains(key) ? std::optional(breaksWord(places)) : std::nullopt;
}

void readOptions(const toml::node &node, TablePlan &plan)
{
    Fields fields(node, "read");
    for (const OptionInfo &info : planOptions()) {
        const QByteArray key = info.recipeKey().toLatin1();
        const std::optional<QString> value = info.chosenIn ? optionValue(fields, info, key.constData()) : std::nullopt;
        if (value && !info.apply(plan, *value))
            throw fields.wrong(key.constData(), Tr::tr(info.expected));
    }
    fields.rejectUnknownKeys();
}

void readColumns(const toml::node &node, TablePlan &plan)
{
    for (const auto &[key, entry] : Fields(node, "columns").entries()) {
        Fields fields(entry, key.data());
        const auto type = [](const QString &name) {
            return isChoosableType(name) ? std::optional(name) : std::nullopt;
        };
        const auto format = [](const QString &name) {
            ValueFormat scratch;
            return applyNamedFormat(scratch, name) ? std::optional(name) : std::nullopt;
        };
        plan.columns[normalisedName(QString::fromUtf8(key.data()))] = {
            fields.flag("include", true), fields.text("name"),
            fields.word("type", type, Tr::tr("a type such as text, numeric or date")),
            fields.word("format", format, Tr::tr("a time zone, or one of: %1").arg(valueFormatNames().join(", ")))};
        fields.rejectUnknownKeys();
    }
}

void readConstants(const toml::node &node, TablePlan &plan)
{
    Fields fields(node, "constants");
    std::map<toml::source_position, Constant> inFileOrder;
    for (const auto &[key, entry] : fields.entries())
        inFileOrder[key.source().begin] = {QString::fromUtf8(key.data()), fields.text(key.data()).value_or(QString())};
    for (const auto &[place, constant] : inFileOrder)
        plan.constants.push_back(constant);
}

void readMasks(const toml::node &node, TablePlan &plan)
{
    Fields fields(node, "masks");
    for (const auto &[key, entry] : fields.entries())
        plan.read.privacy.masks[QString::fromUtf8(key.data())] =
            fields.word(key.data(), maskFromName, Tr::tr("drop, redact or hash")).value_or(Mask::Drop);
}

void readScope(const toml::node &node, TablePlan &plan)
{
    Fields fields(node, "keep");
    for (const auto &[key, entry] : fields.entries()) {
        QStringList &values = plan.read.privacy.scope[QString::fromUtf8(key.data())];
        values =
            entry.is_string() ? QStringList{fields.text(key.data()).value_or(QString())} : fields.texts(key.data());
        if (values.isEmpty())
            throw fields.wrong(key.data(), Tr::tr("a list of texts in quotes"));
    }
}

void readInterviews(const toml::node &node, Plan &plan)
{
    for (const auto &[system, entry] : Fields(node, "systems").entries()) {
        Fields fields(entry, system.data());
        for (const Question &question : interviewQuestions()) {
            if (const std::optional<QString> answer = fields.text(question.key))
                plan.interviews[QString::fromUtf8(system.data())][question.key] = *answer;
        }
        fields.rejectUnknownKeys();
    }
}

void readSources(Fields &fields, const QString &folder, TablePlan &plan)
{
    const QString system = fields.text("system").value_or(QString());
    for (const toml::node &item : fields.list("sources")) {
        SourceFile file{QString::fromStdString(item.value_or(std::string())), system};
        if (!item.is_string()) {
            Fields source(item, "source");
            file = {.path = source.text("path").value_or(QString()),
                    .system = source.text("system").value_or(system),
                    .member = source.text("member").value_or(QString()),
                    .sheet = source.text("sheet").value_or(QString()),
                    .part = source.text("part").value_or(QString())};
            source.rejectUnknownKeys();
        }
        if (file.path.isEmpty())
            throw fields.wrong("sources", Tr::tr("a list of paths"));
        file.path = sourcePathOf(file.path, folder);
        plan.sources.push_back(std::move(file));
    }
}

void readChecks(Fields &fields, const char *key, bool areRequired, TablePlan &plan)
{
    for (const QString &rule : fields.texts(key)) {
        if (const Result<Rule> parsed = attempt([&] { return Rule(rule); }); parsed.index() != 0)
            throw mistakeAt(fields.node(key)->source(), std::get<Message>(parsed).text);
        addCheck(plan.checks, {rule, areRequired});
    }
}

TablePlan readTable(const toml::node &node, const QString &folder)
{
    Fields fields(node, "table");
    TablePlan plan;
    plan.schema = fields.text("schema").value_or(plan.schema);
    plan.table = fields.text("name").value_or(QString());
    plan.tableChosen = !fields.flag("name_is_derived");
    plan.chosenMode = fields.word("mode", modeFromName, Tr::tr("append, replace, slice or upsert"));
    plan.sliceColumn = fields.text("slice").value_or(QString());
    plan.sliceValue = fields.text("slice_value");
    plan.key = fields.texts("key");
    plan.keepOriginal = fields.flag("keep_original");
    plan.takesLaterFiles = fields.value<bool>("later_files", Tr::tr("true or false"));
    plan.extras = {fields.flag("surrogate_id"), fields.flag("extracted_at"),
                   fields.text("source_updated_at").value_or(QString()), fields.flag("partition_by_ingestion_date"),
                   fields.texts("indexes")};
    readChecks(fields, "checks", false, plan);
    readChecks(fields, "required_checks", true, plan);
    // The secret of a header is kept for the hosts of the sources.
    readSources(fields, folder, plan);
    for (const auto &[key, read] : {std::pair("read", &readOptions),
                                    {"columns", &readColumns},
                                    {"constants", &readConstants},
                                    {"masks", &readMasks},
                                    {"keep", &readScope}}) {
        if (const toml::node *section = fields.node(key))
            read(*section, plan);
    }
    fields.rejectUnknownKeys();
    if (plan.table.isEmpty())
        throw fields.wrong("name", Tr::tr("the table's name"));
    if (plan.key.isEmpty() == (plan.mode() == LoadMode::Upsert))
        throw fields.wrong("key", Tr::tr("given with mode = \"upsert\", and only then"));
    if (plan.sliceColumn.isEmpty() == (plan.mode() == LoadMode::Slice))
        throw fields.wrong("slice", Tr::tr("given with mode = \"slice\", and only then"));
    if (plan.sources.empty())
        throw fields.wrong("sources", Tr::tr("a list that names at least one file"));
    return plan;
}

} // namespace

Plan planAsWritten(const QString &text, const QString &folder, const QString &name)
{
    toml::table document;
    try {
        document = toml::parse(text.toStdString(), name.toStdString());
    } catch (const toml::parse_error &problem) {
        throw mistakeAt(problem.source(), QString::fromUtf8(problem.what()) + u'.');
    }
    Fields fields(document, "recipe");
    const int format = fields.count("format").value_or(0);
    if (format > recipeFormat)
        throw Failure(Tr::tr("%1 was saved by a later version of Ingot. Upgrade Ingot.").arg(name));
    if (format != recipeFormat)
        throw fields.wrong("format", QString::number(recipeFormat));
    Plan plan;
    plan.destination = {fields.text("connection").value_or(QString()), fields.text("server").value_or(QString())};
    for (const toml::node &table : fields.list("table"))
        plan.tables.push_back(readTable(table, folder));
    if (const toml::node *systems = fields.node("systems"))
        readInterviews(*systems, plan);
    fields.rejectUnknownKeys();
    if (plan.tables.empty())
        throw fields.wrong("table", Tr::tr("given at least once, as [[table]]"));
    return plan;
}

} // namespace ingot
