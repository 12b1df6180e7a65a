#include "ui/prompts.h"

#include "loaders/base/lists.h"
#include "ui/tr.h"
#include "ui/widgets/parts.h"

#include "loaders/values/names.h"
#include <QDialog>
#include <QDir>
#include <QFileDialog>
#include <QFileInfo>

namespace ingot::ui {
namespace {

/// Unless the user refuses, returns the text of the field, which may be null.
std::optional<QString> ask(QWidget *parent, const QString &title, const QString &text, QLineEdit *field,
                           const QString &action, const QString &refusal)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(QStringLiteral("Ingot"));
    dialog.setMinimumWidth(460);
    QPushButton *no = button(refusal, "promptCancel", &dialog, [&] { dialog.reject(); });
    QPushButton *yes = styled(button(action, "promptAccept", &dialog, [&] { dialog.accept(); }), "primary");
    (field ? yes : no)->setDefault(true);
    dialog.setLayout(column({styled(paragraph(title), "title"), paragraph(text), field, row({stretch, no, yes})}, 12,
                            dialogMargins));
    return dialog.exec() == QDialog::Accepted ? std::optional(field ? field->text() : QString()) : std::nullopt;
}

} // namespace

QString Prompts::pickFolder(QWidget *parent)
{
    QString folder = QFileDialog::getExistingDirectory(parent, Tr::tr("Open a folder"), m_folder);
    m_folder = folder.isEmpty() ? m_folder : folder;
    return folder;
}

QStringList Prompts::pickFiles(QWidget *parent, const QString &filter)
{
    QStringList files = QFileDialog::getOpenFileNames(parent, Tr::tr("Open"), m_folder, filter);
    m_folder = files.isEmpty() ? m_folder : QFileInfo(files.front()).path();
    return files;
}

QString Prompts::pickSavePath(QWidget *parent, const QString &suggestedName, const QStringList &otherSuffixes)
{
    const QStringList suffixes = QStringList{QFileInfo(suggestedName).suffix()} + otherSuffixes;
    QString path = askSavePath(parent, suggestedName, suffixes);
    if (path.isEmpty() || suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
        return path;
    path += u'.' + suffixes.front();
    return confirm(parent, Tr::tr("Save it as %1?").arg(QFileInfo(path).fileName()),
                   Tr::tr("Ingot can save this only as %1. Any file that already has the new name is replaced.")
                       .arg(u'.' + suffixes.join(", .")),
                   Tr::tr("Save"), Tr::tr("Cancel"))
               ? path
               : QString();
}

QString Prompts::askSavePath(QWidget *parent, const QString &suggestedName, const QStringList &suffixes)
{
    QFileDialog dialog(parent, Tr::tr("Save"), QDir(m_folder).filePath(suggestedName));
    const QStringList filters = textsOf(suffixes, [](const QString &suffix) { return QLatin1String("*.") + suffix; });
    dialog.setNameFilters(filters);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffixes.front());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&dialog](const QString &filter) { dialog.setDefaultSuffix(filter.section(u'.', -1)); });
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

QString Prompts::pickSendBackPath(QWidget *parent, const QString &table)
{
    return pickSavePath(parent, normalisedName(table) + QLatin1String("_to_correct.xlsx"), {QStringLiteral("csv")});
}

QString Prompts::askText(QWidget *parent, const QString &title, const QString &question, const QString &suggestion)
{
    QLineEdit *answer = named(new QLineEdit(suggestion), "", title);
    return ask(parent, title, question, answer, Tr::tr("OK"), Tr::tr("Cancel")).value_or(QString()).trimmed();
}

QString Prompts::askSecret(QWidget *parent, const QString &title, const QString &question)
{
    QLineEdit *answer = named(new QLineEdit, "", title);
    answer->setEchoMode(QLineEdit::Password);
    return ask(parent, title, question, answer, Tr::tr("OK"), Tr::tr("Cancel")).value_or(QString());
}

bool Prompts::confirm(QWidget *parent, const QString &question, const QString &detail, const QString &yes,
                      const QString &no)
{
    return ask(parent, question, detail, nullptr, yes, no).has_value();
}

} // namespace ingot::ui
