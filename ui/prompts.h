#pragma once

#include <QStringList>

class QWidget;

namespace ingot::ui {

/// Every question that waits for an answer, so that a test can give the answers. Empty means cancelled.
class Prompts
{
public:
    Prompts() = default;
    virtual ~Prompts() = default;
    Q_DISABLE_COPY_MOVE(Prompts)

    virtual QString pickFolder(QWidget *parent);
    virtual QStringList pickFiles(QWidget *parent, const QString &filter);
    /// A path that ends as the suggested name does, or in one of the other formats' suffixes, so that no file's name
    /// belies its content.
    QString pickSavePath(QWidget *parent, const QString &suggestedName, const QStringList &otherSuffixes = {});
    QString pickSendBackPath(QWidget *parent, const QString &table);
    virtual QString askText(QWidget *parent, const QString &title, const QString &question, const QString &suggestion);
    /// The same, but what is typed does not show.
    virtual QString askSecret(QWidget *parent, const QString &title, const QString &question);
    /// `yes` and `no` label the buttons.
    virtual bool confirm(QWidget *parent, const QString &question, const QString &detail, const QString &yes,
                         const QString &no);

protected:
    /// The user may type any name.
    virtual QString askSavePath(QWidget *parent, const QString &suggestedName, const QStringList &suffixes);

private:
    QString m_folder;
};

} // namespace ingot::ui
