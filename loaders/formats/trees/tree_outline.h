#pragma once

#include "loaders/formats/trees/tree_events.h"

#include <array>
#include <functional>
#include <optional>

namespace ingot {

/// What is known of a value in a document: counts of all that it holds, and a sample of its members.
struct TreeOutline {
    /// A wrapped value, such as `{"$date": 0}`, is not an Object.
    enum class Kind : quint8 { Null, Text, Number, Boolean, Wrapped, Object, Array };

    Kind kind = Kind::Null;
    std::string key;  ///< In an array, its position.
    std::string text; ///< The start of a scalar, or the name that an object gives itself.
    std::string firstKey;
    qint64 members = 0;
    qint64 values = 0; ///< The scalars at any depth.
    std::array<qint64, 7> membersByKind{};
    qint64 numberedKeys = 0; ///< Such as `u17`.
    qint64 indexKeys = 0;    ///< Numbers and dates.
    size_t keyDigest = 0;    ///< Of all the keys, in their order.
    bool keysRise = true;    ///< By comesBefore().
    bool counts = true;      ///< Its keys, or an array's members, are 0, 1, 2 and so on.
    bool hasId = false;
    std::vector<TreeOutline> sample;

    qint64 count(Kind wanted) const { return membersByKind.at(static_cast<size_t>(wanted)); }
    qint64 containers() const { return count(Kind::Object) + count(Kind::Array); }
    bool isContainer() const { return kind >= Kind::Object; }
    bool holdsOnly(Kind wanted) const { return members > 0 && count(wanted) == members; }
    bool isListOf(Kind wanted) const { return kind == Kind::Array && holdsOnly(wanted); }
};

/// A list of names, or an object of columns, is sampled whole up to this size, which no table reaches.
constexpr qint64 mostOutlinedMembers = 2000;

/// An order of keys in which both numbers and ISO dates rise.
inline bool comesBefore(std::string_view left, std::string_view right)
{
    return std::pair(left.size(), left) < std::pair(right.size(), right);
}

/// Whether a list under that key usually describes columns.
bool isKeyOfColumnList(std::string_view key);

/// Makes the outline of one document, in bounded memory.
class TreeOutliner final : public TreeEvents
{
public:
    /// After that many values, and within a long list of records, `isEnough` is asked once about the outline so far.
    TreeOutliner(qint64 patienceInValues, std::function<bool(const TreeOutline &)> isEnough);

    void open(Bracket bracket) override;
    void close() override;
    void key(std::string_view name) override;
    void scalar(const Field &value) override;

    /// Whether it wants no more events.
    bool isSettled() const { return m_isSettled; }
    /// As if the document ended here.
    TreeOutline outline() const;

private:
    struct Level {
        TreeOutline node;
        std::string key; ///< Of the current member.
        qint64 mostSampled = 0;
        bool isInArray = false;
        size_t nameRank = std::numeric_limits<size_t>::max();
    };

    bool samplesNext(bool isContainer);
    TreeOutline nextMember(TreeOutline::Kind kind) const;
    qint64 sampleSizeOfNext(Bracket bracket) const;
    void noteName(const Field &value);
    bool isInLongList() const;
    void considerSettling();

    qint64 m_patienceInValues;
    std::function<bool(const TreeOutline &)> m_isEnough;
    std::vector<Level> m_open;
    TreeOutline m_root;
    size_t m_hiddenDepth = 0; ///< How deep the parser is inside a member that is only counted.
    qint64 m_values = 0;
    qint64 m_sampled = 0;
    bool m_isSettled = false;
};

} // namespace ingot
