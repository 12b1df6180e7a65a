#include "ui/import/findings_panel.h"

#include "ui/checks/check_dialogs.h"
#include "ui/theme.h"
#include "ui/tr.h"
#include "ui/widgets/parts.h"

#include <ranges>

namespace ingot::ui {
namespace {

constexpr size_t mostShown = 60;

} // namespace

FindingsPanel::FindingsPanel(models::Workbench &workbench, Prompts &prompts)
    : m_workbench(workbench), m_prompts(prompts), m_count(label({}, "muted")), m_list(new ScrollingColumn)
{
    setObjectName("findings");
    card({bar({label(Tr::tr("Findings"), "section"), m_count, stretch}), Grow{m_list}}, this);
    connect(&workbench.imports.analyser, &models::PlanAnalyser::analysisChanged, this, &FindingsPanel::follow);
    connect(&workbench.reviewer, &models::Reviewer::changed, this, &FindingsPanel::follow);
}

FindingsPanel::Item FindingsPanel::itemFor(const Message &finding, models::FilePlace place)
{
    Item item{finding};
    if (finding.row)
        item.actions.emplace_back(
            Tr::tr("Show %Ln record(s)", nullptr, pluralCount(std::max<qint64>(finding.count, 1))),
            [this, finding, place] { emit recordsWanted(finding, place); });
    if (finding.kind == Message::Kind::NeedsMaskKey)
        item.actions.emplace_back(Tr::tr("Enter the key…"), [this] { emit maskKeyWanted(); });
    const auto *plan = m_workbench.imports.document.currentPlan();
    const bool isCurrentRemote = place.table == m_workbench.imports.document.current().table && models::isRemote(*plan);
    if (isCurrentRemote &&
        (finding.kind == Message::Kind::NeedsPassword || finding.kind == Message::Kind::NeedsConsent))
        item.actions.emplace_back(Tr::tr("Log in…"), [this, refused = *plan] {
            if (m_workbench.askAgainFor(refused))
                m_workbench.imports.analyser.reread();
        });
    else if (isCurrentRemote && finding.level == Message::Level::Error &&
             !m_workbench.imports.analyser.analysis()->scan())
        item.actions.emplace_back(Tr::tr("Try again"), [this] { m_workbench.imports.analyser.reread(); });
    for (const Fix &fix : finding.fixes)
        item.actions.emplace_back(fix.label, [&document = m_workbench.imports.document, fix, place] {
            if (document.current().table != place.table)
                document.select(place);
            document.edit(std::bind_front(applyFix, fix));
        });
    return item;
}

FindingsPanel::Items FindingsPanel::doubtsAbout(size_t table, Doubts wanted)
{
    const models::TableReview *review = m_workbench.reviewer.reviewOf(table);
    if (!review)
        return {};
    Items items;
    for (const models::Doubt &doubt : review->doubts | std::views::take(mostShown)) {
        if (doubt.drift.has_value() != (wanted == Doubts::Drift))
            continue;
        Item &item = items.emplace_back(itemFor(doubt.message, {table, doubt.source}));
        if (doubt.drift)
            item.actions.emplace(item.actions.begin(), Tr::tr("Compare the deliveries…"),
                                 [this, doubt] { driftDialog(doubt.drift.value(), doubt.rows, this)->show(); });
    }
    return items;
}

FindingsPanel::Items FindingsPanel::offers()
{
    models::Reviewer &reviewer = m_workbench.reviewer;
    const models::TableReview *review = reviewer.reviewOf(m_workbench.imports.document.current().table);
    const auto openChecks = [this] { checksDialog(m_workbench.reviewer, this)->show(); };
    Items items;
    if (review && review->hasRecordsToSendBack) {
        items.push_back({note(Tr::tr("The sender can have the faulty records, each with its reason.")),
                         {{Tr::tr("Send it back…"), [this, plan = review->plan] {
                               if (const QString path = m_prompts.pickSendBackPath(this, plan.table); !path.isEmpty())
                                   m_workbench.sendBack(plan, path);
                           }}}});
    }
    if (const Proposals proposals = reviewer.openProposals(); !proposals.empty()) {
        const auto failing =
            std::ranges::count_if(proposals, [](const Proposal &proposal) { return proposal.failed > 0; });
        items.push_back(
            {note(Tr::tr("The data suggests %Ln check(s), and fails %1 of them today.", nullptr,
                         pluralCount(std::ssize(proposals)))
                      .arg(failing)),
             {{Tr::tr("Accept all"), [&reviewer] { reviewer.acceptProposals(); }}, {Tr::tr("Choose…"), openChecks}}});
    } else if (review && !review->checks.empty()) {
        items.push_back({note(Tr::tr("%Ln check(s) run on every load of this table.", nullptr,
                                     pluralCount(std::ssize(review->checks)))),
                         {{Tr::tr("Checks…"), openChecks}}});
    }
    if (reviewer.isPartial()) {
        items.push_back({note(Tr::tr("Not everything has been checked yet. That reads all open files, and sends the "
                                     "columns that have checks to the server.")),
                         {{Tr::tr("Check now"), [&reviewer] { reviewer.reviewThoroughly(); }}}});
    }
    return items;
}

void FindingsPanel::follow()
{
    const models::AnalysisPointer analysis = m_workbench.imports.analyser.analysis();
    const models::PlanDocument &document = m_workbench.imports.document;
    if (!analysis || !document.currentPlan())
        return;
    const size_t current = document.current().table;
    const models::Reviewer &reviewer = m_workbench.reviewer;

    Items items;
    size_t lastTable = current;
    const auto add = [&](size_t table, Items more) {
        if (!more.empty() && std::exchange(lastTable, table) != table)
            items.push_back({note(document.plan().tables[table].table), {}, Item::Look::Heading});
        std::ranges::move(more, std::back_inserter(items));
    };
    const auto addOthers = [&](Doubts wanted) {
        for (size_t table = 0; table < document.plan().tables.size() && items.size() <= mostShown; ++table)
            add(table, table == current ? Items() : doubtsAbout(table, wanted));
    };
    for (const Message &finding : analysis->findings)
        items.push_back(itemFor(
            finding, {current, finding.row && analysis->mapping ? analysis->sourceOf(finding) : analysis->source}));
    add(current, doubtsAbout(current, Doubts::Drift));
    Items failures = doubtsAbout(current, Doubts::Others);
    std::ranges::stable_sort(items, std::greater(), [](const Item &item) { return item.message.level; });
    if (!analysis->complete && analysis->mapping)
        items.push_back({note(Tr::tr("Reading the whole file…")), {}, Item::Look::Remark});
    else if (!reviewer.reviewOf(current) && analysis->mapping)
        items.push_back({note(Tr::tr("Comparing with earlier deliveries…")), {}, Item::Look::Remark});
    else if (items.empty() && failures.empty())
        items.push_back({note(Tr::tr("Every record reads cleanly.")), {}, Item::Look::AllClear});
    addOthers(Doubts::Drift);
    add(current, std::move(failures));
    add(current, offers());
    addOthers(Doubts::Others);
    for (const Message &found : reviewer.notesOn(current))
        add(current, {{found}});
    present(items);
}

void FindingsPanel::present(const Items &items)
{
    // The links go through `m_items`, so that widgets whose text is the same can stay under the pointer.
    m_items = items;
    const QStringList texts = textsOf(items, [](const Item &item) {
        return item.message.text + textsOf(item.actions, [](const auto &action) { return action.first; }).join(u'\n');
    });
    if (std::exchange(m_shown, texts) == texts)
        return;

    std::vector<QWidget *> views;
    for (const Item &item : items | std::views::take(mostShown)) {
        decltype(Item::actions) links;
        for (const auto &action : item.actions)
            links.emplace_back(action.first, [this, place = views.size(), link = links.size()] {
                if (place < m_items.size() && link < m_items[place].actions.size())
                    std::function(m_items[place].actions[link].second)();
            });
        if (item.look == Item::Look::Finding)
            views.push_back(messageView(item.message, links));
        else if (item.look == Item::Look::AllClear)
            views.push_back(holding(row({picture(icon(QStringLiteral("check-circle-fill"), &Theme::good), 14),
                                         Grow{paragraph(item.message.text)}})));
        else
            views.push_back(styled(paragraph(breakable(item.message.text)),
                                   item.look == Item::Look::Heading ? "section" : "muted"));
    }
    if (items.size() > mostShown)
        views.push_back(label(Tr::tr("%1 more follow once these are settled.").arg(items.size() - mostShown), "muted"));
    const auto count =
        std::ranges::count_if(items, [](const Item &item) { return item.message.level != Message::Level::Note; });
    m_count->setText(count == 0 ? QString() : QString::number(count));
    m_list->setItems(views);
}

} // namespace ingot::ui
