#include "loaders/formats/parts/plan_builder.h"
#include "support/database_test_base.h"
#include "support/table_files.h"

#include <QRandomGenerator>
#include <QtEndian>

#include <readstat.h>

namespace ingot::test {
namespace {

/// A value is a number, text, a letter for a tagged missing value, or nothing.
struct SurveyVariable {
    QByteArray name;
    QVariantList values;
    QByteArray format;
    QByteArray label;
    std::vector<std::pair<int, QByteArray>> valueLabels;
    std::optional<double> missingCode;
};

readstat_label_set_t *declareLabels(readstat_writer_t *writer, const SurveyVariable &given, const QByteArray &suffix)
{
    if (given.valueLabels.empty())
        return nullptr;
    const bool isStata = suffix == "dta";
    readstat_label_set_t *set =
        readstat_add_label_set(writer, isStata ? READSTAT_TYPE_INT32 : READSTAT_TYPE_DOUBLE, given.name);
    for (const auto &[code, label] : given.valueLabels)
        isStata ? readstat_label_int32_value(set, code, label) : readstat_label_double_value(set, code, label);
    return set;
}

void declareVariable(readstat_writer_t *writer, const SurveyVariable &given, const QByteArray &suffix)
{
    readstat_label_set_t *labels = declareLabels(writer, given, suffix);
    if (suffix == "sas7bcat")
        return;
    const bool isText = given.values.front().typeId() == QMetaType::QByteArray;
    readstat_variable_t *variable = readstat_add_variable(
        writer, given.name, isText ? READSTAT_TYPE_STRING : READSTAT_TYPE_DOUBLE, isText ? 21 : 8);
    readstat_variable_set_label(variable, given.label);
    if (!given.format.isEmpty())
        readstat_variable_set_format(variable, given.format);
    if (given.missingCode)
        readstat_variable_add_missing_double_value(variable, *given.missingCode);
    if (labels != nullptr)
        readstat_variable_set_label_set(variable, labels);
}

void insertValue(readstat_writer_t *writer, const readstat_variable_t *variable, const QVariant &value)
{
    if (!value.isValid())
        readstat_insert_missing_value(writer, variable);
    else if (value.typeId() == QMetaType::QChar)
        readstat_insert_tagged_missing_value(writer, variable, value.toChar().toLatin1());
    else if (value.typeId() == QMetaType::QByteArray)
        readstat_insert_string_value(writer, variable, value.toByteArray());
    else
        readstat_insert_double_value(writer, variable, value.toDouble());
}

QByteArray statisticsFile(const QByteArray &suffix, const std::vector<SurveyVariable> &variables, uint8_t version = 0)
{
    static const std::map<QByteArray, readstat_error_t (*)(readstat_writer_t *, void *, long)> starts{
        {"dta", readstat_begin_writing_dta},
        {"sav", readstat_begin_writing_sav},
        {"zsav", readstat_begin_writing_sav},
        {"por", readstat_begin_writing_por},
        {"xpt", readstat_begin_writing_xport},
        {"sas7bdat", readstat_begin_writing_sas7bdat},
        {"sas7bcat",
         [](readstat_writer_t *to, void *bytes, long) { return readstat_begin_writing_sas7bcat(to, bytes); }}};
    QByteArray bytes;
    readstat_writer_t *writer = readstat_writer_init();
    readstat_set_data_writer(writer, [](const void *data, size_t size, void *all) {
        static_cast<QByteArray *>(all)->append(static_cast<const char *>(data), static_cast<qsizetype>(size));
        return static_cast<ssize_t>(size);
    });
    if (version != 0)
        readstat_writer_set_file_format_version(writer, version);
    if (suffix == "zsav")
        readstat_writer_set_compression(writer, READSTAT_COMPRESS_BINARY);
    for (const SurveyVariable &variable : variables)
        declareVariable(writer, variable, suffix);
    const qsizetype rows = variables.front().values.size();
    starts.at(suffix)(writer, &bytes, rows);
    for (qsizetype row = 0; row < rows; ++row) {
        readstat_begin_row(writer);
        for (size_t column = 0; column < variables.size(); ++column)
            insertValue(writer, readstat_get_variable(writer, static_cast<int>(column)), variables[column].values[row]);
        readstat_end_row(writer);
    }
    if (const readstat_error_t outcome = readstat_end_writing(writer); outcome != READSTAT_OK)
        qFatal("%s", readstat_error_message(outcome));
    readstat_writer_free(writer);
    return bytes;
}

std::vector<SurveyVariable> surveyOf(int rows)
{
    std::vector<SurveyVariable> variables{{"ID"}, {"NAME"}};
    for (int row = 1; row <= rows; ++row) {
        variables[0].values += row;
        variables[1].values += "person " + QByteArray::number(row);
    }
    return variables;
}

} // namespace

/// SAS, SPSS and Stata.
class StatisticsFilesTest : public DatabaseTestBase
{
    Q_OBJECT

    QString save(const QByteArray &suffix, const QByteArray &bytes)
    {
        return write(QStringLiteral("survey%1.").arg(++m_files) + suffix, bytes);
    }

    int m_files = 0;

private slots:
    void numbersAreReadByTheirFormats_data()
    {
        QTest::addColumn<QByteArray>("suffix");
        QTest::addColumn<QByteArray>("format");
        QTest::addColumn<QVariantList>("values");
        QTest::addColumn<QString>("landed");
        const auto row = [](const char *suffix, const char *format, const QVariantList &values, const char *landed) {
            QTest::addRow("%s %s %s", suffix, format, landed)
                << QByteArray(suffix) << QByteArray(format) << values << QString(landed);
        };
        row("xpt", "", {1, 1e6, {}}, "bigint 1/1000000/∅");
        row("sas7bdat", "", {1, 0.1 + 0.2}, "double precision 1/0.30000000000000004");
        row("xpt", "DATE9", {-1, 23377}, "date 1959-12-31/2024-01-02");
        row("sas7bdat", "E8601DA", {0, 0.5}, "timestamp 1960-01-01 00:00:00/1960-01-01 12:00:00");
        row("sas7bdat", "DATE", {0, 1e9}, R"(jsonb "1960-01-01"/1000000000)");
        row("sas7bdat", "DATETIME", {2019772800.1}, "timestamp 2024-01-02 00:00:00.1");
        row("sas7bdat", "TIME", {3600.5}, "time 01:00:00.5");
        row("sas7bdat", "TIME", {90000, -60}, "interval 25:00:00/-00:01:00");
        row("sas7bdat", "DATEGRP", {3}, "bigint 3");
        row("sav", "ADATE10", {13923532800.0}, "date 2024-01-02");
        row("sav", "DATETIME23.2", {13923532801.23}, "timestamp 2024-01-02 00:00:01.23");
        row("sav", "WKDAY9", {2}, "bigint 2");
        row("dta", "%td", {23377}, "date 2024-01-02");
        row("dta", "%tc", {2019772800001.0}, "timestamp 2024-01-02 00:00:00.001");
        row("dta", "%tC", {2019772827000.0}, "timestamp 2024-01-02 00:00:00");
        row("dta", "%tw", {-1, 53}, "date 1959-12-24/1961-01-08");
        row("dta", "%tm", {-1, 13}, "date 1959-12-01/1961-02-01");
        row("dta", "%tq", {5}, "date 1961-04-01");
        row("dta", "%ty", {2024}, "bigint 2024");
    }

    void numbersAreReadByTheirFormats()
    {
        QFETCH(QByteArray, suffix);
        QFETCH(QByteArray, format);
        QFETCH(QVariantList, values);
        QFETCH(QString, landed);
        const Inspection read = inspectFile(save(suffix, statisticsFile(suffix, {{"V", values, format}})));
        QCOMPARE(columnsOf(read) + u' ' + valuesOf(read), "v " + landed);
    }

    void anyMomentComesBackToTheMillisecond()
    {
        QRandomGenerator random(20);
        QVariantList values;
        QStringList expected;
        for (int row = 0; row < 500; ++row) {
            const qint64 milliseconds = random.bounded(qint64{50'000'000'000'000});
            values += static_cast<double>(milliseconds) / 1000;
            const QDateTime moment = QDate(1582, 10, 14).startOfDay(Qt::UTC).addMSecs(milliseconds);
            expected += moment.toString("yyyy-MM-dd hh:mm:ss.zzz").remove(QRegularExpression(R"(\.000$|0{1,2}$)"));
        }
        QCOMPARE(recordsIn(save("sav", statisticsFile("sav", {{"V", values, "DATETIME20"}}))), expected.join(u'/'));
    }

    void missingValuesKeepTheirKindsAndAreNoValues()
    {
        VERIFY_LANDS(
            load("a.sav", statisticsFile("sav", {{.name = "age", .values = {30, 99, {}}, .missingCode = 99}})));
        VERIFY_LANDS(load("b.dta", statisticsFile("dta", {{"age", {QChar('a'), 99}}})));
        VERIFY_LANDS(load("c.xpt", statisticsFile("xpt", {{"age", {QChar('Z')}}})));
        QCOMPARE(sql("SELECT age, missing_values ->> 'age' FROM bronze.t ORDER BY _source_file, _row"),
                 "30|∅/∅|99/∅|∅/∅|.a/99|∅/∅|.Z");
    }

    void aLaterDeliveryMayHaveDecimalsAndLackMissingCodes()
    {
        VERIFY_LANDS(load(
            "a.sav", statisticsFile("sav", {{"id", {1, 2}}, {.name = "age", .values = {30, 99}, .missingCode = 99}}),
            upserting({"id"})));
        VERIFY_LANDS(load("b.sav", statisticsFile("sav", {{"id", {1, 2}}, {"age", {30.5, 41}}}), upserting({"id"})));
        QCOMPARE(sql("SELECT age, missing_values FROM bronze.t ORDER BY id"), "30.5|∅/41|∅");
        const QString coded =
            write("c.sav", statisticsFile("sav", {{"id", {1}}, {.name = "age", .values = {99}, .missingCode = 99}}));
        VERIFY_LANDS(run(
            planOf({coded, write("d.sav", statisticsFile("sav", {{"id", {1}}, {"age", {7}}}))}, upserting({"id"}))));
        QCOMPARE(sql("SELECT age, missing_values FROM bronze.t WHERE id = 1"), "7|∅");
    }

    void masksHoldWhenADeliveryGainsLabels()
    {
        TablePlan plain =
            planFor({write("one/survey.sav", statisticsFile("sav", {{"patient", {101}}}))}).tables.front();
        masking("patient", Mask::Redact)(plain);
        VERIFY_LANDS(run(plain));
        const QString labelled =
            write("two/survey.sav", statisticsFile("sav", {{"patient", {102}, {}, {}, {{102, "Ann Secret"}}}}));
        std::vector<TablePlan> tables = planFor({labelled}).tables;
        QCOMPARE(textsOf(tables, &TablePlan::table), (QStringList{"survey", "survey_value_labels"}));
        tables[0].chosenMode = LoadMode::Append;
        VERIFY_LANDS(run(tables[0]));
        QCOMPARE(run(tables[1]).status(), Status::Skipped);
        QCOMPARE(rows("bronze.survey"), "[redacted]/[redacted]");
        QVERIFY(!everything().contains("Ann Secret"));
    }

    void labelsBecomeCommentsAndAPart()
    {
        for (const QByteArray suffix : {"sav", "dta", "por"}) {
            const QString file =
                save(suffix, statisticsFile(suffix, {{"SEX", {2}, {}, "As asked", {{1, "male"}, {2, "female"}}}}));
            QCOMPARE(tablesIn(file), "(data) 1, value labels 2");
            QCOMPARE(recordsIn(file, 1), "SEX|1|male/SEX|2|female");
            VERIFY_LANDS(run(planOf({file})));
        }
        QCOMPARE(rows(), "2/2/2");
        QCOMPARE(sql("SELECT col_description(attrelid, attnum) FROM pg_attribute WHERE attrelid = 'bronze.t'::regclass "
                     "AND attname = 'sex'"),
                 "SEX [label: As asked]");
    }

    void aCatalogBesideTheDataGivesItsLabels()
    {
        const QByteArray data = statisticsFile("sas7bdat", {{"answer", {1}, "Y"}});
        const QByteArray catalog = statisticsFile("sas7bcat", {{.name = "Y", .valueLabels = {{1, "yes"}, {2, "no"}}}});
        write("own.sas7bcat", catalog);
        QCOMPARE(recordsIn(write("own.sas7bdat", data), 1), "answer|1|yes/answer|2|no");
        QCOMPARE(recordsIn(path("own.sas7bcat")), "Y|1|yes/Y|2|no");
        // SAS writes -2 as the bits of that number, inverted.
        const QByteArray negative = QByteArray(catalog).replace(QByteArray::fromHex("c000000000000000"),
                                                                QByteArray::fromHex("3fffffffffffffff"));
        QCOMPARE(recordsIn(save("sas7bcat", negative)), "Y|1|yes/Y|-2|no");
        write("formats.sas7bcat", catalog.left(500));
        VERIFY_CONTAINS(outcomeOf(load("other.sas7bdat", data)), "catalog beside the file cannot be read");
        QCOMPARE(rows(), "1");
        QVERIFY(QFile::remove(path("formats.sas7bcat")));
    }

    void rowsThatSasHasDeletedAreLeftOut()
    {
        constexpr int rowBytes = 29;
        QByteArray bytes = statisticsFile("sas7bdat", surveyOf(3));
        bytes[bytes.indexOf("\xF7\xF7\xF7\xF7") + 56] = 1;
        VERIFY_CONTAINS(recordsIn(save("sas7bdat", bytes)), "holds deleted rows");
        // The page gets the flag for deletions, and the second row its bit.
        const qsizetype firstRow = bytes.indexOf("person 1") - 8;
        bytes[firstRow - 8] = '\x80';
        bytes[firstRow + 3 * rowBytes] = '\x40';
        VERIFY_CONTAINS(outcomeOf(load("a.sas7bdat", bytes)), "marked as deleted");
        QCOMPARE(rows(), "1|person 1/3|person 3");
    }

    void anEncodingThatIsNotStatedCanBeChosen()
    {
        const std::vector<SurveyVariable> town{{"town", {QByteArray("Z\xFCrich")}}};
        const QString old = save("dta", statisticsFile("dta", town, 114));
        VERIFY_CONTAINS(outcomeOf(run(planOf({old}))), "is read as windows-1252");
        QCOMPARE(rows(), "Zürich");
        QCOMPARE(valuesOf(inspectFile(old, [](TablePlan &plan) { plan.read.encoding = "windows-1251"; })), "Zьrich");
        const QString transport = save("xpt", statisticsFile("xpt", town));
        QCOMPARE(valuesOf(inspectFile(transport)), R"(!Z\xFCrich)");
        QCOMPARE(valuesOf(inspectFile(transport, [](TablePlan &plan) { plan.read.encoding = "latin1"; })), "Zürich");
    }

    void eachMemberOfATransportFileIsAPart()
    {
        QVariantList blanks(9, QByteArray(""));
        blanks[0] = QByteArray("a");
        const QByteArray second = statisticsFile("xpt", {{"T", blanks}}, 5).replace("DATASET", "BLANKS ");
        const QString file = save("xpt", statisticsFile("xpt", surveyOf(2), 5) + second.mid(240));
        // The ninth row cannot be told from the blanks that fill the last 80 bytes.
        QCOMPARE(tablesIn(file), "DATASET 2, BLANKS 8");
        QCOMPARE(recordsIn(file, 0), "1|person 1/2|person 2");
        QCOMPARE(recordsIn(file, 1), "a///////");
    }

    void aFileThatDoesNotCountItsRowsIsReadWhole()
    {
        QByteArray bytes = statisticsFile("sav", surveyOf(2));
        qToLittleEndian<qint32>(-1, bytes.data() + 80);
        // The record that repeats the number in eight bytes.
        qToLittleEndian<qint64>(-1, bytes.data() + bytes.indexOf(QByteArray("\7\0\0\0\x10\0\0\0", 8)) + 24);
        QCOMPARE(recordsIn(save("sav", bytes)), "1|person 1/2|person 2");
        VERIFY_CONTAINS(recordsIn(save("sav", bytes.chopped(8))), "cut off");
    }

    void labelsThatAreCutOffAreNoticed()
    {
        for (const uint8_t version : {uint8_t{114}, uint8_t{118}}) {
            const QByteArray bytes =
                statisticsFile("dta", {{"v", {1}, {}, {}, {{1, "a label that is long enough"}}}}, version);
            VERIFY_CONTAINS(recordsIn(save("dta", bytes.chopped(20))), "cut off");
        }
    }

    void relativesThatCannotBeReadAreNamed()
    {
        VERIFY_CONTAINS(recordsIn(save("sav", QByteArray(8, 0) + "ENCRYPTEDSAV")), "encrypted SPSS");
        VERIFY_CONTAINS(recordsIn(save("xpt", QByteArray("**COMPRESSED** ").repeated(5))), "SAS CPORT");
    }

    void damageIsReportedAndNeverPassesForTheEnd()
    {
        for (const QByteArray suffix : {"sav", "zsav", "por", "dta", "sas7bdat"})
            QCOMPARE(suffix + faultsUnderDamage(*this, suffix, statisticsFile(suffix, surveyOf(300)), 8),
                     QString(suffix));
        // A transport file shows no cut that falls after both a whole row and a multiple of 80 bytes.
        QCOMPARE(faultsUnderDamage(*this, "xpt", statisticsFile("xpt", surveyOf(79)), 80), "");
    }
};

INGOT_TEST(StatisticsFilesTest)

} // namespace ingot::test

#include "statistics_files_test.moc"
