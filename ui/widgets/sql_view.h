#pragma once

#include <QPlainTextEdit>

class QSyntaxHighlighter;

namespace ingot::ui {

/// SQL, highlighted in the theme's colours.
class SqlView : public QPlainTextEdit
{
public:
    SqlView();

protected:
    void changeEvent(QEvent *event) override;

private:
    QSyntaxHighlighter *m_highlighter;
};

} // namespace ingot::ui
