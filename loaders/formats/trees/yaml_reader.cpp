#include "loaders/formats/trees/yaml_reader.h"

#include "loaders/formats/trees/document_reader.h"
#include "loaders/formats/trees/record_finder.h"

#include <yaml.h>

namespace ingot {
namespace {

using Bracket = TreeEvents::Bracket;

/// Aliases may add this many values, and a hundred for each value that is written out.
constexpr qint64 freeExpansion = 1'000'000;

struct YamlNode {
    std::optional<Bracket> bracket;
    std::string text;
    bool isPlain = false;
    std::string tag; ///< Only a list or mapping has one. A scalar's tag leads its text.
    std::vector<std::shared_ptr<const YamlNode>> children; ///< In a mapping, keys and values alternate.
};

using YamlNodePointer = std::shared_ptr<const YamlNode>;

/// Streams a document's events. Only what has an anchor or is merged is held in memory.
class YamlParser
{
public:
    YamlParser(const ByteSource &text, QString name, const Job &job)
        : m_bytes(text(0)), m_name(std::move(name)), m_job(job)
    {
        yaml_parser_initialize(&m_parser);
        yaml_parser_set_input(&m_parser, supply, this);
    }
    ~YamlParser()
    {
        yaml_event_delete(&m_event);
        yaml_parser_delete(&m_parser);
    }
    Q_DISABLE_COPY_MOVE(YamlParser)

    /// Passes over documents that are empty. Returns false at the end of the stream.
    bool nextDocument()
    {
        while (m_event.type != YAML_STREAM_END_EVENT) {
            const bool started = m_event.type == YAML_DOCUMENT_START_EVENT;
            advance();
            if (started && (m_event.type != YAML_SCALAR_EVENT || m_event.data.scalar.length > 0 || !isPlain()))
                return true;
        }
        return false;
    }

    /// Sends the value that starts at the current event.
    void emitValue(TreeEvents &events, size_t depth = 0)
    {
        checkDepth(depth);
        // The tag of a whole document's list says nothing of any one record.
        const bool streams = ownTag().empty() || m_event.type == YAML_MAPPING_START_EVENT ||
                             (m_event.type == YAML_SEQUENCE_START_EVENT && depth == 0);
        if (m_event.type == YAML_ALIAS_EVENT || anchor() || !streams) {
            replay(*readNode(depth), events, depth);
        } else if (m_event.type == YAML_SCALAR_EVENT) {
            events.scalar(fieldOf(scalarText(), isPlain()));
        } else if (m_event.type == YAML_SEQUENCE_START_EVENT) {
            events.open(Bracket::Array);
            while (advance() != YAML_SEQUENCE_END_EVENT)
                emitValue(events, depth + 1);
            events.close();
        } else {
            emitMapping(events, depth);
        }
    }

    qint64 line() const { return static_cast<qint64>(m_event.start_mark.line) + 1; }

private:
    static int supply(void *self, unsigned char *buffer, size_t size, size_t *read)
    {
        auto &parser = *static_cast<YamlParser *>(self);
        try {
            *read = parser.m_bytes->read({reinterpret_cast<char *>(buffer), size});
        } catch (...) {
            parser.m_sourceFailure = caughtFailure().message;
        }
        return parser.m_sourceFailure ? 0 : 1;
    }

    yaml_event_type_t advance()
    {
        m_job.throwIfCancelled();
        yaml_event_delete(&m_event);
        m_budget += 100;
        if (yaml_parser_parse(&m_parser, &m_event) != 0)
            return m_event.type;
        if (m_sourceFailure)
            throw Failure(*m_sourceFailure);
        throw Failure(
            Tr::tr("%1 is not valid YAML, on line %2: %3. Correct it there.")
                .arg(m_name, formatCount(static_cast<qint64>(m_parser.problem_mark.line) + 1), m_parser.problem));
    }

    Failure refused(const QString &why) const
    {
        return Failure(Tr::tr("%1, line %2: %3").arg(m_name, formatCount(line()), why));
    }

    void checkDepth(size_t depth)
    {
        if (depth > maxTreeDepth)
            throw refused(Tr::tr("it nests deeper than %1 levels.").arg(formatCount(maxTreeDepth)));
        if (--m_budget < 0)
            throw refused(Tr::tr("its aliases expand to over a hundred times what is written."));
    }

    std::string_view scalarText() const
    {
        return {reinterpret_cast<const char *>(m_event.data.scalar.value), m_event.data.scalar.length};
    }
    std::string_view tag() const
    {
        const yaml_char_t *name = m_event.type == YAML_SCALAR_EVENT           ? m_event.data.scalar.tag
                                  : m_event.type == YAML_SEQUENCE_START_EVENT ? m_event.data.sequence_start.tag
                                  : m_event.type == YAML_MAPPING_START_EVENT  ? m_event.data.mapping_start.tag
                                                                              : nullptr;
        return name ? reinterpret_cast<const char *>(name) : "";
    }
    /// A tag that the writer made up, such as `!Ref`, is part of what its value means.
    std::string_view ownTag() const { return tag() == "!" || tag().starts_with("tag:yaml.org,") ? "" : tag(); }
    bool isPlain() const
    {
        if (tag().empty())
            return m_event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
        return ownTag().empty() &&
               std::ranges::any_of(std::array{":null", ":bool", ":int", ":float", ":timestamp", ":merge"},
                                   [this](const char *type) { return tag().ends_with(type); });
    }
    static void emitTag(std::string_view name, TreeEvents &events)
    {
        if (name.empty())
            return;
        events.key("#tag");
        events.scalar({name, Field::Kind::String});
    }
    const char *anchor() const
    {
        const yaml_char_t *name = m_event.type == YAML_SCALAR_EVENT           ? m_event.data.scalar.anchor
                                  : m_event.type == YAML_SEQUENCE_START_EVENT ? m_event.data.sequence_start.anchor
                                  : m_event.type == YAML_MAPPING_START_EVENT  ? m_event.data.mapping_start.anchor
                                                                              : nullptr;
        return reinterpret_cast<const char *>(name);
    }

    /// A plain value gets its type by Ingot's rules and not by YAML's, under which NO is false and 010 is 8.
    static Field fieldOf(std::string_view text, bool plain)
    {
        if (!plain)
            return {text, Field::Kind::String};
        if (text.empty() || text == "~" || text == "null" || text == "Null" || text == "NULL")
            return {};
        return {text, Field::Kind::Scalar};
    }

    YamlNodePointer readNode(size_t depth)
    {
        checkDepth(depth);
        if (m_event.type == YAML_ALIAS_EVENT) {
            const auto found = m_anchors.find(reinterpret_cast<const char *>(m_event.data.alias.anchor));
            if (found == m_anchors.end())
                throw refused(Tr::tr("an alias refers to no anchor that is complete by then."));
            return found->second;
        }
        const std::string name = anchor() ? anchor() : "";
        const auto node = std::make_shared<YamlNode>();
        if (m_event.type == YAML_SCALAR_EVENT) {
            *node = {
                std::nullopt,
                std::string(ownTag()).append(ownTag().empty() || scalarText().empty() ? "" : " ").append(scalarText()),
                isPlain()};
        } else {
            node->tag = ownTag();
            node->bracket = m_event.type == YAML_SEQUENCE_START_EVENT ? Bracket::Array : Bracket::Object;
            while (advance() != YAML_SEQUENCE_END_EVENT && m_event.type != YAML_MAPPING_END_EVENT)
                node->children.push_back(readNode(depth + 1));
        }
        if (!name.empty())
            m_anchors[name] = node;
        return node;
    }

    const std::string &keyText(const YamlNode &key) const
    {
        if (key.bracket)
            throw refused(ingot::Tr::tr("a key is a list or mapping, which no column can be named after."));
        return key.text;
    }

    static bool isMerge(const YamlNode &key) { return key.isPlain && key.text == "<<"; }

    /// A mapping's own keys win over merged ones, so those are emitted last.
    void emitMapping(TreeEvents &events, size_t depth)
    {
        events.open(Bracket::Object);
        emitTag(ownTag(), events);
        std::vector<std::string> seen;
        std::vector<YamlNodePointer> merged;
        while (advance() != YAML_MAPPING_END_EVENT) {
            const YamlNodePointer key = readNode(depth + 1);
            advance();
            if (isMerge(*key)) {
                merged.push_back(readNode(depth + 1));
                continue;
            }
            events.key(seen.emplace_back(keyText(*key)));
            emitValue(events, depth + 1);
        }
        if (!merged.empty()) {
            std::set<std::string> taken(seen.begin(), seen.end());
            for (const YamlNodePointer &source : merged)
                replayMembers(*source, events, depth + 1, taken, true);
        }
        events.close();
    }

    void replayMembers(const YamlNode &node, TreeEvents &events, size_t depth, std::set<std::string> &taken,
                       bool isMerged)
    {
        checkDepth(depth);
        if (!node.bracket)
            throw refused(Tr::tr("only mappings can be merged."));
        const bool isList = node.bracket == Bracket::Array;
        for (size_t index = 0; !isList && index < node.children.size(); index += 2) {
            checkDepth(depth);
            const YamlNode &key = *node.children[index];
            if (isMerge(key) || (!taken.insert(keyText(key)).second && isMerged))
                continue;
            events.key(key.text);
            replay(*node.children[index + 1], events, depth + 1);
        }
        for (size_t index = 0; index < node.children.size(); ++index) {
            if (isList || (index % 2 == 1 && isMerge(*node.children[index - 1])))
                replayMembers(*node.children[index], events, depth + 1, taken, true);
        }
    }

    void replay(const YamlNode &node, TreeEvents &events, size_t depth)
    {
        m_budget -= static_cast<qint64>(node.text.size() / 64);
        checkDepth(depth);
        if (!node.bracket) {
            events.scalar(fieldOf(node.text, node.isPlain));
            return;
        }
        if (node.bracket == Bracket::Array && node.tag.empty()) {
            replayItems(node, events, depth);
            return;
        }
        events.open(Bracket::Object);
        emitTag(node.tag, events);
        if (node.bracket == Bracket::Array) {
            events.key("#items");
            replayItems(node, events, depth + 1);
        } else {
            std::set<std::string> taken;
            replayMembers(node, events, depth, taken, false);
        }
        events.close();
    }

    void replayItems(const YamlNode &list, TreeEvents &events, size_t depth)
    {
        events.open(Bracket::Array);
        for (const YamlNodePointer &item : list.children)
            replay(*item, events, depth + 1);
        events.close();
    }

    std::unique_ptr<ByteStream> m_bytes;
    QString m_name;
    const Job &m_job;
    yaml_parser_t m_parser{};
    yaml_event_t m_event{};
    std::map<std::string, YamlNodePointer> m_anchors;
    qint64 m_budget = freeExpansion;
    std::optional<Message> m_sourceFailure;
};

class YamlDocument final : public TreeDocument
{
public:
    YamlDocument(ByteSource text, QString name, const Job &job)
        : m_text(std::move(text)), m_name(std::move(name)), m_job(job)
    {
    }

    bool parseFirst(TreeEvents &events) override
    {
        YamlParser &parser = m_parser.emplace(m_text, m_name, m_job);
        if (parser.nextDocument())
            parser.emitValue(events);
        return parser.nextDocument();
    }
    void parseAll(RecordExtractor &extractor) override
    {
        YamlParser &parser = m_parser.emplace(m_text, m_name, m_job);
        while (parser.nextDocument())
            parser.emitValue(extractor);
    }
    qint64 line() override { return m_parser->line(); }

private:
    ByteSource m_text;
    QString m_name;
    const Job &m_job;
    std::optional<YamlParser> m_parser;
};

} // namespace

std::unique_ptr<TreeDocument> yamlDocument(const TextContent &content, const QString &name, const Job &job)
{
    return std::make_unique<YamlDocument>(content.text, name, job);
}

void readYaml(const Content &content, const ReadOptions &options, RowWriter &rows)
{
    const TextContent text = textContentOf(content.bytes, content.name, options.encoding);
    rows.layout.format = QStringLiteral("yaml");
    rows.layout.encoding = text.encoding;
    rows.layout.messages = text.messages;
    readDocument(*yamlDocument(text, content.name, rows.job()), options, rows);
}

} // namespace ingot
