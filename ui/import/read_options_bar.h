#pragma once

#include "models/import/import_session.h"

#include <QFrame>

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace ingot::ui {

/// How the file is read. Each field shows the guess until the user chooses, and a change re-reads at once.
class ReadOptionsBar : public QFrame
{
public:
    explicit ReadOptionsBar(models::ImportSession &session);

private:
    QWidget *moreOptions();
    void chooseDelimiter(const QString &text);
    void follow();

    models::ImportSession &m_session;
    QComboBox *m_delimiter;
    QComboBox *m_quote;
    QComboBox *m_encoding;
    QSpinBox *m_skip;
    QSpinBox *m_headerRows;
    QSpinBox *m_skipLast;
    QComboBox *m_escape;
    QComboBox *m_dateOrder;
    QComboBox *m_decimal;
    QCheckBox *m_allText;
    QCheckBox *m_raw;
};

} // namespace ingot::ui
