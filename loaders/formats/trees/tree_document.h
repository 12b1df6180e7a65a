#pragma once

#include "loaders/formats/trees/tree_events.h"

#include <optional>

namespace ingot {

class RecordExtractor;

/// A file of JSON or YAML, which can be parsed again and again by one thread. Throws Failure.
class TreeDocument : public Polymorphic
{
public:
    /// Gives the events of the first document, and returns whether another follows.
    virtual bool parseFirst(TreeEvents &events) = 0;
    virtual void parseAll(RecordExtractor &extractor) = 0;

    // These are for the hooks of the extractor that parseAll() was given.
    virtual qint64 line() = 0;
    /// Starts to keep the text of the object or array that has just opened. Returns false if the format cannot.
    virtual bool markText() { return false; }
    /// The text since the mark, if there is one.
    virtual std::optional<std::string_view> takeMarkedText() { return std::nullopt; }
};

} // namespace ingot
