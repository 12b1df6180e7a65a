#pragma once

#include "loaders/sources/spooled_values.h"

#include <QHash>

#include <optional>

namespace ingot {

struct YamlEvent {
    enum class Type : quint8 { Scalar, List, Mapping, End, Alias };

    Type type = Type::Scalar;
    bool isPlain = false;
    std::string text;  ///< A scalar's, led by any tag that the writer made up. Of a list or mapping, that tag.
    qint64 target = 0; ///< Where on the tape an alias's value starts.

    bool opens() const { return type == Type::List || type == Type::Mapping; }
};

/// Keeps the events that may be needed again, and their anchors, in spools. So a document may have an anchor on every
/// record. Throws Failure.
class YamlTape
{
public:
    /// Where the next event will lie.
    qint64 end() const { return m_events.size(); }
    void append(const YamlEvent &event);
    ValueReplay from(qint64 place) const { return {m_events, place}; }
    static void read(ValueReplay &replay, YamlEvent &event);

    /// A name that is given again stands for the later value from then on.
    void setAnchor(const std::string &name, qint64 place);
    std::optional<qint64> findAnchor(std::string_view name) const;

private:
    Spool m_events;
    Spool m_anchors; ///< Each leads to the one before it in its bucket.
    QHash<quint32, qint64> m_lastInBucket;
};

} // namespace ingot
