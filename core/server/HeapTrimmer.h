#pragma once

#include <QTimer>

namespace lan {

/// Returns freed memory to the system. glibc would keep all that lies below a block in use.
class HeapTrimmer
{
public:
    HeapTrimmer();

    /// A trim walks the heap, so one serves all who ask within a second.
    void schedule();

private:
    QTimer m_timer;
};

} // namespace lan
