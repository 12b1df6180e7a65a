#pragma once

#include "models/remote/saved_sources.h"
#include "ui/widgets/parts.h"

class QFormLayout;
class QPlainTextEdit;

namespace ingot::ui {

/// A remote source's address, whole and in pieces, with its login.
class SourceForm : public QFrame
{
    Q_OBJECT

public:
    SourceForm(models::SavedSources &saved, const models::Keyring &keyring);

    void edit(const models::RemoteSource &source);
    /// Shows why, if it cannot be saved.
    std::optional<models::RemoteSource> save();
    void showProblem(const Message &problem);
    bool isWeb() const;

signals:
    void kindChanged();

private:
    void followAddress();
    void followFields();
    void followKind();
    QString typedAddress() const;

    models::SavedSources &m_saved;
    const models::Keyring &m_keyring;
    QString m_formerName;
    QFormLayout *m_form;
    QComboBox *m_kind;
    QLineEdit *m_name;
    QLineEdit *m_address;
    QLineEdit *m_host;
    QLineEdit *m_port;
    QWidget *m_server;
    QLineEdit *m_path;
    QLineEdit *m_user;
    QLineEdit *m_password;
    QPlainTextEdit *m_headers;
    QLineEdit *m_nextPage;
    QCheckBox *m_keep;
    QLabel *m_hint;
    QBoxLayout *m_problemSlot;
    QWidget *m_problem = nullptr;
};

} // namespace ingot::ui
