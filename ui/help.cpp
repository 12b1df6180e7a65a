#include "ui/help.h"

#include "loaders/values/names.h"
#include "ui/theme.h"
#include "ui/tr.h"
#include "ui/widgets/message_view.h"
#include "ui/widgets/parts.h"

#include <QListWidget>
#include <QResource>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace ingot::ui {
namespace {

QString manualText(const QString &path)
{
    return QString::fromUtf8(QResource(QLatin1String(":/manual/") + path).uncompressedData());
}

/// Shows Markdown with the manual's pictures, and with tables that suit the theme.
class ManualView : public QTextBrowser
{
public:
    ManualView()
    {
        named(this, "manualText", Tr::tr("Manual"));
        setOpenLinks(false);
        setTabChangesFocus(true);
        document()->setDocumentMargin(18);
    }

    void showText(const QString &markdown, const QString &anchor = {})
    {
        setMarkdown(markdown);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextCursor cursor(block);
            QTextBlockFormat format = block.blockFormat();
            if (cursor.currentTable() || format.hasProperty(QTextFormat::BlockCodeLanguage))
                continue;
            format.setTopMargin(format.headingLevel() > 0 ? 18 : block.textList() ? 3 : 9);
            format.setBottomMargin(block.textList() ? 3 : 9);
            cursor.setBlockFormat(format);
        }
        for (QTextFrame *frame : document()->rootFrame()->childFrames()) {
            if (auto *table = qobject_cast<QTextTable *>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorderCollapse(true);
                format.setBorder(1);
                format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
                format.setTopMargin(8);
                format.setBorderBrush(theme().strongBorder);
                format.setCellPadding(5);
                format.setBottomMargin(10);
                table->setFormat(format);
            }
        }
        for (QTextBlock block = document()->begin(); block.isValid() && !anchor.isEmpty(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0 && matchKey(block.text()) == matchKey(anchor)) {
                moveCursor(QTextCursor::End);
                setTextCursor(QTextCursor(block));
                break;
            }
        }
    }

    QVariant loadResource(int /*type*/, const QUrl &name) override
    {
        QImage image(QLatin1String(":/manual/docs/") + name.path());
        image.setDevicePixelRatio(std::max(1.0, image.width() / 700.0));
        return image;
    }
};

} // namespace

QDialog *manualDialog(const QString &page, QWidget *parent)
{
    QDialog *dialog = newDialog(Tr::tr("Manual"), "manualDialog", parent);
    auto *view = new ManualView;
    auto *pages = named(new QListWidget, "manualPages", Tr::tr("Pages"));
    pages->setFixedWidth(200);
    pages->setSpacing(3);
    offerCopy(pages);
    static const QRegularExpression entry(R"(^\| \[(.+?)\]\(docs/(.+?)\))", QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch &found : entry.globalMatch(manualText(QStringLiteral("README.md"))))
        (new QListWidgetItem(found.captured(1), pages))->setData(Qt::UserRole, found.captured(2));

    const auto open = [view, pages](const QUrl &link) {
        for (int place = 0; place < pages->count(); ++place) {
            if (pages->item(place)->data(Qt::UserRole) == link.path())
                pages->setCurrentRow(place);
        }
        view->showText(manualText(QLatin1String("docs/") + pages->currentItem()->data(Qt::UserRole).toString()),
                       link.fragment());
    };
    QObject::connect(pages, &QListWidget::currentRowChanged, view, [open] { open({}); });
    QObject::connect(view, &QTextBrowser::anchorClicked, view, open);
    dialog->setLayout(row({pages, Grow{view}}, 8, pageMargins));
    dialog->resize(QSize(1040, 760).boundedTo(parent->size()));
    open(QUrl(page));
    return dialog;
}

QDialog *shortcutsDialog(QWidget *parent)
{
    QDialog *dialog = newDialog(Tr::tr("Shortcuts"), "shortcutsDialog", parent);
    auto *view = new ManualView;
    view->showText(manualText(QStringLiteral("docs/window.md")).section(QLatin1String("## Keys"), 1));
    dialog->setLayout(row({view}, 0, pageMargins));
    dialog->resize(QSize(640, 620).boundedTo(parent->size()));
    return dialog;
}

QDialog *aboutDialog(QWidget *parent)
{
    QDialog *dialog = newDialog(Tr::tr("About Ingot"), "aboutDialog", parent);
    dialog->setLayout(column(
        {row({picture(parent->windowIcon(), 44), label(QStringLiteral("Ingot " INGOT_VERSION), "title"), stretch}, 12),
         paragraph(Tr::tr("Every record is accounted for, and no value changes meaning on the way in.")),
         styled(
             paragraph(
                 Tr::tr(
                     "Free software under the GNU GPL, version 3. It runs on Qt %1, and its icons are Bootstrap Icons.")
                     .arg(QString::fromLatin1(qVersion()))),
             "muted"),
         row({stretch, button(Tr::tr("Close"), "closeAbout", dialog, [dialog] { dialog->close(); })})},
        12, dialogMargins));
    dialog->setFixedSize(440, dialog->heightForWidth(440));
    return dialog;
}

} // namespace ingot::ui
