#pragma once

#include "models/workbench.h"
#include "ui/prompts.h"
#include "ui/widgets/message_view.h"

namespace ingot::ui {

/// What to know before loading, each with a jump to its records and its fixes. The table on show comes first. What has
/// changed in any open table comes before the checks, which may have failed like that for months.
class FindingsPanel : public QFrame
{
    Q_OBJECT

public:
    FindingsPanel(models::Workbench &workbench, Prompts &prompts);

signals:
    void maskKeyWanted();
    void recordsWanted(const ingot::Message &finding, ingot::models::FilePlace place);

private:
    struct Item {
        enum class Look { Finding, Heading, Remark, AllClear };

        Message message;
        std::vector<std::pair<QString, std::function<void()>>> actions;
        Look look = Look::Finding;
    };
    using Items = std::vector<Item>;

    void follow();
    Item itemFor(const Message &finding, models::FilePlace place);
    enum class Doubts { Drift, Others };
    Items doubtsAbout(size_t table, Doubts wanted);
    Items offers();
    void present(const Items &items);

    models::Workbench &m_workbench;
    Prompts &m_prompts;
    QLabel *m_count;
    ScrollingColumn *m_list;
    Items m_items;
    QStringList m_shown;
};

} // namespace ingot::ui
