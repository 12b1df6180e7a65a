#include "models/import/plan_history.h"

namespace ingot::models {

void PlanHistory::noteEdit(State before)
{
    constexpr size_t mostSteps = 50;
    if (m_earlier.size() == mostSteps)
        m_earlier.erase(m_earlier.begin());
    m_earlier.push_back(std::move(before));
    m_later.clear();
}

PlanHistory::State PlanHistory::step(std::vector<State> &from, std::vector<State> &to, State present)
{
    if (from.empty())
        return present;
    to.push_back(std::move(present));
    State next = std::move(from.back());
    from.pop_back();
    return next;
}

} // namespace ingot::models
