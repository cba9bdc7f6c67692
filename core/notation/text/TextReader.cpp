#include "core/notation/text/TextReader.h"

#include <QStringDecoder>

#include <iconv.h>
#include <uchardet.h>

#include <algorithm>
#include <tuple>
#include <utility>

namespace lan {

QByteArray encodingOf(QIODevice &device)
{
    constexpr qint64 pieceBytes = 1 << 16;
    // uchardet takes UTF-8 with fewer than five accents for something else, also our own export.
    QStringDecoder utf8(QStringDecoder::Utf8);
    device.seek(0);
    for (QByteArray piece; !utf8.hasError() && !(piece = device.read(pieceBytes)).isEmpty();)
        std::ignore = QString(utf8(piece));
    if (!utf8.hasError())
        return "UTF-8";

    // It is slow, and has seen enough after so many pieces.
    int piecesLeft = 4;
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
    device.seek(0);
    for (QByteArray piece; piecesLeft > 0 && !(piece = device.read(pieceBytes)).isEmpty();) {
        if (std::ranges::all_of(std::as_const(piece),
                                [](char byte) { return std::uint8_t(byte) < 0x80; }))
            continue;
        uchardet_handle_data(detector.get(), piece.constData(), std::size_t(piece.size()));
        --piecesLeft;
    }
    uchardet_data_end(detector.get());
    return uchardet_get_charset(detector.get());
}

TextReader::TextReader(QIODevice &device, const QByteArray &encoding)
    : m_device(device),
      m_converter(nullptr, [](void *converter) { iconv_close(iconv_t(converter)); })
{
    if (iconv_t converter = iconv_open("UTF-8", encoding); std::intptr_t(converter) != -1)
        m_converter.reset(converter);
    device.seek(0);
}

bool TextReader::appendTo(std::string &text, qint64 bytes)
{
    const QByteArray piece = m_converter ? m_device.read(bytes) : QByteArray();
    if (piece.isEmpty() && m_unconverted.isEmpty())
        return false;
    m_unconverted += piece;
    constexpr std::string_view replacement = "\xef\xbf\xbd";
    QByteArray converted(4 * m_unconverted.size(), Qt::Uninitialized);
    char *in = m_unconverted.data();
    char *out = converted.data();
    auto inLeft = std::size_t(m_unconverted.size());
    auto outLeft = std::size_t(converted.size());
    // A shorter rest may be a letter that the next piece completes. errno would tell, but on
    // Windows a DLL may have its own.
    constexpr std::size_t longestLetter = 8;
    while (iconv(iconv_t(m_converter.get()), &in, &inLeft, &out, &outLeft) == std::size_t(-1) &&
           (inLeft >= longestLetter || piece.isEmpty()) && outLeft >= replacement.size()) {
        out += replacement.copy(out, replacement.size());
        outLeft -= replacement.size();
        ++in;
        --inLeft;
    }
    // At the end, some encodings still hold back a letter that an accent might have followed.
    if (m_device.atEnd())
        iconv(iconv_t(m_converter.get()), nullptr, nullptr, &out, &outLeft);
    m_unconverted = piece.isEmpty() ? QByteArray() : m_unconverted.last(qsizetype(inLeft));
    converted.chop(qsizetype(outLeft));

    if (std::exchange(m_endedInReturn, converted.endsWith('\r')) && converted.startsWith('\n'))
        converted.remove(0, 1);
    if (converted.contains('\r'))
        converted.replace("\r\n", "\n").replace('\r', '\n');
    text.append(converted.constData(), std::size_t(converted.size()));
    return true;
}

double TextReader::progress() const
{
    return m_device.size() == 0 ? 1 : double(m_device.pos()) / double(m_device.size());
}

} // namespace lan
