#include "loaders/formats/trees/xml_survey.h"

namespace ingot {

void XmlSurvey::start(std::string_view name, const XmlAttributes &attributes)
{
    constexpr qint64 surveyedElements = 100'000;
    const std::string local(localNameOf(name));
    const std::string path = m_open.empty() ? local : m_open.back().path + '.' + local;
    Element &element = m_elements[path];
    ++element.count;
    attributes.forEach([&](std::string_view key, std::string_view /*value*/) {
        element.hasParts = element.hasParts || !key.starts_with("xmlns");
    });
    if (!m_open.empty()) {
        element.repeats = element.repeats || element.lastParent == m_open.back().number;
        element.lastParent = m_open.back().number;
        m_elements[m_open.back().path].hasParts = true;
    }
    m_open.push_back({path, m_seen});
    if (++m_seen > surveyedElements)
        stop();
}

std::vector<RecordPlace> XmlSurvey::places() const
{
    std::vector<RecordPlace> found;
    for (const auto &[path, element] : m_elements) {
        if ((element.hasParts || element.repeats || found.empty()) && found.size() < 200)
            found.push_back({QString::fromStdString(path), element.count});
    }
    return found;
}

QString XmlSurvey::likeliestPath() const
{
    // `<orders>` with one `<order>` holds one record, whatever repeats inside that.
    const auto isSingular = [](const QString &path) {
        const QString name = path.section(u'.', -1).toLower();
        const QString parent = path.section(u'.', -2, -2).toLower();
        const bool isUsual = name == u"item" || name == u"entry" || name == u"record" || name == u"row";
        return !parent.isEmpty() &&
               (isUsual || (name.size() > 2 && parent != name && parent.startsWith(name.chopped(1))));
    };
    QString best;
    QString covering;
    std::pair<bool, qint64> bestRank;
    for (const auto &[key, element] : m_elements) {
        const QString path = QString::fromStdString(key);
        if ((!element.repeats && !(element.hasParts && isSingular(path))) ||
            (!covering.isEmpty() && path.startsWith(covering)))
            continue;
        covering = path + u'.';
        if (const std::pair rank(element.hasParts, element.count); rank > bestRank)
            std::tie(best, bestRank) = std::pair(path, rank);
    }
    if (!best.isEmpty() && (bestRank.first || m_elements.size() == static_cast<size_t>(best.count(u'.')) + 1))
        return best;
    // Nothing with parts repeats, so the record is the innermost element that still holds everything.
    auto wrapper = m_elements.begin();
    for (auto inner = std::next(wrapper); inner != m_elements.end() && inner->second.hasParts; ++inner) {
        if (!std::prev(m_elements.end())->first.starts_with(inner->first))
            break;
        wrapper = inner;
    }
    return QString::fromStdString(wrapper->first);
}

} // namespace ingot
