#pragma once

#include "loaders/formats/record_source.h"
#include "loaders/formats/trees/xml_parser.h"

#include <map>

namespace ingot {

/// Looks through the start of a document for the element that repeats. Paths are local names joined by dots.
class XmlSurvey : public XmlParser
{
public:
    std::vector<RecordPlace> places() const;
    QString likeliestPath() const;

private:
    struct Element {
        qint64 count = 0;
        qint64 lastParent = -1;
        bool repeats = false;
        bool hasParts = false;
    };
    struct Open {
        std::string path;
        qint64 number;
    };

    void start(std::string_view name, const XmlAttributes &attributes) override;
    void end(std::string_view /*name*/) override { m_open.pop_back(); }
    void text(std::string_view /*piece*/) override {}

    std::map<std::string, Element> m_elements;
    std::vector<Open> m_open;
    qint64 m_seen = 0;
};

} // namespace ingot
