#pragma once

#include "loaders/base/polymorphic.h"
#include "loaders/values/record.h"

#include <string>
#include <vector>

namespace ingot {

/// Objects and arrays nest no deeper than this.
constexpr size_t maxTreeDepth = 1000;

/// What JSON, YAML and XML have in common. A null is a scalar with no text.
class TreeEvents : public Polymorphic
{
public:
    enum class Bracket { Object, Array };

    virtual void open(Bracket bracket) = 0;
    virtual void close() = 0;
    virtual void key(std::string_view name) = 0;
    virtual void scalar(const Field &value) = 0;
};

/// Writes the events of one value as JSON.
class JsonWriter final : public TreeEvents
{
public:
    void open(Bracket bracket) override;
    void close() override;
    void key(std::string_view name) override;
    void scalar(const Field &value) override;

    const std::string &text() const { return m_text; }
    size_t depth() const { return m_open.size(); }
    /// How many keys the open objects have so far.
    size_t keyCount() const { return m_keys.size(); }
    /// Why `jsonb` would not keep what was written.
    Flaw flaw() const { return m_flaw; }
    void clear();

private:
    struct Level {
        Bracket bracket;
        size_t firstKey;
    };

    void separate();

    std::string m_text;
    std::vector<Level> m_open;
    std::vector<std::string> m_keys; ///< Of all the open objects.
    Flaw m_flaw = Flaw::None;
};

} // namespace ingot
