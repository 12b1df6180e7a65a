#pragma once

#include "loaders/sources/remote/page_outline.h"
#include "loaders/sources/remote/web_client.h"

namespace ingot {

/// One answer of the web that has come whole, and that is no error in disguise.
struct WebPage {
    QString name;
    WebClient::Stop stop; ///< Where it came from, after any redirects.
    HttpAnswer answer;
    ByteSource bytes; ///< Inflated. They are empty if they went straight to the sink.
    PageOutline outline;
    bool mayBeCutOff = false; ///< Nothing shows whether it is all there.
};

struct PageRequest {
    QString address; ///< The source's.
    WebClient::Stop stop;
    int number = 1;
    /// If this is set, it gets the bytes at once where nothing can come of keeping them, as with a large CSV file.
    ByteSink shortcut;
};

/// Throws Failure.
WebPage fetchWebPage(const WebClient &client, const PageRequest &request, const ReadOptions &options, const Job &job);

} // namespace ingot
