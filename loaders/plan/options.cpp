#include "loaders/plan/options.h"

#include "loaders/base/lists.h"
#include "loaders/base/tr.h"
#include "loaders/plan/option_words.h"
#include "loaders/plan/remote_options.h"
#include "loaders/values/names.h"
#include "loaders/values/sql_type.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QRegularExpression>

#include <ranges>

namespace ingot {
namespace {

using Group = OptionInfo::Group;

/// The plan, or the part of it that has the member.
template<typename Member, typename Owner>
auto &memberOf(auto &plan, Member Owner::*member)
{
    return std::get<
               std::conditional_t<std::is_const_v<std::remove_reference_t<decltype(plan)>>, const Owner &, Owner &>>(
               std::tie(plan, plan.read, plan.typing, plan.extras)).*
           member;
}

OptionInfo flagOption(Option option, Group group, const char *name, const char *help, auto member)
{
    return {option,
            group,
            name,
            "",
            help,
            [member](TablePlan &plan, const QString &) { return memberOf(plan, member) = true; },
            [member](const TablePlan &plan) {
                return memberOf(plan, member) ? std::optional<QString>("true") : std::nullopt;
            },
            OptionInfo::Value::Flag};
}

/// `parse` gives an optional value for a word, and `spell` is its reverse.
OptionInfo wordOption(OptionInfo info, auto member, auto parse, auto spell)
{
    info.apply = [=](TablePlan &plan, const QString &word) {
        const auto value = parse(word);
        if (value)
            memberOf(plan, member) = *value;
        return value.has_value();
    };
    info.chosenIn = [=](const TablePlan &plan) {
        const auto &chosen = memberOf(plan, member);
        return chosen ? std::optional<QString>(spell(*decltype(parse(QString()))(chosen))) : std::nullopt;
    };
    return info;
}

OptionInfo reading(Option option, const char *name, const char *form, const char *help, const char *expected = "",
                   OptionInfo::Value value = OptionInfo::Value::Text)
{
    return {option,  option >= Option::Types ? Group::Typing : Group::Reading, name, form, help, {}, {}, value,
            expected};
}

OptionInfo countOption(Option option, const char *name, const char *help, auto member)
{
    const auto parse = [](const QString &word) {
        bool isNumber = false;
        const int count = word.toInt(&isNumber);
        return isNumber && count >= 0 ? std::optional(count) : std::nullopt;
    };
    return wordOption(
        reading(option, name, "N", help, QT_TRANSLATE_NOOP("ingot", "a whole number"), OptionInfo::Value::Count),
        member, parse, [](int count) { return QString::number(count); });
}

std::optional<QString> anyText(const QString &text)
{
    return text.isEmpty() ? std::nullopt : std::optional(text);
}

/// For an option that may be given several times. Its values are spelt one a line.
OptionInfo listOption(Option option, const char *name, const char *form, const char *help,
                      QStringList ReadOptions::*member)
{
    OptionInfo info = reading(option, name, form, help, QT_TRANSLATE_NOOP("ingot", "a list of texts in quotes"),
                              OptionInfo::Value::Lines);
    info.apply = [member](TablePlan &plan, const QString &lines) {
        (plan.read.*member += lines.split(u'\n', Qt::SkipEmptyParts)).removeDuplicates();
        return !lines.isEmpty();
    };
    info.chosenIn = [member](const TablePlan &plan) { return anyText((plan.read.*member).join(u'\n')); };
    return info;
}

OptionInfo delimiterOption()
{
    OptionInfo info = reading(Option::Delimiter, "delimiter", "TEXT|tab|space|none", "What separates fields",
                              QT_TRANSLATE_NOOP("ingot", "a few signs, tab, space or none"));
    info.apply = [](TablePlan &plan, const QString &word) {
        static const QRegularExpression signs(R"(^[^\p{L}\d\s"\0][^\p{L}\d\r\n"\0]{0,4}$)");
        const std::optional<char> single = characterFromWord(word);
        if (!single && !word.contains(signs))
            return false;
        plan.read.delimiter = single ? *single : word.toUtf8().front();
        plan.read.delimiterTail = single ? std::string() : word.toStdString().substr(1);
        return true;
    };
    info.chosenIn = [](const TablePlan &plan) {
        return plan.read.delimiter ? std::optional(delimiterWord(*plan.read.delimiter, plan.read.delimiterTail))
                                   : std::nullopt;
    };
    return info;
}

/// For an option that takes any text.
auto withText(auto change)
{
    return [change](TablePlan &plan, const QString &text) { return change(plan, text), !text.isEmpty(); };
}

/// For `COLUMN=VALUE`. Where the value is a word of Ingot's, the column's name may hold an equals sign too.
auto withPair(bool valueIsAWord, auto change)
{
    return [=](TablePlan &plan, const QString &text) {
        const qsizetype equals = valueIsAWord ? text.lastIndexOf(u'=') : text.indexOf(u'=');
        return equals > 0 && change(plan, text.left(equals), text.mid(equals + 1));
    };
}

std::vector<OptionInfo> readingOptions()
{
    using enum Option;
    return {
        delimiterOption(),
        wordOption(reading(Quote, "quote", "CHAR|none", "What encloses a field",
                           QT_TRANSLATE_NOOP("ingot", "one character or none")),
                   &ReadOptions::quote, characterFromWord, characterWord),
        wordOption(reading(Escape, "escape", "doubled|backslash|dump",
                           "How a quote is written inside quotes, or the escapes of COPY",
                           QT_TRANSLATE_NOOP("ingot", "doubled, backslash or dump")),
                   &ReadOptions::escape, escapeFromWord, escapeWord),
        wordOption(reading(Breaks, "breaks", "auto|N,N…",
                           "Fixed-width text: how many characters stand before each later column",
                           QT_TRANSLATE_NOOP("ingot", "a list of rising positions"), OptionInfo::Value::Positions),
                   &ReadOptions::breaks, breaksFromWord, breaksWord),
        wordOption(
            reading(Encoding, "encoding", "NAME", "Such as windows-1252", QT_TRANSLATE_NOOP("ingot", "text in quotes")),
            &ReadOptions::encoding, anyText, std::identity()),
        countOption(Skip, "skip", "Lines above the header", &ReadOptions::skipLines),
        countOption(SkipLast, "skip-last", "Rows to leave out at the end, counting those that are no records",
                    &ReadOptions::skipLastRecords),
        countOption(HeaderRows, "header-rows", "Rows of header; 0 for none", &ReadOptions::headerRows),
        flagOption(Raw, Group::Reading, "raw", "Land each record whole, in raw_payload", &ReadOptions::raw),
        wordOption(
            reading(Records, "records", "PATH", "Where the records of JSON, XML or YAML are, such as data.items"),
            &ReadOptions::recordPath, [](const QString &path) { return std::optional(path); }, std::identity()),
        flagOption(Flatten, Group::Reading, "flatten", "Give each field of a nested object a column",
                   &ReadOptions::flatten),
        flagOption(Files, Group::Reading, "files", "Land each file as one row, with its bytes",
                   &ReadOptions::wholeFiles),
        flagOption(KeepNotes, Group::Reading, "keep-notes", "Land totals, footers and notes as records",
                   &ReadOptions::keepNotes),
        flagOption(Literal, Group::Reading, "literal",
                   "Read one plain table, in which every line below the header is a record", &ReadOptions::isLiteral),
        wordOption(reading(HeaderLine, "header-line", "'A | B'",
                           "The header is the first line with these values; # stands for a number",
                           QT_TRANSLATE_NOOP("ingot", "text in quotes")),
                   &ReadOptions::headerLine, anyText, std::identity()),
        wordOption(reading(EndLine, "end-line", "'A | B'", "The table ends above this line",
                           QT_TRANSLATE_NOOP("ingot", "text in quotes")),
                   &ReadOptions::endLine, anyText, std::identity()),
        wordOption(reading(Columns, "columns", "B:E", "The table stands in these columns",
                           QT_TRANSLATE_NOOP("ingot", "columns such as B:E")),
                   &ReadOptions::columns, columnsFromWord, columnsWord),
        listOption(RecordLine, "record-line", "'A | B'", "This line is a record", &ReadOptions::recordLines),
        listOption(NoRecord, "no-record", "'A | B'", "This line is no record", &ReadOptions::otherLines),
        listOption(FillDown, "fill-down", "COLUMN", "An empty value in this column is the last one above it",
                   &ReadOptions::filledDown),
        wordOption(
            reading(Types, "types", "auto|text", "text turns typing off", QT_TRANSLATE_NOOP("ingot", "auto or text")),
            &TypingOptions::allText, allTextFromWord, [](bool) { return "text"; }),
        wordOption(reading(DateOrder, "date-order", "dmy|mdy", "How to read 03/04/2026",
                           QT_TRANSLATE_NOOP("ingot", "dmy or mdy")),
                   &TypingOptions::dateOrder, dateOrderFromWord, dateOrderWord),
        wordOption(
            reading(Decimal, "decimal", ".|,", "How to read 1,234", QT_TRANSLATE_NOOP("ingot", "a point or a comma")),
            &TypingOptions::decimalMark, decimalMarkFromWord, characterWord),
    };
}

/// The options that are no part of `[table.read]`.
std::vector<OptionInfo> otherOptions()
{
    using enum Option;
    using Text = const QString &;
    static const QByteArray formats = "A time zone, a currency, or " + valueFormatNames().join(", ").toUtf8();
    std::vector<OptionInfo> options{
        {Table, Group::Target, "table", "[SCHEMA.]NAME", "Send every file to this table",
         withText([](TablePlan &plan, Text name) {
             std::tie(plan.schema, plan.table) = splitTableName(name, plan.schema);
             plan.tableChosen = true;
         })},
        {Part, Group::Reading, "part", "NAME|N", "Only this table of a file that holds several",
         withText([](TablePlan &plan, Text name) {
             for (SourceFile &file : plan.sources)
                 file.part = file.part.isEmpty() ? name : file.part;
         })},
        {Set, Group::Target, "set", "COLUMN=VALUE", "Add a constant column",
         withPair(false,
                  [](TablePlan &plan, Text column, Text value) {
                      std::erase_if(plan.constants, [&](const Constant &earlier) { return earlier.column == column; });
                      return plan.constants.push_back({column, value}), true;
                  })},
        {Rename, Group::Target, "rename", "COLUMN=NAME", "Land a column under another name",
         withPair(true, [](TablePlan &plan, Text key,
                           Text name) { return !plan.columns[key].name.emplace(name).isEmpty(); })},
        {Exclude, Group::Target, "exclude", "COLUMN", "Leave a column out",
         withText([](TablePlan &plan, Text key) { plan.columns[key].included = false; })},
        {Index, Group::Target, "index", "COLUMN", "Index a column",
         withText([](TablePlan &plan, Text column) { plan.extras.indexed += column; })},
        flagOption(SurrogateId, Group::Target, "surrogate-id", "Give a new table an id column",
                   &TableExtras::surrogateId),
        flagOption(ExtractedAt, Group::Target, "extracted-at",
                   "Add _extracted_at: the date in the file's name, or else its modified time",
                   &TableExtras::extractedAt),
        {SourceUpdatedAt, Group::Target, "source-updated-at", "COLUMN", "Add _source_updated_at, from this column",
         withText([](TablePlan &plan, Text column) { plan.extras.sourceUpdatedFrom = column; })},
        flagOption(Partition, Group::Target, "partition", "Partition a new table by ingestion date",
                   &TableExtras::partitionByIngestionDate),
        {Mode, Group::Mode, "mode", "append|replace|slice|upsert", "How the files meet the table's rows (append)",
         [](TablePlan &plan, Text name) { return (plan.chosenMode = modeFromName(name)).has_value(); }},
        {Slice, Group::Mode, "slice", "COLUMN[=VALUE]", "The slice to replace; without a value, each slice in the file",
         withText([](TablePlan &plan, Text slice) {
             const bool hasValue = slice.indexOf(u'=') > 0;
             plan.sliceColumn = hasValue ? slice.section(u'=', 0, 0) : slice;
             plan.sliceValue = hasValue ? std::optional(slice.section(u'=', 1)) : std::nullopt;
             plan.chosenMode = plan.chosenMode.value_or(LoadMode::Slice);
         })},
        {Key, Group::Mode, "key", "A,B", "The columns that identify a row, for an upsert",
         [](TablePlan &plan, Text names) {
             plan.chosenMode = plan.chosenMode.value_or(LoadMode::Upsert);
             return !(plan.key = splitNames(names)).isEmpty();
         }},
        flagOption(Again, Group::Mode, "again", "Land a file whose rows already stand in the table", &TablePlan::again),
        flagOption(Force, Group::Mode, "force",
                   "Override the guard of replace, slice or upsert; never a mask or a scope", &TablePlan::force),
        flagOption(KeepOriginal, Group::Mode, "keep-original", "Store the file's bytes, for verify and replay",
                   &TablePlan::keepOriginal),
        {Type, Group::Typing, "type", "COLUMN=TYPE",
         "Choose a type, such as text, numeric(10,2) or date; what does not fit is rescued",
         withPair(true, [](TablePlan &plan, Text key,
                           Text type) { return isChoosableType(plan.columns[key].type.emplace(type)); })},
        {Format, Group::Typing, "format", "COLUMN=FORMAT", formats.constData(),
         withPair(true,
                  [](TablePlan &plan, Text key, Text name) {
                      ValueFormat scratch;
                      return applyNamedFormat(scratch, plan.columns[key].format.emplace(name));
                  })},
        {Unmask, Group::Privacy, "unmask", "COLUMN",
         "Lift the table's mask from a column, for this load and all later ones",
         withText(std::mem_fn(&TablePlan::liftMask))},
        {Unkeep, Group::Privacy, "unkeep", "COLUMN", "Lift the table's scope from a column, likewise",
         withText(std::mem_fn(&TablePlan::liftScope))},
        {Mask, Group::Privacy, "mask", "COLUMN=drop|hash|redact",
         "Keep a column's values on this machine, in this load and all later ones. A hash takes its key from "
         "INGOT_MASK_KEY or the keychain",
         withPair(true,
                  [](TablePlan &plan, Text column, Text name) {
                      plan.read.privacy.setMask(column, maskFromName(name).value_or(ingot::Mask::None));
                      return maskFromName(name).has_value();
                  })},
        {Keep, Group::Privacy, "keep", "COLUMN=VALUE", "Land only such records, and count the rest as excluded",
         withPair(false, [](TablePlan &plan, Text column,
                            Text value) { return plan.read.privacy.scope[normalisedName(column)] += value, true; })},
        {Option::Check, Group::Checking, "check", "RULE",
         "Give the table a check: unique(a, b), references(a, table.column), yyyymmdd(a), or an SQL condition on a row",
         withText([](TablePlan &plan, Text rule) { addCheck(plan.checks, {rule.trimmed()}); })},
        {Require, Group::Checking, "require", "RULE", "The same, and refuse any load that fails it",
         withText([](TablePlan &plan, Text rule) {
             addCheck(plan.checks, {rule.trimmed(), true});
         })},
        {Uncheck, Group::Checking, "uncheck", "RULE", "Take a check from the table",
         withText([](TablePlan &plan, Text rule) {
             removeCheck(plan.checks, rule);
             plan.waivers.uncheck += rule;
         })},
        {Despite, Group::Checking, "despite", "RULE", "Land this once although that required check fails",
         withText([](TablePlan &plan, Text rule) { plan.waivers.despite += rule; })},
        {RemoveMask, Group::OnlyInTheWindow, "", "", "",
         withText([](TablePlan &plan, Text column) { plan.read.privacy.setMask(column, ingot::Mask::None); })},
        {RedactInsteadOfHash, Group::OnlyInTheWindow, "", "", "", withText([](TablePlan &plan, Text) {
             std::ranges::replace(plan.read.privacy.masks | std::views::values, ingot::Mask::Hash, ingot::Mask::Redact);
         })},
    };
    for (OptionInfo &info : options)
        info.chosenIn = {};
    return options;
}

QString asTyped(const Setting &setting)
{
    const bool needsQuotes = setting.option == Option::Decimal || setting.option == Option::Records ||
                             setting.option == Option::NoRecord || setting.option == Option::Header ||
                             infoOf(setting.option).group == Group::Checking;
    const QString value =
        needsQuotes ? u'\'' + QString(setting.value).replace(u'\'', R"('\'')") + u'\'' : setting.value;
    return (QLatin1String("--") + infoOf(setting.option).name + u' ' + value).trimmed();
}

} // namespace

const std::vector<OptionInfo> &planOptions()
{
    static const std::vector<OptionInfo> all = [] {
        std::vector<OptionInfo> options = otherOptions();
        std::ranges::copy(readingOptions(), std::back_inserter(options));
        std::ranges::copy(remoteOptions(), std::back_inserter(options));
        return options;
    }();
    return all;
}

const OptionInfo &infoOf(Option option)
{
    return *std::ranges::find(planOptions(), option, &OptionInfo::option);
}

void applyFix(const Fix &fix, TablePlan &plan)
{
    for (const Setting &setting : fix.settings)
        infoOf(setting.option).apply(plan, setting.value);
}

QString withOptions(const Message &message)
{
    QString result = message.text + message.storedOptions;
    for (const Fix &fix : message.fixes) {
        if (fix.settings.empty() || infoOf(fix.settings.front().option).group == Group::OnlyInTheWindow)
            continue;
        result += QStringLiteral(" %1: %2.").arg(fix.label, textsOf(fix.settings, asTyped).join(u' '));
    }
    return result;
}

Message withoutOptions(Message message)
{
    // The first sentence that is a label and an option, and all that follow it.
    static const QRegularExpression options(R"((?<=[.?]) (?:(?![.?] )[^'])+: --[a-z-]+[ .].*$)");
    message.storedOptions = options.match(message.text).captured();
    message.text.chop(message.storedOptions.size());
    return message;
}

QString planHashOf(const TablePlan &plan, const SourceFile &file)
{
    // Only what was chosen counts, so that an option which is added later changes no hash.
    QJsonObject choices{{"system", file.system}};
    const auto add = [&](const QString &key, const std::optional<QString> &value) {
        if (value)
            choices[key] = *value;
    };
    for (const OptionInfo &info : planOptions())
        add(info.name, info.chosenIn ? info.chosenIn(plan) : std::nullopt);
    // The file's own hash covers what a header changes.
    choices.remove(QLatin1String(infoOf(Option::Header).name));
    if (plan.read.encoding)
        add("encoding", matchKey(*plan.read.encoding));
    for (const auto &[key, choice] : plan.columns) {
        add("exclude " + key, choice.included ? std::nullopt : std::optional(key));
        add("name " + key, choice.name == key ? std::nullopt : choice.name);
        add("format " + key, choice.format);
        if (choice.type)
            add("type " + key, SqlType::named(*choice.type).name.toLower());
    }
    for (const Constant &constant : plan.constants)
        add("value " + normalisedName(constant.column), constant.value);
    if (plan.mode() == LoadMode::Slice)
        add("value " + normalisedName(plan.sliceColumn), plan.sliceValue);
    // The date only fills an audit column.
    for (const auto &[column, value] : file.patternValues)
        add("value " + column, column == u"date" ? std::nullopt : std::optional(value));
    return QCryptographicHash::hash(QJsonDocument(choices).toJson(QJsonDocument::Compact), QCryptographicHash::Sha256)
        .toHex()
        .left(16);
}

Fix fixes::landRaw()
{
    return {Tr::tr("Land each record whole, as JSON"), Option::Raw};
}

Fix fixes::makeText(const QString &key)
{
    return {Tr::tr("Make the column text"), Option::Type, key + QLatin1String("=text")};
}

Fix fixes::leaveOut(const QString &key)
{
    return {Tr::tr("Leave the column out"), Option::Exclude, key};
}

Fix fixes::liftMask(const QString &column)
{
    return {Tr::tr("Land %1 in the clear").arg(column), Option::Unmask, column};
}

Fix fixes::liftScope(const QString &column)
{
    return {Tr::tr("Keep records whatever their %1").arg(column), Option::Unkeep, column};
}

Fix fixes::removeCheck(const QString &rule)
{
    return {Tr::tr("Remove the check"), Option::Uncheck, rule};
}

std::vector<Fix> fixes::chooseDateOrder()
{
    return {{Tr::tr("Day first"), Option::DateOrder, "dmy"}, {Tr::tr("Month first"), Option::DateOrder, "mdy"}};
}

} // namespace ingot
