#include "core/store/Compression.h"

#include <QThreadStorage>

#include <zstd.h>

#include <memory>

namespace lan {

QByteArray compressed(const QByteArray &json)
{
    constexpr qsizetype worthPacking = 400;
    if (json.size() < worthPacking)
        return json;
    // With MinGW, a thread_local's destructor runs after its memory has been freed.
    static QThreadStorage<std::shared_ptr<ZSTD_CCtx>> contexts;
    std::shared_ptr<ZSTD_CCtx> &context = contexts.localData();
    if (!context)
        context.reset(ZSTD_createCCtx(), ZSTD_freeCCtx);
    QByteArray frame(qsizetype(ZSTD_compressBound(std::size_t(json.size()))), Qt::Uninitialized);
    const std::size_t size =
        ZSTD_compressCCtx(context.get(), frame.data(), std::size_t(frame.size()), json.constData(),
                          std::size_t(json.size()), 1);
    return ZSTD_isError(size) ? json : frame.first(qsizetype(size));
}

QByteArray decompressed(const QByteArray &stored)
{
    if (stored.startsWith('{') || stored.startsWith('['))
        return stored;
    constexpr unsigned long long largest = 64ULL << 20U;
    const auto size = ZSTD_getFrameContentSize(stored.constData(), std::size_t(stored.size()));
    if (size > largest)
        return {};
    QByteArray json(qsizetype(size), Qt::Uninitialized);
    const std::size_t written =
        ZSTD_decompress(json.data(), size, stored.constData(), std::size_t(stored.size()));
    return written == size ? json : QByteArray();
}

} // namespace lan
