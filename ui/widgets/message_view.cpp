#include "ui/widgets/message_view.h"

#include "loaders/base/tr.h"
#include "ui/tr.h"

#include <QEvent>
#include <QGridLayout>
#include <QPainter>
#include <QRegularExpression>

#include <ranges>

namespace ingot::ui {
namespace {

class Picture : public QWidget
{
public:
    explicit Picture(QIcon image) : m_image(std::move(image)) {}

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        m_image.paint(&painter, rect());
    }

private:
    QIcon m_image;
};

QIcon iconOf(Message::Level level)
{
    if (level == Message::Level::Error)
        return icon(QStringLiteral("x-octagon-fill"), &Theme::bad);
    return level == Message::Level::Warning ? icon(QStringLiteral("exclamation-triangle-fill"), &Theme::warning)
                                            : icon(QStringLiteral("info-circle-fill"), &Theme::info);
}

} // namespace

QWidget *picture(const QIcon &image, int size)
{
    auto *made = new Picture(image);
    made->setFixedSize(size, size);
    return made;
}

QWidget *messageView(const Message &message, const std::vector<std::pair<QString, std::function<void()>>> &actions)
{
    auto *view = new QWidget;
    const QString state =
        message.sqlState.isEmpty() ? QString() : QStringLiteral(" (SQLSTATE %1)").arg(message.sqlState);
    QLabel *text = paragraph(breakable(message.text + state));
    text->setObjectName("messageText");
    std::vector<LayoutItem> lines{text};
    for (const auto &[title, action] : actions) {
        QPushButton *link = styled(button(title, "messageAction", view, action), "link");
        link->setCursor(Qt::PointingHandCursor);
        link->setToolTip(title.toHtmlEscaped());
        link->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        lines.emplace_back(link);
    }
    QBoxLayout *layout = row({column({picture(iconOf(message.level), 14), stretch}, 0, {0, 1, 0, 0})});
    layout->addLayout(column(lines, 2), 1);
    view->setLayout(layout);
    return view;
}

QWidget *factsView(const QString &title, const std::vector<std::pair<QString, QString>> &facts)
{
    constexpr size_t mostLines = 60;
    auto *grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(4);
    for (const auto &[name, value] : facts | std::views::take(mostLines)) {
        QLabel *caption = styled(paragraph(breakable(name)), "muted");
        caption->setFixedWidth(104);
        const int line = grid->rowCount();
        grid->addWidget(caption, line, 0, Qt::AlignTop);
        grid->addWidget(paragraph(breakable(value)), line, 1, Qt::AlignTop);
    }
    const int more = pluralCount(std::ssize(facts) - static_cast<qint64>(mostLines));
    return holding(column({title.isEmpty() ? nullptr : label(title, "section"), grid,
                           more > 0 ? label(Tr::tr("and %Ln more", nullptr, more), "muted") : nullptr},
                          2));
}

QString breakable(QString text)
{
    static const QRegularExpression longRun("[^\\s\\x{200B}]{28}(?=\\S{4})");
    for (qsizetype end = text.indexOf(longRun); end >= 0; end = text.indexOf(longRun, end + 29))
        text.insert(text[end + 27].isHighSurrogate() ? end + 29 : end + 28, QChar(0x200B));
    return text;
}

ScrollingColumn::ScrollingColumn()
{
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
}

void ScrollingColumn::setItems(const std::vector<QWidget *> &items, int spacing)
{
    std::vector<LayoutItem> all(items.begin(), items.end());
    all.emplace_back(stretch);
    // The click that led here may still be on its way through one of the old items.
    if (QWidget *old = takeWidget())
        old->deleteLater();
    setWidget(holding(column(all, spacing, {12, 10, 12, 10})));
}

NoticeBar::NoticeBar()
{
    setObjectName("noticeBar");
    setLayout(row({iconButton(QStringLiteral("x-lg"), Tr::tr("Dismiss"), "dismissNotice", this,
                              [this] {
                                  m_freshProblems.clear();
                                  hide();
                              })},
                  8, {14, 0, 8, 0}));
    m_timeout.setSingleShot(true);
    connect(&m_timeout, &QTimer::timeout, this, [this] {
        if (std::exchange(m_freshProblems, {}).empty())
            hide();
    });
    findChild<QToolButton *>()->setFixedHeight(20);
    hide();
}

void NoticeBar::showMessage(const Message &message)
{
    delete m_content;
    std::erase_if(m_freshProblems, [&](const Message &problem) { return problem.text == message.text; });
    if (m_freshProblems.size() > 2)
        m_freshProblems.erase(m_freshProblems.begin());
    std::vector<LayoutItem> views;
    for (const Message &problem : m_freshProblems)
        views.emplace_back(messageView(problem));
    views.emplace_back(messageView(message));
    m_content = holding(column(views, 4));
    static_cast<QBoxLayout *>(layout())->insertWidget(0, m_content, 1, Qt::AlignVCenter);
    m_content->show();
    if (message.level != Message::Level::Note)
        m_freshProblems.push_back(message);
    m_timeout.start(7000);
    show();
    setFixedHeight(std::clamp(heightForWidth(std::max(parentWidget()->width() - 480, 300)), 20, 120));
}

EmptyState::EmptyState(const QString &iconName)
    : m_title(label({}, "title")), m_explanation(styled(paragraph(), "muted"))
{
    m_title->setAlignment(Qt::AlignCenter);
    m_explanation->setObjectName("emptyExplanation");
    m_explanation->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    m_explanation->setFixedWidth(400);
    setLayout(column({stretch, row({stretch, picture(icon(iconName, &Theme::faint), 40), stretch}), m_title,
                      row({stretch, m_explanation, stretch}), stretch},
                     10));
}

void EmptyState::addButtons(const std::vector<QWidget *> &buttons)
{
    std::vector<LayoutItem> items(buttons.begin(), buttons.end());
    items.insert(items.begin(), stretch);
    items.emplace_back(stretch);
    static_cast<QBoxLayout *>(layout())->insertLayout(layout()->count() - 1, row(items));
}

void EmptyState::setText(const QString &title, const QString &explanation)
{
    m_title->setText(title);
    m_explanation->setText(breakable(explanation));
}

} // namespace ingot::ui
