#include "ui/loads/receipt_panel.h"

#include "loaders/reports/receipt.h"
#include "ui/tr.h"

#include "models/checks/diff_session.h"
#include "ui/checks/check_dialogs.h"
#include <QJsonDocument>

namespace ingot::ui {
ReceiptPanel::ReceiptPanel(models::Workbench &workbench, Prompts &prompts)
    : m_workbench(workbench), m_prompts(prompts), m_maintenance(workbench), m_title(elidedLabel("section")),
      m_verify(button(Tr::tr("Verify"), "verifyLoad", this, [this] { m_maintenance.verify(m_load); })),
      m_undo(button(Tr::tr("Undo…"), "undoLoad", this, [this] { undo(); })),
      m_replay(button(Tr::tr("Replay"), "replayLoad", this, [this] { m_maintenance.replay(m_load); })),
      m_lines(new ScrollingColumn)
{
    setObjectName("receipt");
    m_verify->setIcon(icon(QStringLiteral("shield-check")));
    m_undo->setIcon(icon(QStringLiteral("arrow-counterclockwise")));
    m_replay->setIcon(icon(QStringLiteral("play-fill")));
    auto *menu = new QMenu(this);
    menu->addAction(Tr::tr("Save as a web page…"), this, [this] { save(QStringLiteral("html"), receiptHtml(m_load)); })
        ->setObjectName("saveReceiptPage");
    menu->addAction(Tr::tr("Save as JSON…"), this, [this] {
        save(QStringLiteral("json"), QString::fromUtf8(QJsonDocument(toJson(m_load)).toJson()));
    });
    menu->addAction(Tr::tr("Send it back…"), this, &ReceiptPanel::sendBack)->setObjectName("sendLoadBack");
    menu->addAction(Tr::tr("Compare with…"), this,
                    [this] {
                        emit m_workbench.comparisonWanted(m_load.schema, {models::sideNameOf(m_load), {}},
                                                          m_load.changes.upsertKey);
                    })
        ->setObjectName("compareLoad");
    QToolButton *saving = menuButton(QStringLiteral("download"), Tr::tr("Save the receipt"), "saveReceipt", menu);
    card({bar({Grow{m_title}, saving}), row({m_verify, m_undo, m_replay, stretch}, 6, {12, 10, 12, 2}), Grow{m_lines}},
         this);

    connect(&m_maintenance, &models::Maintenance::busyChanged, this, [this] {
        if (m_maintenance.isBusy()) {
            // A button that gets disabled would pass the focus to some far-off control.
            m_lines->setFocus();
            m_actedOn = m_load.loadId;
            m_outcome = note(Tr::tr("Working…"));
        } else {
            m_outcome.reset();
        }
        showReceipt();
    });
    connect(&m_maintenance, &models::Maintenance::finished, this, [this](const Message &outcome) {
        m_outcome = outcome;
        showReceipt();
        if (!isVisible() || m_load.loadId != m_actedOn)
            m_workbench.notices.post(outcome);
    });
}

void ReceiptPanel::showLoad(const LoadReport &load, const QString &oddity)
{
    m_load = load;
    m_oddity = oddity;
    showReceipt();
}

void ReceiptPanel::showReceipt()
{
    m_title->setText(Tr::tr("Receipt for load %1").arg(m_load.loadId));
    std::vector<QWidget *> items;
    if (m_outcome && m_actedOn == m_load.loadId) {
        std::vector<std::pair<QString, std::function<void()>>> actions;
        // Only a refused undo offers a way to go on.
        for (const Fix &fix : m_outcome->fixes)
            actions.emplace_back(fix.label, [this] { m_maintenance.undo(m_load, LaterEdits::Discard); });
        items.push_back(messageView(*m_outcome, actions));
    }
    if (!m_oddity.isEmpty())
        items.push_back(messageView(warning(m_oddity)));
    for (const Drift &drift : m_load.drift)
        items.push_back(messageView(warning(drift.text), {{Tr::tr("Compare the deliveries…"),
                                                           [this, drift] { driftDialog(drift, {}, this)->show(); }}}));
    if (m_load.counts.rescued > 0 ||
        std::ranges::any_of(m_load.checks, [](const CheckResult &result) { return result.failed > 0; }))
        items.push_back(messageView(warning(Tr::tr("Some records fail a check, or have values that were rescued.")),
                                    {{Tr::tr("Send it back…"), [this] { sendBack(); }}}));
    if (m_load.counts.rescued > 0 && m_load.status == Status::Committed)
        items.push_back(messageView(
            note(Tr::tr("%Ln record(s) with rescued values", nullptr, pluralCount(m_load.counts.rescued))),
            {{Tr::tr("Show the rows"), [this] {
                  emit m_workbench.rowsWanted(m_load.qualifiedName(), {.loadId = m_load.loadId, .onlyRescued = true});
              }}}));
    // The drift stands above, where it can be opened.
    LoadReport rest = m_load;
    rest.drift.clear();
    for (const ReceiptSection &section : receiptOf(rest))
        items.push_back(factsView(section.title, section.lines));
    m_lines->setItems(items, 14);

    const QString busy = m_maintenance.isBusy() ? Tr::tr("Wait for the current action to end.") : QString();
    const QString notStanding =
        m_load.status == Status::Committed ? busy : Tr::tr("Nothing of this load stands in the table.");
    disableBecause(m_verify, notStanding);
    disableBecause(m_undo, notStanding);
    disableBecause(m_replay, m_load.sha256.isEmpty() ? Tr::tr("The source could not be read.") : busy);
}

void ReceiptPanel::undo()
{
    const LoadReport load = m_load;
    if (m_prompts.confirm(this, Tr::tr("Undo load %1?").arg(load.loadId),
                          Tr::tr("%1 goes back to how it was before this load. Any files that were loaded into it "
                                 "together with %2 are undone too.")
                              .arg(load.qualifiedName(), load.source),
                          Tr::tr("Undo the load"), Tr::tr("Keep it")))
        m_maintenance.undo(load, LaterEdits::Refuse);
}

void ReceiptPanel::sendBack()
{
    if (const QString path = m_prompts.pickSendBackPath(this, m_load.table); !path.isEmpty())
        m_workbench.sendBack(m_load, path);
}

void ReceiptPanel::save(const QString &suffix, const QString &content)
{
    if (const QString path =
            m_prompts.pickSavePath(this, QStringLiteral("receipt-%1.%2").arg(m_load.loadId).arg(suffix));
        !path.isEmpty())
        m_workbench.saveText(path, content);
}

} // namespace ingot::ui
