#pragma once

#include "models/warehouse/catalog_model.h"
#include "models/workbench.h"
#include "ui/discover/discover_page.h"
#include "ui/prompts.h"

#include <QCloseEvent>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QMainWindow>

class QButtonGroup;

namespace ingot::ui {

/// Arranges the pages, and leads from one to another.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(models::Workbench &workbench, Prompts &prompts);

    /// Does nothing if the user has chosen a theme.
    void followSystemTheme(bool dark);

signals:
    /// This is emitted only while the user is in another window.
    void longLoadEnded(const QString &summary);

protected:
    void changeEvent(QEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    enum Page { Import, Tables, Prices, Loads, Discover };

    void addPages();
    QWidget *navigation();
    void fillStatusBar();
    void addShortcuts();
    QWidget *helpButton();
    void showPage(int page);
    void switchTheme();

    models::Workbench &m_workbench;
    Prompts &m_prompts;
    models::CatalogModel m_catalog;
    std::unique_ptr<QStackedWidget> m_pages; ///< They refer to the catalog, so they have to go before it.
    DiscoverPage *m_discover = nullptr;
    QButtonGroup *m_pageButtons = nullptr;
    QToolButton *m_themeSwitch = nullptr;
    bool m_isSystemDark = systemPrefersDark();
};

} // namespace ingot::ui
