#include "loaders/formats/trees/yaml_tape.h"

namespace ingot {
namespace {

constexpr qint64 noAnchor = -1;

quint32 bucketOfAnchor(std::string_view name)
{
    constexpr size_t buckets = 1 << 17;
    return static_cast<quint32>(qHash(QByteArrayView(name.data(), std::ssize(name)), QHashSeed::globalSeed()) %
                                buckets);
}

} // namespace

void YamlTape::append(const YamlEvent &event)
{
    appendValues(m_events, event.type);
    if (event.type == YamlEvent::Type::Alias)
        appendValues(m_events, event.target);
    else if (event.type != YamlEvent::Type::End)
        appendValues(m_events, event.isPlain, event.text);
}

void YamlTape::read(ValueReplay &replay, YamlEvent &event)
{
    event.text.clear();
    replay.read(event.type);
    if (event.type == YamlEvent::Type::Alias)
        replay.read(event.target);
    else if (event.type != YamlEvent::Type::End)
        replay.read(event.isPlain, event.text);
}

void YamlTape::setAnchor(const std::string &name, qint64 place)
{
    const quint32 bucket = bucketOfAnchor(name);
    const qint64 before = m_lastInBucket.value(bucket, noAnchor);
    m_lastInBucket.insert(bucket, m_anchors.size());
    appendValues(m_anchors, before, place, name);
}

std::optional<qint64> YamlTape::findAnchor(std::string_view name) const
{
    std::string stored;
    for (qint64 entry = m_lastInBucket.value(bucketOfAnchor(name), noAnchor); entry != noAnchor;) {
        qint64 place = 0;
        ValueReplay(m_anchors, entry).read(entry, place, stored);
        if (stored == name)
            return place;
    }
    return std::nullopt;
}

} // namespace ingot
