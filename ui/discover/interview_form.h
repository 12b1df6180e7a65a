#pragma once

#include "models/discover/discovery_session.h"
#include "ui/widgets/message_view.h"

#include <QComboBox>
#include <QLineEdit>

namespace ingot::ui {

/// The questions on one source system, and the load modes that the answers suggest.
class InterviewForm : public QWidget
{
public:
    explicit InterviewForm(models::DiscoverySession &session);

private:
    QString system() const { return m_system->currentData().toString(); }
    void followDiscovery();
    void showAnswers();
    void showAdvice();

    models::DiscoverySession &m_session;
    QComboBox *m_system;
    std::map<QString, QLineEdit *> m_texts;
    std::map<QString, QComboBox *> m_choices;
    ScrollingColumn *m_advice;
};

} // namespace ingot::ui
