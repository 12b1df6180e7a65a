#include "loaders/formats/trees/yaml_reader.h"

#include "loaders/formats/trees/document_reader.h"
#include "loaders/formats/trees/record_finder.h"
#include "loaders/formats/trees/yaml_tape.h"

#include <yaml.h>

namespace ingot {
namespace {

using Bracket = TreeEvents::Bracket;

/// Aliases may add this many values, and a hundred for each value that is written out.
constexpr qint64 freeExpansion = 1'000'000;

using YamlType = YamlEvent::Type;

/// Where events come from: the document, or else the tape.
struct YamlCursor {
    std::optional<ValueReplay> replay;
    YamlEvent event;
    qint64 place = 0; ///< Where the event lies on the tape, if it is kept.
};

/// Streams a document's events. What has an anchor or is merged goes onto a tape as well.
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

    void emitDocument(TreeEvents &events)
    {
        YamlCursor cursor;
        takeEvent(cursor, false);
        emitValue(cursor, events, 0);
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

    void checkDepth(size_t depth) const
    {
        if (depth > maxTreeDepth)
            throw refused(Tr::tr("it nests deeper than %1 levels.").arg(formatCount(maxTreeDepth)));
    }

    void spend(qint64 values)
    {
        m_job.throwIfCancelled();
        m_budget -= values;
        if (m_budget < 0)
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

    /// Gives the parser's event to the cursor, and puts it on the tape if it may be needed again.
    void takeEvent(YamlCursor &cursor, bool mustKeep)
    {
        YamlEvent &event = cursor.event;
        event.type = m_event.type == YAML_SCALAR_EVENT           ? YamlType::Scalar
                     : m_event.type == YAML_ALIAS_EVENT          ? YamlType::Alias
                     : m_event.type == YAML_SEQUENCE_START_EVENT ? YamlType::List
                     : m_event.type == YAML_MAPPING_START_EVENT  ? YamlType::Mapping
                                                                 : YamlType::End;
        event.text = ownTag();
        if (event.type == YamlType::Scalar) {
            event.text.append(event.text.empty() || scalarText().empty() ? "" : " ").append(scalarText());
            event.isPlain = isPlain();
        } else if (event.type == YamlType::Alias) {
            const std::optional<qint64> target =
                m_tape.findAnchor(reinterpret_cast<const char *>(m_event.data.alias.anchor));
            if (!target)
                throw refused(Tr::tr("an alias refers to no anchor that is complete by then."));
            event.target = *target;
        }
        if (!mustKeep && !anchor() && m_kept.empty())
            return;
        cursor.place = m_tape.end();
        m_tape.append(event);
        if (event.type != YamlType::End)
            m_kept.emplace_back(anchor() ? anchor() : "", cursor.place);
        checkDepth(m_kept.size() - 1);
        if (event.opens())
            return;
        if (!m_kept.back().first.empty())
            m_tape.setAnchor(m_kept.back().first, m_kept.back().second);
        m_kept.pop_back();
    }

    YamlType next(YamlCursor &cursor, bool mustKeep = false)
    {
        if (cursor.replay) {
            cursor.place = cursor.replay->offset();
            YamlTape::read(*cursor.replay, cursor.event);
            spend(1 + static_cast<qint64>(cursor.event.text.size() / 64));
        } else {
            advance();
            takeEvent(cursor, mustKeep);
        }
        return cursor.event.type;
    }

    YamlCursor cursorAt(qint64 place)
    {
        YamlCursor cursor{m_tape.from(place)};
        next(cursor);
        return cursor;
    }

    /// Passes over the value that starts at the cursor's event, and returns where on the tape it lies.
    qint64 passValue(YamlCursor &cursor)
    {
        if (cursor.event.type == YamlType::Alias)
            return cursor.event.target;
        const qint64 place = cursor.place;
        for (int open = cursor.event.opens() ? 1 : 0; open > 0;)
            open += next(cursor) == YamlType::End ? -1 : cursor.event.opens() ? 1 : 0;
        return place;
    }

    /// Sends the value that starts at the cursor's event.
    void emitValue(YamlCursor &cursor, TreeEvents &events, size_t depth)
    {
        checkDepth(depth);
        const YamlEvent &event = cursor.event;
        if (event.type == YamlType::Alias) {
            YamlCursor kept = cursorAt(event.target);
            emitValue(kept, events, depth);
        } else if (event.type == YamlType::Scalar) {
            events.scalar(fieldOf(event.text, event.isPlain));
        } else if (event.type == YamlType::List && (event.text.empty() || depth == 0)) {
            // The tag of a whole document's list says nothing of any one record.
            emitItems(cursor, events, depth);
        } else {
            events.open(Bracket::Object);
            emitTag(event.text, events);
            if (event.type == YamlType::List) {
                events.key("#items");
                emitItems(cursor, events, depth + 1);
            } else {
                TakenKeys taken;
                emitMembers(cursor, events, depth, taken);
            }
            events.close();
        }
    }

    void emitItems(YamlCursor &cursor, TreeEvents &events, size_t depth)
    {
        events.open(Bracket::Array);
        while (next(cursor) != YamlType::End)
            emitValue(cursor, events, depth + 1);
        events.close();
    }

    /// The keys that a mapping has had. They are only listed until it turns out to merge another.
    struct TakenKeys {
        std::vector<std::string> own;
        std::optional<std::set<std::string>> all;
    };

    /// A mapping's own keys win over merged ones, so those are emitted last.
    void emitMembers(YamlCursor &cursor, TreeEvents &events, size_t depth, TakenKeys &taken)
    {
        std::vector<qint64> merged;
        while (next(cursor) != YamlType::End) {
            if (cursor.event.type == YamlType::Alias)
                cursor.event = cursorAt(cursor.event.target).event;
            const YamlEvent &key = cursor.event;
            if (key.opens())
                throw refused(ingot::Tr::tr("a key is a list or mapping, which no column can be named after."));
            if (key.isPlain && key.text == "<<") {
                next(cursor, true);
                merged.push_back(passValue(cursor));
            } else if (taken.all && !taken.all->insert(key.text).second) {
                next(cursor);
                passValue(cursor);
            } else {
                events.key(taken.own.emplace_back(key.text));
                next(cursor);
                emitValue(cursor, events, depth + 1);
            }
        }
        if (!merged.empty() && !taken.all)
            taken.all.emplace(taken.own.begin(), taken.own.end());
        for (const qint64 place : merged)
            emitMerged(place, events, depth + 1, taken);
    }

    void emitMerged(qint64 place, TreeEvents &events, size_t depth, TakenKeys &taken)
    {
        checkDepth(depth);
        YamlCursor cursor = cursorAt(place);
        if (!cursor.event.opens())
            throw refused(Tr::tr("only mappings can be merged."));
        if (cursor.event.type == YamlType::Mapping) {
            emitMembers(cursor, events, depth, taken);
            return;
        }
        while (next(cursor) != YamlType::End)
            emitMerged(passValue(cursor), events, depth + 1, taken);
    }

    std::unique_ptr<ByteStream> m_bytes;
    QString m_name;
    const Job &m_job;
    yaml_parser_t m_parser{};
    yaml_event_t m_event{};
    YamlTape m_tape;
    std::vector<std::pair<std::string, qint64>> m_kept; ///< The open values on the tape, each with any anchor.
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
            parser.emitDocument(events);
        return parser.nextDocument();
    }
    void parseAll(RecordExtractor &extractor) override
    {
        YamlParser &parser = m_parser.emplace(m_text, m_name, m_job);
        while (parser.nextDocument())
            parser.emitDocument(extractor);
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
