#include "loaders/base/files.h"
#include "loaders/formats/parts/dated_files.h"
#include "loaders/formats/parts/recipe_files.h"
#include "loaders/plan/options.h"
#include "loaders/postgres/client/saved_connections.h"
#include "support/database_test_base.h"

#include <QJsonDocument>

namespace ingot::test {

class RecipeTest : public DatabaseTestBase
{
    Q_OBJECT

    void deliver(const QStringList &names) const
    {
        for (const QString &name : names)
            write(name, "id\n1\n");
    }

    /// The files of each load that the saved recipe now stands for: `a b/c`.
    QString loadsOfRecipe() const
    {
        Plan plan = readRecipe(path("r.toml"));
        takeLaterFiles(plan);
        QStringList loads;
        for (const TablePlan &table : plan.tables) {
            QStringList files;
            for (const SourceFile &file : table.sources)
                files += QDir(path()).relativeFilePath(file.path);
            loads += files.join(u' ') + (table.sliceValue ? u'=' + *table.sliceValue : QString());
        }
        return loads.join(QLatin1String("; "));
    }

    static QString sorted(const QString &names, std::optional<DateOrder> order = std::nullopt)
    {
        std::vector<SourceFile> files;
        for (const QString &name : names.split(u' '))
            files.push_back({"/in/" + name});
        QStringList result{failureOf([&] { sortByDate(files, order); })};
        for (const SourceFile &file : files)
            result += file.path.mid(4);
        return result.join(u' ').trimmed();
    }

    /// Runs each load that the saved recipe stands for, and returns the last one's report.
    TableReport runRecipe()
    {
        Plan plan = readRecipe(path("r.toml"));
        takeLaterFiles(plan);
        TableReport last;
        for (const TablePlan &table : plan.tables)
            last = run(table);
        return last;
    }

    /// Runs the program without a server, and with the test's folder as Ingot's.
    std::unique_ptr<QProcess> runUnattended(const QStringList &arguments) const
    {
        auto process = std::make_unique<QProcess>();
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("INGOT_HOME", path("home"));
        process->setProcessEnvironment(environment);
        process->setWorkingDirectory(path());
        process->start(programPath(), arguments);
        process->waitForFinished();
        return process;
    }

private slots:
    void filesSortByTheDatesInTheirNames_data()
    {
        QTest::addColumn<QString>("earlier");
        QTest::addColumn<QString>("later");
        QTest::newRow("dots") << "s_31.12.2025.csv"
                              << "s_1.1.2026.csv";
        QTest::newRow("month first") << "s_12-31-2025.csv"
                                     << "s_01-02-2026.csv";
        QTest::newRow("compact") << "31122025_s.csv"
                                 << "01012026_s.csv";
        QTest::newRow("month names") << "s_31Jan2026.csv"
                                     << "s_02Feb2026.csv";
        QTest::newRow("months") << "s_Dezember-2025.csv"
                                << "s_April-2026.csv";
        QTest::newRow("times") << "z_2026-01-01_0900.csv"
                               << "a_2026-01-01_1000.csv";
        QTest::newRow("folders") << "31.12.2025/s.csv"
                                 << "01.01.2026/s.csv";
    }

    void filesSortByTheDatesInTheirNames()
    {
        QFETCH(const QString, earlier);
        QFETCH(const QString, later);
        QCOMPARE(sorted(later + u' ' + earlier), earlier + u' ' + later);
    }

    void anOrderThatDependsOnTheReadingIsRefusedUntilItIsChosen()
    {
        const QString names = "s_01-02-2026.csv s_02-01-2026.csv";
        VERIFY_CONTAINS(sorted(names), "the day or the month first");
        QCOMPARE(sorted(names, DateOrder::DayFirst), "s_02-01-2026.csv s_01-02-2026.csv");
    }

    void aSavedRecipeTakesItsFeedsLaterFiles_data()
    {
        QTest::addColumn<int>("mode");
        QTest::addColumn<QString>("loads");
        QTest::newRow("append") << 0 << "s_2026-03-01.csv s_2026-03-02.csv s_2026-03-03.csv";
        QTest::newRow("replace") << 1 << "s_2026-03-03.csv";
        QTest::newRow("one slice") << 2 << "s_2026-03-03.csv=north";
        QTest::newRow("the day's slice")
            << 3 << "s_2026-03-01.csv=2026-03-01; s_2026-03-02.csv=2026-03-02; s_2026-03-03.csv=2026-03-03";
        QTest::newRow("each slice") << 4 << "s_2026-03-01.csv; s_2026-03-02.csv; s_2026-03-03.csv";
    }

    void aSavedRecipeTakesItsFeedsLaterFiles()
    {
        QFETCH(const int, mode);
        QFETCH(const QString, loads);
        deliver({"s_2026-02-28.csv", "s_2026-03-01.csv"});
        const std::array modes{Tweak(), replacing(), slicing("area", "north"), slicing("day", "2026-03-01"),
                               slicing("id")};
        saveRecipe({{planOf({path("s_2026-03-01.csv")}, modes.at(static_cast<size_t>(mode)))}}, path("r.toml"));
        deliver({"s_2026-03-03.csv", "s_2026-03-02.csv", "s_2026-03-04.csv.part", "s_returns_2026-03-04.csv"});
        QCOMPARE(loadsOfRecipe(), loads);
    }

    void laterFilesAreFoundHoweverTheyAreDated_data()
    {
        QTest::addColumn<QString>("named");
        QTest::addColumn<QString>("later");
        QTest::newRow("a range") << "s_2026-03-01_to_2026-03-07.csv"
                                 << "s_2026-03-08_to_2026-03-14.csv";
        QTest::newRow("a week") << "s_2026-W09.csv"
                                << "s_2026-W10.csv";
        QTest::newRow("a quarter") << "s_Q4-2025.csv"
                                   << "s_Q1-2026.csv";
        QTest::newRow("a folder for each part") << "2026/03/31/s.csv"
                                                << "2026/04/01/s.csv";
    }

    void laterFilesAreFoundHoweverTheyAreDated()
    {
        QFETCH(const QString, named);
        QFETCH(const QString, later);
        deliver({named, later});
        saveRecipe({{planOf({path(named)})}}, path("r.toml"));
        QCOMPARE(loadsOfRecipe(), named + u' ' + later);
    }

    void aSliceThatNamesTheMonthFollowsTheFile()
    {
        deliver({"s_2026-03-01.csv", "s_2026-04-01.csv"});
        saveRecipe({{planOf({path("s_2026-03-01.csv")}, slicing("month", "2026-03"))}}, path("r.toml"));
        QCOMPARE(loadsOfRecipe(), "s_2026-03-01.csv=2026-03; s_2026-04-01.csv=2026-04");
        saveRecipe({{planOf({path("s_2026-03-01.csv")}, slicing("month", "spring 2026"))}}, path("r.toml"));
        VERIFY_CONTAINS(failureOf([&] { loadsOfRecipe(); }), "seems to date its file");
    }

    void aFolderForEachDayAppendsFilesOfOneName()
    {
        saveRecipe({{planOf({write("2026-03-01/s.csv", "id\n1\n")})}}, path("r.toml"));
        VERIFY_LANDS(runRecipe());
        write("2026-03-02/s.csv", "id\n2\n");
        VERIFY_LANDS(runRecipe());
        QCOMPARE(rows(), "1/2");
    }

    void aReplaceDoesNotGoBackToAnEarlierFile()
    {
        saveRecipe({{planOf({write("s_2026-03-01.csv", "id\n1\n")}, replacing())}}, path("r.toml"));
        const QString newest = write("s_2026-03-02.csv", "id\n2\n");
        VERIFY_LANDS(runRecipe());
        QVERIFY(QFile::remove(newest));
        VERIFY_CONTAINS(outcomeOf(runRecipe()), "s_2026-03-01.csv is older");
        QCOMPARE(rows(), "2");
    }

    void anUpsertAppliesEachFileOnceUnlessAnEarlierOneComesLate()
    {
        saveRecipe({{planOf({write("s_2026-03-01.csv", "k,v\n1,a\n2,a\n")}, upserting({"k"}))}}, path("r.toml"));
        write("s_2026-03-03.csv", "k,v\n2,c\n");
        VERIFY_LANDS(runRecipe());
        VERIFY_LANDS(load("fix.csv", "k,v\n1,fixed\n", upserting({"k"})));
        QCOMPARE(runRecipe().status(), Status::Skipped);
        write("s_2026-03-02.csv", "k,v\n2,b\n3,b\n");
        VERIFY_LANDS(runRecipe());
        QCOMPARE(sql("SELECT v FROM bronze.t ORDER BY k"), "fixed/c/b");
    }

    void aFileThatWasClearedAwayDoesNotStopTheLaterOnes()
    {
        deliver({"2026-03-01/s.csv", "2026-03-02/s.csv"});
        saveRecipe({{planOf({path("2026-03-01/s.csv")})}}, path("r.toml"));
        QVERIFY(QDir(path("2026-03-01")).removeRecursively());
        QCOMPARE(loadsOfRecipe(), "2026-03-02/s.csv");
    }

    void aRecipeThatDoesNotSayKeepsItsFileAndWarns()
    {
        deliver({"s_2026-03-01.csv", "s_2026-03-02.csv"});
        Plan plan = planFromRecipe("format = 1\n[[table]]\nname = 't'\nsources = ['s_2026-03-01.csv']\n", path(), "r");
        VERIFY_CONTAINS(textOf(takeLaterFiles(plan)), "s_2026-03-02.csv");
        QCOMPARE(plan.tables.front().sources.size(), size_t{1});
    }

    void thePlansHashDoesNotDependOnItsWording()
    {
        const auto hashOf = [](const QString &sections) {
            const TablePlan plan = planAsWritten("format = 1\n[[table]]\nname = 't'\nsources = ['a.csv']\n" + sections,
                                                 QStringLiteral("/"), "r")
                                       .tables.front();
            return planHashOf(plan, plan.sources.front());
        };
        const QString hash =
            hashOf("columns.n = {type = 'integer'}\nconstants = {a = '1', b = '2'}\nread.encoding = 'utf-8'");
        QCOMPARE(hashOf("read = {encoding = 'UTF8', raw = false}\nconstants = {B = '2', a = '1'}\ncolumns = {N = {type "
                        "= 'INT'}, m = {include = true}}"),
                 hash);
        QVERIFY(hashOf("columns.n = {type = 'bigint'}\nconstants = {a = '1', b = '2'}\nread.encoding = 'utf-8'") !=
                hash);
    }

    void aRecipeForAnotherServerRefusesThePrivateDatabase()
    {
        deliver({"a.csv"});
        const QString server = toConnectionString(m_database->reach(m_job)) + " password=hush";
        QCOMPARE(runUnattended({"inspect", "a.csv", "--db", server, "--save-recipe", "r.toml"})->exitCode(), 0);
        QVERIFY(!readWholeFile(path("r.toml")).contains("hush"));

        const auto refused = runUnattended({"load", "r.toml"});
        QCOMPARE(refused->exitCode(), 1);
        VERIFY_CONTAINS(refused->readAllStandardError(), "would land in the private database");
        QCOMPARE(runUnattended({"load", "r.toml", "--db", server})->exitCode(), 0);
    }

    void aRecipeForOneServerRefusesAnother()
    {
        VERIFY_CONTAINS(failureOf([&] { requireDestination({.server = "dw/sales"}, *m_database); }),
                        "was saved for dw/sales");
    }

    void theLedgersMessagesShowWithoutOptions()
    {
        const Message original = note("a.csv stands in 'b: --c'. It is long.",
                                      {{"Take data.items", Option::Records, "data.items"}, {"Force", Option::Force}});
        const Message stored = withoutOptions(note(withOptions(original)));
        QCOMPARE(stored.text, original.text);
        QCOMPARE(withOptions(stored), withOptions(original));
    }

    void aRecipeReturnsToItsSavedConnection()
    {
        deliver({"a.csv"});
        QJsonObject settings;
        for (const auto &[keyword, value] : m_database->reach(m_job))
            settings[keyword] = value;
        const QJsonObject saved{
            {"format", 1}, {"connections", QJsonArray{QJsonObject{{"name", "Warehouse"}, {"settings", settings}}}}};
        write("home/connections.json", QJsonDocument(saved).toJson());
        QCOMPARE(
            runUnattended({"inspect", "a.csv", "--connection", "Warehouse", "--save-recipe", "r.toml"})->exitCode(), 0);
        QCOMPARE(runUnattended({"load", "r.toml"})->exitCode(), 0);
        QCOMPARE(rows("bronze.a"), "1");
    }
};

INGOT_TEST(RecipeTest)

} // namespace ingot::test

#include "recipe_test.moc"
