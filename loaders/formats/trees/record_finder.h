#pragma once

#include "loaders/formats/trees/record_assembler.h"

#include <functional>
#include <map>
#include <set>

namespace ingot {

/// The path that means the document itself. Others are keys joined by dots.
inline const QString rootPath = QStringLiteral(".");

constexpr size_t maxPlaces = 200;

/// What a place's name says about it, from the least to the most likely to hold the records.
enum class NameHint { Metadata, None, Records };

NameHint hintInName(const QString &path);
/// Within the readers, the document itself has the empty path.
std::string pathBelow(const std::string &parent, std::string_view key);
QString shownPath(const std::string &path);
/// Accepts `$.a.b`, `/a/b` and `a.b`.
QString normalisedPath(const QString &given, const std::vector<RecordPlace> &known);
/// Says where the records were found and what was left outside, and offers the other places.
void describeRecordPlace(const QStringList &leftOutside, const ReadOptions &options, RowWriter &rows);

/// Looks through a document for arrays of objects, and for objects keyed by date or id.
class EnvelopeSurvey final : public TreeEvents
{
public:
    /// Thrown to stop the parser when the rest of a large document would not change the choice.
    struct Settled : std::exception {
    };

    void open(Bracket bracket) override;
    void close() override;
    void key(std::string_view name) override;
    void scalar(const Field &value) override;

    /// Puts the places and the chosen one into the layout, and returns whether the records are an object's members.
    /// `parse` sends the first document here, and returns whether another follows. If so, each document is a record.
    bool choose(const std::function<bool()> &parse, const ReadOptions &options, SourceLayout &layout);

private:
    struct Level {
        Bracket bracket;
        std::string path;
        std::string key;
        qint64 members = 0;
        qint64 containers = 0;
        qint64 numberedKeys = 0;
        qint64 alikeObjects = 0;
        std::string firstKey;
        std::string firstKeyOfChildren;
    };

    void note(const Level &level);

    std::vector<Level> m_open;
    size_t m_hiddenDepth = 0; ///< How deep the parser is inside an array, where no places are looked for.
    qint64 m_events = 0;
    bool m_rootHasId = false;
    std::vector<RecordPlace> m_places;
    std::set<QString> m_keyed;
    std::set<QString> m_likely;
};

/// Passes on the records at some paths, and notes what stands outside them.
class RecordExtractor final : public TreeEvents
{
public:
    struct Places {
        std::vector<std::string> paths;
        std::vector<std::string> readElsewhere; ///< These are not said to be left outside.
        bool areKeyed = false;                  ///< The members of an object there are records.
        bool entersArrays = true;               ///< A number in a path may be a position in an array.
    };
    struct Start {
        size_t place; ///< Which of the paths.
        std::optional<std::string_view> key;
        bool isContainer;
    };
    /// They are called before and after the events of each record.
    struct Hooks {
        std::function<void(const Start &)> began;
        std::function<void()> ended;
    };

    RecordExtractor(TreeEvents &receiver, const Places &places, Hooks hooks);

    void open(Bracket bracket) override;
    void close() override;
    void key(std::string_view name) override;
    void scalar(const Field &value) override;

    const QStringList &leftOutside() const { return m_leftOutside; }

private:
    enum class Role { Envelope, Holder, Record, Outside };
    struct Envelope {
        std::string path;
        std::optional<qint64> nextPosition; ///< Set for an array.
    };

    Role roleOfNext(std::optional<Bracket> bracket);
    std::string pathOfNext();
    bool isEnvelope(const std::string &path, Bracket bracket) const;
    void beginRecord(bool isContainer);

    TreeEvents &m_receiver;
    std::map<std::string, std::optional<size_t>> m_wanted; ///< What is read elsewhere has no place.
    bool m_keyed;
    bool m_entersArrays;
    Hooks m_hooks;
    std::vector<Envelope> m_envelopes; ///< The open objects and arrays that lead to the records.
    std::string m_key;
    size_t m_place = 0;
    bool m_inHolder = false;
    size_t m_recordDepth = 0;
    size_t m_outsideDepth = 0;
    QStringList m_leftOutside;
};

} // namespace ingot
