#pragma once

#include "models/import/import_session.h"

#include <QFrame>

class QCheckBox;
class QComboBox;
class QLabel;
class QSpinBox;

namespace ingot::ui {

class RecordPicker;

/// How the file is read. Each field shows the guess until the user chooses, and a change re-reads at once.
class ReadOptionsBar : public QFrame
{
public:
    explicit ReadOptionsBar(models::ImportSession &session);

protected:
    void resizeEvent(QResizeEvent *event) override;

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
    QCheckBox *m_wholeFiles;
    RecordPicker *m_records;
    QCheckBox *m_flatten;
    QLabel *m_format;
    std::array<QLabel *, 2> m_spareCaptions{}; ///< Those that a narrow window does without.
    QWidget *m_textFields;
    QWidget *m_headerFields;
    QWidget *m_treeFields;
};

} // namespace ingot::ui
