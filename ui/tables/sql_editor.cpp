#include "ui/tables/sql_editor.h"

#include "models/tables/sql_text.h"

#include "loaders/values/sql_statement.h"
#include <QAbstractItemView>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextDocumentFragment>

namespace ingot::ui {

SqlEditor::SqlEditor(const models::CatalogModel &catalog) : m_catalog(catalog)
{
    m_completer.setWidget(this);
    m_completer.setCaseSensitivity(Qt::CaseInsensitive);
    m_completer.setFilterMode(Qt::MatchContains);
    connect(&m_completer, qOverload<const QString &>(&QCompleter::activated), this, [this](const QString &name) {
        QTextCursor cursor = textCursor();
        cursor.movePosition(QTextCursor::Left, QTextCursor::KeepAnchor,
                            static_cast<int>(m_completer.completionPrefix().size()));
        cursor.insertText(name);
    });
}

QString SqlEditor::statement() const
{
    const QTextCursor cursor = textCursor();
    return cursor.hasSelection() ? cursor.selection().toPlainText() : statementAt(toPlainText(), cursor.position());
}

QString SqlEditor::wordBeforeCursor() const
{
    static const QRegularExpression word(R"([\w.]*$)", QRegularExpression::UseUnicodePropertiesOption);
    const QString typed =
        word.match(textCursor().block().text().left(textCursor().positionInBlock()).right(200)).captured();
    // What stands before a dot is a schema, or else an alias.
    return m_catalog.schemas().contains(typed.section(u'.', 0, 0)) ? typed : typed.section(u'.', -1);
}

void SqlEditor::keyPressEvent(QKeyEvent *event)
{
    QAbstractItemView *offers = m_completer.popup();
    const bool takesOffer =
        offers->currentIndex().isValid() &&
        (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Tab);
    if (offers->isVisible() && (takesOffer || event->key() == Qt::Key_Escape)) {
        event->ignore();
        return;
    }
    const bool isAskedFor = event->key() == Qt::Key_Space && event->modifiers().testFlag(Qt::ControlModifier);
    if (!isAskedFor)
        SqlView::keyPressEvent(event);
    const QString word = wordBeforeCursor();
    if (!isAskedFor && (word.size() < 2 || event->text().isEmpty())) {
        offers->hide();
        return;
    }
    m_names.setStringList(models::namesToComplete(m_catalog.tables(), toPlainText()));
    m_completer.setCompletionPrefix(word);
    QRect place = cursorRect();
    place.setWidth(std::max(220, offers->sizeHintForColumn(0) + offers->verticalScrollBar()->sizeHint().width()));
    m_completer.complete(place);
}

} // namespace ingot::ui
