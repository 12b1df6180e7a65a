#pragma once

#include "models/remote/source_listing.h"
#include "ui/widgets/parts.h"

namespace ingot::ui {

class EmptyState;
class SqlView;

/// What a remote source holds, to pick from; or a query for it.
class ListingPanel : public QFrame
{
    Q_OBJECT

public:
    ListingPanel();

    void open(const models::RemoteSource &source);
    const models::SourceListing &listing() const { return m_listing; }
    /// Absent while there is nothing to open.
    std::optional<models::RemoteChoice> choice() const;
    QString summary() const;
    bool showsQuery() const;
    bool hasSelection() const { return !selected().isEmpty(); }

signals:
    void changed();
    /// A table or a file was double-clicked.
    void chosen();
    void editWanted();

private:
    QWidget *queryView();
    void follow();
    void activate(const QModelIndex &index);
    QModelIndexList selected() const { return m_table->selectionModel()->selectedRows(); }

    models::SourceListing m_listing;
    QTableView *m_table;
    EmptyState *m_empty;
    QStackedWidget *m_content;
    QLabel *m_whereabouts;
    QLineEdit *m_filter;
    QToolButton *m_up;
    QPushButton *m_cancel;
    QPushButton *m_retry;
    SqlView *m_query;
    QLineEdit *m_queryName;
    QTabBar *m_tabs = nullptr;
};

/// A box to type a query into.
SqlView *queryField();

} // namespace ingot::ui
