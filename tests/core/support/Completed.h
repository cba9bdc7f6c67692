#pragma once

#include "core/store/sql/Completion.h"

#include <QCoreApplication>
#include <QTimer>

namespace lan::test {

inline void processEventsUntil(const std::function<bool()> &holds)
{
    // On Windows, processEvents() goes on to wait after it has sent the posted events.
    QTimer wakeUp;
    wakeUp.start(1);
    while (!holds())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

/// Calls `work` with these arguments and a Completion<T>, and runs the event loop until that is
/// called.
template <class T = void, class Work, class... Arguments>
Result<T> completed(const Work &work, Arguments &&...arguments)
{
    std::optional<Result<T>> outcome;
    std::invoke(work, std::forward<Arguments>(arguments)...,
                Completion<T>([&](const Result<T> &given) { outcome = given; }));
    processEventsUntil([&] { return outcome.has_value(); });
    return *outcome;
}

} // namespace lan::test
