#pragma once

#include "models/import/import_session.h"
#include "ui/widgets/message_view.h"

namespace ingot::ui {

/// What to know before loading, each with a jump to its records and its fixes.
class FindingsPanel : public QFrame
{
    Q_OBJECT

public:
    explicit FindingsPanel(models::ImportSession &session);

signals:
    void maskKeyWanted();
    void recordsWanted(const ingot::Message &finding);

private:
    void follow();

    models::ImportSession &m_session;
    QLabel *m_count;
    ScrollingColumn *m_list;
    std::optional<QStringList> m_shown;
};

} // namespace ingot::ui
