#include "loaders/formats/trees/xml_reader.h"

#include "loaders/base/utf8.h"
#include "loaders/formats/text/text_content.h"
#include "loaders/formats/text/tokenizer.h"
#include "loaders/formats/trees/record_finder.h"
#include "loaders/formats/trees/xml_survey.h"
#include "loaders/values/names.h"

#include <QRegularExpression>

#include <unordered_set>

namespace ingot {
namespace {

using Bracket = TreeEvents::Bracket;

/// Each name is remembered, here and by expat.
constexpr size_t maxXmlNames = 100'000;

bool isSpace(std::string_view text)
{
    return text.find_first_not_of(" \t\r\n") == std::string_view::npos;
}

/// What is known of all the elements, or attributes, at one path inside the records.
struct XmlShape {
    std::string name; ///< With its prefix.
    std::string key;  ///< Without, unless a sibling has that too.
    bool isAttribute = false;
    bool repeats = false;
    bool emittedAlone = false;
    bool marksAttributes = false; ///< As `@id`, so that a later file's child `id` cannot take their column.
    std::vector<std::unique_ptr<XmlShape>> parts;
    std::map<std::pair<std::string, bool>, XmlShape *> partsByName;
    size_t likelyNext = 0;
    std::vector<size_t> gathered; ///< While its parent is emitted: the nodes of this shape.

    XmlShape &part(std::string_view partName, bool attribute)
    {
        // Records mostly have their parts in one order.
        likelyNext = likelyNext < parts.size() ? likelyNext : 0;
        if (!parts.empty() && parts[likelyNext]->name == partName && parts[likelyNext]->isAttribute == attribute)
            return *parts[likelyNext++];
        XmlShape *&found = partsByName[{std::string(partName), attribute}];
        if (found)
            return *found;
        const std::string mark = attribute && marksAttributes ? "@" : "";
        std::string partKey = mark + std::string(localNameOf(partName));
        if (parts.size() < 5000 && std::ranges::any_of(parts, [&](const auto &other) { return other->key == partKey; }))
            partKey = mark + std::string(partName) + (partName == partKey ? "_2" : "");
        found =
            parts.emplace_back(std::make_unique<XmlShape>(XmlShape{std::string(partName), partKey, attribute})).get();
        return *found;
    }
};

struct XmlNode {
    XmlShape *shape = nullptr;
    size_t textStart = 0; ///< In the record's text: everything inside the element, in order.
    size_t textEnd = 0;
    size_t end = 0; ///< The index after its last descendant.
    bool hasOwnText = false;
    bool hasElements = false;
    bool isNil = false;
};

class XmlRecords : public XmlParser
{
public:
    XmlRecords(const ReadOptions &options, RowWriter &rows)
        : m_rows(rows), m_assembler(rows, options), m_masks(options.privacy.masks),
          m_wanted(rows.layout.recordPath.toStdString())
    {
        m_assembler.keepOwnText(options.raw);
        m_root.marksAttributes = !options.raw;
    }

    void read(const ByteSource &text)
    {
        // A child that repeats anywhere is an array everywhere, also in the records before its first repeat.
        do {
            m_rows.restart();
            m_isStale = false;
            m_paths.clear();
            m_openNodes.clear();
            parse(*text(0), m_rows.name(), m_rows.job(), "UTF-8");
            forgetEmitted(m_root);
        } while (m_isStale);
    }

    QStringList leftOutside;

private:
    static void forgetEmitted(XmlShape &shape)
    {
        shape.emittedAlone = false;
        for (const auto &part : shape.parts)
            forgetEmitted(*part);
    }

    void noteOutside(const std::string &path)
    {
        if (leftOutside.size() < 12 && !leftOutside.contains(QString::fromStdString(path)))
            leftOutside += QString::fromStdString(path);
    }

    XmlShape &partOf(XmlShape &shape, std::string_view name, bool isAttribute)
    {
        const size_t known = shape.parts.size();
        XmlShape &part = shape.part(name, isAttribute);
        m_shapes += shape.parts.size() - known;
        limitNames();
        return part;
    }

    void limitNames() const
    {
        if (m_shapes + m_outerNames.size() > maxXmlNames) [[unlikely]]
            throw Failure(Tr::tr("%1 has over %2 different names of elements and attributes, by line %3. Write names "
                                 "that are data as values, or split the file.")
                              .arg(m_rows.name(), formatCount(maxXmlNames), formatCount(line())));
    }

    bool leadsToRecords(const std::string &path) const { return m_wanted.starts_with(path + '.'); }

    void start(std::string_view name, const XmlAttributes &attributes) override
    {
        if (!m_openNodes.empty()) {
            m_nodes[m_openNodes.back()].hasElements = true;
            openNode(partOf(*m_nodes[m_openNodes.back()].shape, name, false), attributes);
            return;
        }
        m_outerNames.insert(std::hash<std::string_view>()(name));
        attributes.forEach([&](std::string_view key, std::string_view /*value*/) {
            m_outerNames.insert(std::hash<std::string_view>()(key));
        });
        limitNames();
        const bool parentLeads = m_paths.empty() || leadsToRecords(m_paths.back());
        const std::string &path =
            m_paths.emplace_back((m_paths.empty() ? std::string() : m_paths.back() + '.').append(localNameOf(name)));
        if (path == m_wanted) {
            m_nodes.clear();
            m_text.clear();
            m_attributeText.clear();
            m_line = line();
            openNode(m_root, attributes);
        } else if (leadsToRecords(path)) {
            attributes.forEach([&](std::string_view key, std::string_view /*value*/) {
                if (!key.starts_with("xmlns") && !key.starts_with("xsi:"))
                    noteOutside(path + ".@" + std::string(key));
            });
        } else if (parentLeads) {
            noteOutside(path);
        }
    }

    void openNode(XmlShape &shape, const XmlAttributes &attributes)
    {
        const size_t index = m_nodes.size();
        m_openNodes.push_back(index);
        m_nodes.push_back({&shape, m_text.size()});
        attributes.forEach([&](std::string_view key, std::string_view value) {
            if (key.ends_with(":nil") && !key.starts_with("xmlns:") &&
                (value == "true" || value == "1" || value == "false" || value == "0"))
                m_nodes[index].isNil = value == "true" || value == "1";
            else if (key != "xmlns" && !key.starts_with("xmlns:"))
                m_nodes.push_back({&partOf(shape, key, true), m_attributeText.size(),
                                   m_attributeText.append(value).size(), m_nodes.size() + 1});
        });
        if (m_nodes.size() * sizeof(XmlNode) + m_attributeText.size() > maxRecordBytes)
            throw recordTooLarge(m_rows.name());
    }

    void text(std::string_view piece) override
    {
        if (m_openNodes.empty()) {
            if (!m_paths.empty() && !isSpace(piece) && leadsToRecords(m_paths.back()))
                noteOutside(m_paths.back() + ".#text");
            return;
        }
        XmlNode &node = m_nodes[m_openNodes.back()];
        node.hasOwnText = node.hasOwnText || !isSpace(piece);
        if (m_text.append(piece).size() > maxRecordBytes)
            throw recordTooLarge(m_rows.name());
    }

    void end(std::string_view /*name*/) override
    {
        if (!m_openNodes.empty()) {
            XmlNode &node = m_nodes[m_openNodes.back()];
            node.textEnd = m_text.size();
            node.end = m_nodes.size();
            m_openNodes.pop_back();
            if (!m_openNodes.empty())
                return;
            emitNode(0);
            m_assembler.finish(m_line);
            // Early on, starting over at once is cheap. Later, the pass goes on, to learn of all repeats in one go.
            if (m_isStale && m_rows.records() < 1000 && ++m_earlyRestarts < 20)
                stop();
        }
        m_paths.pop_back();
    }

    void emitNode(size_t index)
    {
        const XmlNode &node = m_nodes[index];
        const std::string_view content = std::string_view(node.shape->isAttribute ? m_attributeText : m_text)
                                             .substr(node.textStart, node.textEnd - node.textStart);
        if (node.end == index + 1) {
            const bool isNull = (node.isNil && !node.hasOwnText) || (content.empty() && !node.shape->isAttribute);
            m_assembler.scalar(isNull ? Field() : Field{content, Field::Kind::XmlText});
            return;
        }
        m_assembler.open(Bracket::Object);
        std::vector<XmlShape *> present;
        for (size_t child = index + 1; child < node.end; child = m_nodes[child].end) {
            XmlShape &shape = *m_nodes[child].shape;
            if (shape.gathered.empty())
                present.push_back(&shape);
            shape.gathered.push_back(child);
        }
        for (XmlShape *shape : present)
            emitPart(*shape);
        // In mixed content, the text reads as the whole sentence, with that of the children in its place.
        if (node.hasOwnText) {
            m_assembler.key("#text");
            m_assembler.scalar({holdsMaskedElement(index) ? "[redacted]" : content, Field::Kind::XmlText});
        }
        m_assembler.close();
    }

    bool holdsMaskedElement(size_t index) const
    {
        for (size_t inner = index + 1; inner < m_nodes[index].end; ++inner) {
            const XmlShape &shape = *m_nodes[inner].shape;
            const auto endsInIt = [&](const auto &mask) {
                return matchKey(mask.first).endsWith(matchKey(toQString(shape.key)));
            };
            if (!shape.isAttribute && std::ranges::any_of(m_masks, endsInIt))
                return true;
        }
        return false;
    }

    void emitPart(XmlShape &shape)
    {
        shape.repeats = shape.repeats || shape.gathered.size() > 1;
        m_isStale = m_isStale || (shape.repeats && shape.emittedAlone);
        shape.emittedAlone = shape.emittedAlone || !shape.repeats;
        m_assembler.key(shape.key);
        if (shape.repeats)
            m_assembler.open(Bracket::Array);
        for (const size_t node : shape.gathered)
            emitNode(node);
        if (shape.repeats)
            m_assembler.close();
        shape.gathered.clear();
    }

    RowWriter &m_rows;
    RecordAssembler m_assembler;
    std::map<QString, Mask> m_masks;
    std::string m_wanted;
    std::vector<std::string> m_paths;
    XmlShape m_root;
    size_t m_shapes = 0;
    std::unordered_set<size_t> m_outerNames; ///< The hashes of those outside the records.
    std::vector<XmlNode> m_nodes;
    std::vector<size_t> m_openNodes;
    std::string m_text;
    std::string m_attributeText;
    qint64 m_line = 0;
    bool m_isStale = false;
    int m_earlyRestarts = 0;
};

} // namespace

void readXml(const Content &content, const ReadOptions &options, RowWriter &rows)
{
    static const QRegularExpression declaration(R"(^<\?xml[^>]*encoding\s*=\s*["'](?!utf-?16)([\w.-]+))",
                                                QRegularExpression::CaseInsensitiveOption);
    const QString head = QString::fromStdString(content.bytes(0)->take(200));
    const QString declared = declaration.match(head).captured(1);
    const TextContent text = textContentOf(content.bytes, content.name,
                                           options.encoding || declared.isEmpty() ? options.encoding : declared);
    rows.layout.format = QStringLiteral("xml");
    rows.layout.encoding = text.encoding;
    rows.layout.messages = text.messages;

    XmlSurvey survey;
    survey.parse(*text.text(0), content.name, rows.job(), "UTF-8");
    rows.layout.recordPlaces = survey.places();
    rows.layout.recordPath =
        options.recordPath ? normalisedPath(*options.recordPath, rows.layout.recordPlaces) : survey.likeliestPath();
    if (rows.layout.recordPath == rootPath)
        rows.layout.recordPath = rows.layout.recordPlaces.front().path;

    XmlRecords records(options, rows);
    records.read(text.text);
    describeRecordPlace(records.leftOutside, options, rows);
}

} // namespace ingot
