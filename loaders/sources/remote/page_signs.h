#pragma once

#include "loaders/sources/remote/http.h"
#include "loaders/sources/remote/page_outline.h"

namespace ingot {

/// What a page says about the pages after it. A field is named by its keys, joined by dots.
struct PageSigns {
    std::optional<QByteArray> next; ///< The address of the next page.
    QString more;                   ///< The field or header that says that there is more, where one does.
    QString cursor;                 ///< One that may say so, but that some last pages have too.
    bool saysLast = false;
    bool hasEmptyNext = false;
    std::optional<qint64> totalRecords;
    std::optional<qint64> totalPages;
    std::optional<qint64> pageNumber;
    QString totalField;
    QString otherAddress; ///< A field that holds an address, and whose name says nothing.
};

/// `root` is null unless the page is one JSON document.
PageSigns signsOfPage(const HttpAnswer &answer, const PageNode *root);

/// The value at a path such as `paging.next` or `$.paging.next`; null if there is none.
const PageNode *fieldOfPage(const PageNode &root, const QString &path);
/// The member by which a document without records says that it is an error; null if there is none.
const PageNode *errorInPage(const PageNode &root);

} // namespace ingot
