#include "ui/import/read_options_bar.h"

#include "loaders/formats/format_options.h"
#include "loaders/plan/option_words.h"
#include "ui/import/record_picker.h"
#include "ui/remote/remote_fields.h"
#include "ui/tr.h"

#include <QAbstractItemView>
#include <QFormLayout>
#include <QSpinBox>

#include <ranges>

namespace ingot::ui {
namespace {

/// Stands among the delimiters, although it is an option of its own.
constexpr auto fixedWidthWord = "fixed width";

QString guessed(const QString &value)
{
    return value.isEmpty() ? Tr::tr("auto") : Tr::tr("%1 (auto)").arg(value);
}

} // namespace

ReadOptionsBar::ReadOptionsBar(models::ImportSession &session) : m_document(session.document)
{
    const Choices delimiters{{Tr::tr("comma"), ","},   {Tr::tr("semicolon"), ";"},
                             {Tr::tr("tab"), "tab"},   {Tr::tr("pipe"), "|"},
                             {Tr::tr("hash"), "#"},    {Tr::tr("space"), "space"},
                             {Tr::tr("none"), "none"}, {Tr::tr("fixed width"), fixedWidthWord}};
    QWidget *delimiter = typed(Option::Delimiter, comboBox("delimiter", Tr::tr("Delimiter"), 11),
                               std::make_shared<Choices>(delimiters), [](const SourceLayout &layout) {
                                   return layout.dialect.isFixedWidth()
                                              ? fixedWidthWord
                                              : delimiterWord(layout.dialect.delimiter, layout.dialect.delimiterTail);
                               });
    QWidget *quote = typed(
        Option::Quote, comboBox("quote", Tr::tr("Quote"), 10),
        std::make_shared<Choices>(Choices{{Tr::tr("double"), "\""}, {Tr::tr("single"), "'"}, {Tr::tr("none"), "none"}}),
        [](const SourceLayout &layout) { return characterWord(layout.dialect.quote); });
    const auto encodings = std::make_shared<Choices>();
    QWidget *encoding = typed(Option::Encoding, comboBox("encoding", Tr::tr("Encoding"), 16), encodings,
                              [](const SourceLayout &layout) { return layout.encoding; });
    QWidget *skip = count(Option::Skip, "skipLines", Tr::tr("Lines to skip"), &SourceLayout::skipLines);
    QWidget *header = count(Option::HeaderRows, "headerRows", Tr::tr("Header rows"), &SourceLayout::headerRows);
    auto *records = new RecordPicker(m_document);
    QWidget *flatten = tick(Option::Flatten, "flatten", Tr::tr("Flatten nested objects"));

    const auto field = [](const QString &title, QWidget *editor) { return row({label(title, "muted"), editor}, 5); };
    m_spareCaptions = {label(Tr::tr("Delimiter"), "muted"), label(Tr::tr("Encoding"), "muted")};
    QLabel *format = label({}, "muted");
    QWidget *textFields = holding(row({row({m_spareCaptions[0], delimiter}, 5), field(Tr::tr("Quote"), quote)}, 10));
    QWidget *encodingField = holding(row({m_spareCaptions[1], encoding}, 5));
    QWidget *headerFields = holding(row({field(Tr::tr("Skip"), skip), field(Tr::tr("Header"), header)}, 10));
    QWidget *treeFields = holding(row({field(Tr::tr("Records"), records), flatten}, 14));
    QToolButton *more = menuButton(QStringLiteral("three-dots"), Tr::tr("More read options"), "moreReadOptions",
                                   popup(moreOptions(), this));
    styled(this, "bar")
        ->setLayout(
            row({format, textFields, encodingField, headerFields, treeFields, remoteFields(session), more, stretch}, 10,
                {12, 6, 7, 6}));
    treeFields->hide();

    connect(&session.analyser, &models::PlanAnalyser::analysisChanged, this, [=, this, &session] {
        const models::AnalysisPointer &analysis = session.analyser.analysis();
        if (!analysis || !m_document.currentPlan())
            return;
        const SourceLayout layout = analysis->scan() ? analysis->scan()->layout() : SourceLayout();
        encodings->clear();
        for (const auto &[name, value] : analysis->encodings)
            encodings->emplace_back(value.isEmpty() ? name : name + QStringLiteral("  ·  ") + value.left(32), name);
        for (const auto &follow : m_followers)
            follow(*m_document.currentPlan(), layout);
        records->showPlaces(layout);
        // A file that cannot be read shows the fields whose choice may have broken it.
        const ReadOptions &read = m_document.currentPlan()->read;
        const bool isBrokenTree =
            !analysis->scan() && read.recordPath && !(read.delimiter || read.quote || read.encoding || read.breaks);
        const bool isFlat = !isBrokenTree && analysis->place() != Place::Database;
        textFields->setVisible(isFlat && takesOption(layout, Option::Delimiter));
        encodingField->setVisible(isFlat && takesOption(layout, Option::Encoding) &&
                                  !takesOption(layout, Option::Records));
        headerFields->setVisible(isFlat && takesOption(layout, Option::HeaderRows));
        treeFields->setVisible(isBrokenTree || takesOption(layout, Option::Records));
        format->setText(layout.format.toUpper());
        format->setVisible(textFields->isHidden());
    });
}

void ReadOptionsBar::resizeEvent(QResizeEvent * /*event*/)
{
    for (QLabel *caption : m_spareCaptions)
        caption->setVisible(width() >= 1030);
}

QWidget *ReadOptionsBar::moreOptions()
{
    auto *form = new QFormLayout;
    form->setContentsMargins(10, 8, 10, 8);
    form->setSpacing(8);
    QWidget *escape = pick(Option::Escape, comboBox("escape", Tr::tr("Quotes within quotes"), 16),
                           {{Tr::tr("doubled"), "doubled"},
                            {Tr::tr("after a backslash"), "backslash"},
                            {Tr::tr("as in a database's dump"), "dump"}});
    QWidget *skipLast = count(Option::SkipLast, "skipLast", Tr::tr("Rows to leave out at the end"));
    QWidget *keepNotes = tick(Option::KeepNotes, "keepNotes", Tr::tr("Land totals, footers and notes as records"));
    QWidget *wholeFiles = tick(Option::Files, "wholeFiles", Tr::tr("Land each file as one row, with its bytes"));
    for (QWidget *editor : {escape,
                            pick(Option::DateOrder, comboBox("dateOrder", Tr::tr("Date order")),
                                 {{Tr::tr("day first"), "dmy"}, {Tr::tr("month first"), "mdy"}}),
                            pick(Option::Decimal, comboBox("decimalMark", Tr::tr("Decimal mark")),
                                 {{Tr::tr("point"), "."}, {Tr::tr("comma"), ","}}),
                            skipLast})
        form->addRow(editor->accessibleName(), editor);
    form->addRow(tick(Option::Types, "allText", Tr::tr("Land every column as text"), QStringLiteral("text")));
    form->addRow(keepNotes);
    form->addRow(tick(Option::Raw, "rawPayload", Tr::tr("Land each record whole, as JSON")));
    form->addRow(wholeFiles);
    m_followers.emplace_back([=](const TablePlan &plan, const SourceLayout &layout) {
        const bool isFile = placeOf(plan.sources.front().path) != Place::Database;
        for (const auto &[editor, option] : {std::pair(escape, Option::Escape),
                                             {skipLast, Option::SkipLast},
                                             {keepNotes, Option::KeepNotes},
                                             {wholeFiles, Option::Files}})
            form->setRowVisible(editor, (isFile && takesOption(layout, option)) || chosenReadOption(plan, option));
    });
    return holding(form);
}

void ReadOptionsBar::choose(Option option, const std::optional<QString> &word)
{
    m_document.edit([&](TablePlan &plan) {
        setReadOption(plan, option, word);
        if (option == Option::Delimiter)
            plan.read.breaks =
                word == fixedWidthWord ? std::optional(plan.read.breaks.value_or(std::vector<int>())) : std::nullopt;
    });
}

QWidget *ReadOptionsBar::tick(Option option, const char *name, const QString &text, const QString &word)
{
    QCheckBox *box = checkBox(text, name);
    connect(box, &QCheckBox::clicked, this,
            [=, this](bool on) { choose(option, on ? std::optional(word) : std::nullopt); });
    m_followers.emplace_back([=](const TablePlan &plan, const SourceLayout &) {
        box->setChecked(chosenReadOption(plan, option).has_value());
    });
    return box;
}

/// If the option has a guess, the value -1 stands for it.
QWidget *ReadOptionsBar::count(Option option, const char *name, const QString &description, int SourceLayout::*guess)
{
    auto *box = named(new QSpinBox, name, description);
    box->setRange(guess ? -1 : 0, 99'999'999);
    box->setKeyboardTracking(false);
    box->setFixedWidth(94);
    connect(box, &QSpinBox::valueChanged, this, [=, this] { choose(option, QString::number(box->value())); });
    m_followers.emplace_back([=](const TablePlan &plan, const SourceLayout &layout) {
        const QSignalBlocker quiet(box);
        const std::optional<QString> chosen = chosenReadOption(plan, option);
        if (guess)
            box->setSpecialValueText(guessed(chosen ? QString() : QString::number(layout.*guess)));
        box->setValue(chosen ? chosen->toInt() : box->minimum());
    });
    return box;
}

QWidget *ReadOptionsBar::pick(Option option, QComboBox *box, const Choices &choices)
{
    box->addItem(guessed({}), QString());
    for (const auto &[text, word] : choices)
        box->addItem(text, word);
    connect(box, &QComboBox::activated, this, [=, this] { choose(option, box->currentData().toString()); });
    m_followers.emplace_back([=](const TablePlan &plan, const SourceLayout &) {
        selectData(box, chosenReadOption(plan, option).value_or(QString()));
    });
    return box;
}

/// The first item is the guess, and the user may type a value that is not among the choices.
QWidget *ReadOptionsBar::typed(Option option, QComboBox *box, const std::shared_ptr<const Choices> &choices,
                               QString (*guess)(const SourceLayout &))
{
    onTextChosen(box, this, [=, this](const QString &text) {
        const auto found = std::ranges::find(*choices, text, &Choices::value_type::first);
        choose(option, found != choices->end()    ? found->second
                       : text == box->itemText(0) ? std::optional<QString>()
                                                  : text);
    });
    box->setMinimumWidth(96);
    box->setToolTip(box->accessibleName());
    m_followers.emplace_back([=](const TablePlan &plan, const SourceLayout &layout) {
        const auto labelOf = [&](const QString &word) {
            const auto found = std::ranges::find(*choices, word, &Choices::value_type::second);
            return found == choices->end() || option == Option::Encoding ? word : found->first;
        };
        const std::optional<QString> chosen =
            option == Option::Delimiter && plan.read.breaks ? fixedWidthWord : chosenReadOption(plan, option);
        QStringList items{guessed(chosen ? QString() : labelOf(guess(layout)))};
        std::ranges::copy(*choices | std::views::keys, std::back_inserter(items));
        setItems(box, items, chosen ? labelOf(*chosen) : items.front());
        box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + 24);
    });
    return box;
}

} // namespace ingot::ui
