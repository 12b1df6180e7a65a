#pragma once

#include "loaders/base/current_job.h"

#include <QHash>

namespace ingot {

/// The answers of servers, so that each question is asked once however many threads have it. A failure is an answer
/// too, unless the user can mend it on the spot. Any thread may call this.
template<typename Answer>
class AskedOnce
{
public:
    Answer get(const QString &question, const std::function<Answer()> &ask)
    {
        const std::shared_ptr<Slot> slot = slotFor(question);
        std::unique_lock lock(slot->asking, std::defer_lock);
        while (!lock.try_lock_until(std::chrono::system_clock::now() + std::chrono::milliseconds(50)))
            currentJob().throwIfCancelled();
        if (slot->failure)
            throw Failure(*slot->failure);
        try {
            return slot->answer ? *slot->answer : slot->answer.emplace(ask());
        } catch (const Failure &failure) {
            if (failure.status != Status::Cancelled && failure.message.kind == Message::Kind::Other)
                slot->failure = failure;
            throw;
        }
    }

    /// Of the questions that start with this.
    void forget(const QString &start)
    {
        const std::scoped_lock lock(m_mutex);
        m_slots.removeIf([&](const auto &entry) { return entry.key().startsWith(start); });
    }

private:
    struct Slot {
        std::timed_mutex asking;
        std::optional<Answer> answer;
        std::optional<Failure> failure;
    };

    std::shared_ptr<Slot> slotFor(const QString &question)
    {
        const std::scoped_lock lock(m_mutex);
        std::shared_ptr<Slot> &slot = m_slots[question];
        if (!slot)
            slot = std::make_shared<Slot>();
        return slot;
    }

    std::mutex m_mutex;
    QHash<QString, std::shared_ptr<Slot>> m_slots;
};

} // namespace ingot
