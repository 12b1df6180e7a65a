#include "bench/contests.h"
#include "bench/prices.h"
#include "bench/window_jobs.h"
#include "loaders/base/tr.h"

#include <QApplication>

using namespace ingot;
using namespace ingot::bench;

namespace {

struct Group {
    const char *name;
    std::function<void(Bench &)> time;
    bool needsPython = false;
};

/// `ingot_bench modes` runs all of its contests, and `ingot_bench modes/append` one.
std::vector<Group> groups(const QStringList &wanted)
{
    const auto each = [wanted](std::vector<Contest> (*contests)(Bench &)) {
        return [wanted, contests](Bench &bench) {
            for (const Contest &contest : contests(bench)) {
                if (wanted.filter("/").isEmpty() || !wanted.filter(u'/' + contest.name).isEmpty())
                    bench.run(contest);
            }
        };
    };
    return {{"modes", each(modeContests)},
            {"keys", each(keyContests)},
            {"tiny", timeTinyUpserts},
            {"limit", timeLimit},
            {"adbc", timeAdbc, true},
            {"shapes", each(shapeContests)},
            {"deliveries", each(deliveryContests)},
            {"growth", timeGrowth},
            {"scale", timeScale},
            {"reading", timeReading, true},
            {"import", timeImport, true},
            {"chart", timeChart},
            {"table", timeTable},
            {"desk", timeDesk},
            {"upkeep", timeUpkeep},
            {"diff", timeDiff},
            {"explore", timeExplore},
            {"start", timeStart},
            {"sources", timeSources},
            {"link", timeLink},
            {"formats", each(formatContests), true}};
}

} // namespace

/// `ingot_bench [GROUP[/CONTEST]…]`
int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("INGOT_MASK_KEY", "for the benchmark");
    const QApplication application(argc, argv);
    installTranslations();
    const QStringList wanted = QCoreApplication::arguments().mid(1);
    try {
        if (wanted.value(0) == "--window")
            return runWindowJob(wanted.mid(1));
        Bench bench;
        writePriceFiles(bench);
        for (const Group &group : groups(wanted)) {
            const auto names = [&](const QString &word) { return word.section(u'/', 0, 0) == group.name; };
            if ((wanted.isEmpty() || std::ranges::any_of(wanted, names)) &&
                (!group.needsPython || qEnvironmentVariableIsSet("INGOT_BENCH_PEER")))
                group.time(bench);
        }
    } catch (const Failure &failure) {
        std::fprintf(stderr, "%s\n", qUtf8Printable(failure.message.text));
        return 1;
    }
    return 0;
}
