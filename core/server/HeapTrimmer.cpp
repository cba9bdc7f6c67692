#include "core/server/HeapTrimmer.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace lan {

HeapTrimmer::HeapTrimmer()
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(std::chrono::seconds(1));
#ifdef __GLIBC__
    m_timer.callOnTimeout([] { malloc_trim(0); });
#endif
}

void HeapTrimmer::schedule()
{
    if (!m_timer.isActive())
        m_timer.start();
}

} // namespace lan
