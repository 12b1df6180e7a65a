#include "ui/remote/remote_fields.h"

#include "models/transfers.h"
#include "ui/remote/listing_panel.h"
#include "ui/tr.h"
#include "ui/widgets/sql_view.h"

namespace ingot::ui {
namespace {

void editQuery(models::PlanDocument &document, QWidget *parent)
{
    QDialog *dialog = newDialog(Tr::tr("Query"), "queryDialog", parent);
    SqlView *query = queryField();
    query->setPlainText(document.currentPlan()->read.remote.query);
    const auto apply = [&document, dialog, query] {
        if (const QString text = query->toPlainText().trimmed(); !text.isEmpty())
            document.edit([&](TablePlan &plan) { plan.read.remote.query = text; });
        dialog->accept();
    };
    dialog->setLayout(column(
        {Grow{query}, row({stretch, button(Tr::tr("Cancel"), "cancelQuery", dialog, [dialog] { dialog->reject(); }),
                           styled(button(Tr::tr("OK"), "applyQuery", dialog, apply), "primary")})},
        12, dialogMargins));
    dialog->resize(720, 400);
    dialog->open();
}

QStringList sinceChoices(const models::Analysis &analysis)
{
    QStringList names{Tr::tr("none: all rows")};
    if (const Scan *scan = analysis.scan())
        names += textsOf(scan->layout().headers, [](const auto &header) { return header.value_or(QString()); });
    if (const QString &chosen = analysis.plan.read.remote.since; !chosen.isEmpty() && !names.contains(chosen))
        names += chosen;
    return names;
}

} // namespace

QWidget *remoteFields(models::ImportSession &session)
{
    models::PlanDocument &document = session.document;
    QComboBox *since = comboBox("sinceColumn", Tr::tr("Only new rows, by"), 20);
    since->setToolTip(Tr::tr("Each load takes only the rows past the last load's highest value in this column."));
    QLineEdit *nextPage = named(new QLineEdit, "nextPage", Tr::tr("Next page"));
    nextPage->setPlaceholderText(Tr::tr("auto"));
    nextPage->setToolTip(Tr::tr("Optional: the JSON field that holds its address"));
    nextPage->setFixedWidth(130);
    QPushButton *query = button(Tr::tr("Edit the query…"), "editQuery", since,
                                [&document, since] { editQuery(document, since->window()); });
    QWidget *ofDatabase = holding(row({label(since->accessibleName(), "muted"), since, query}, 6));
    QWidget *ofWeb = holding(row({label(nextPage->accessibleName(), "muted"), nextPage}, 5));
    QWidget *fields = holding(row({ofDatabase, ofWeb}));
    fields->hide();

    QObject::connect(since, &QComboBox::activated, fields, [&document, since](int item) {
        document.edit([&](TablePlan &plan) { plan.read.remote.since = item > 0 ? since->currentText() : QString(); });
    });
    QObject::connect(nextPage, &QLineEdit::editingFinished, fields, [&document, nextPage] {
        if (!nextPage->isModified())
            return;
        nextPage->setModified(false);
        document.edit([&](TablePlan &plan) { plan.read.remote.nextPage = nextPage->text().trimmed(); });
    });
    QObject::connect(&session.analyser, &models::PlanAnalyser::analysisChanged, fields, [=, &session] {
        const models::AnalysisPointer &analysis = session.analyser.analysis();
        if (!analysis)
            return;
        const RemoteOptions &remote = analysis->plan.read.remote;
        const bool isJson = analysis->scan() && analysis->scan()->layout().format.startsWith(u"json");
        ofDatabase->setVisible(analysis->place() == Place::Database);
        ofWeb->setVisible(analysis->place() == Place::Web && (isJson || !remote.nextPage.isEmpty()));
        fields->setVisible(!ofDatabase->isHidden() || !ofWeb->isHidden());
        query->setVisible(!remote.query.isEmpty());
        if (!nextPage->isModified())
            nextPage->setText(remote.nextPage);
        if (const QStringList names = sinceChoices(*analysis); !ofDatabase->isHidden())
            setItems(since, names, remote.since.isEmpty() ? names.front() : remote.since);
    });
    return fields;
}

QWidget *transferBar()
{
    QLabel *state = named(elidedLabel(), "transferState", {});
    state->setMaximumWidth(520);
    QWidget *bar = holding(
        row({state,
             styled(button(Tr::tr("Cancel"), "cancelTransfer", state, [] { models::transfers().cancel(); }), "link")},
            10, {8, 0, 8, 0}));
    QObject::connect(&models::transfers(), &models::Transfers::changed, bar, [bar, state] {
        state->setText(models::transfers().state());
        bar->setVisible(!state->text().isEmpty());
    });
    bar->hide();
    return bar;
}

} // namespace ingot::ui
